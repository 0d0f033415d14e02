//! Stands in front of eframe, so that the pet outlives the loss of its OpenGL context.

use std::{cell::OnceCell, rc::Rc};

use desktop::opengl::{self, ContextWatch};
use eframe::{AppCreator, EframeWinitApplication, NativeOptions, UserEvent};
use winit::{
    application::ApplicationHandler,
    event::{StartCause, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoop},
    window::WindowId,
};

use crate::crash;

/// Passes events on to eframe until its context is lost, and drops them from then on.
pub struct GuardedEframe {
    eframe: Option<EframeWinitApplication<'static>>,
    watch: Rc<OnceCell<Option<ContextWatch>>>,
}

impl GuardedEframe {
    pub fn new(
        name: &str,
        options: NativeOptions,
        create: AppCreator<'static>,
        event_loop: &EventLoop<UserEvent>,
    ) -> Self {
        let watch = Rc::new(OnceCell::new());
        let starting = watch.clone();
        let create: AppCreator = Box::new(move |creation| {
            starting.get_or_init(|| creation.gl.as_ref().and_then(ContextWatch::new));
            create(creation)
        });
        Self { eframe: Some(eframe::create_native(name, options, create, event_loop)), watch }
    }

    fn unless_lost(&mut self, call: impl FnOnce(&mut EframeWinitApplication)) {
        if let Some(eframe) = self.eframe.as_mut().filter(|_| !opengl::is_context_lost()) {
            crash::catch_lost_context(|| call(eframe));
        }
    }
}

impl ApplicationHandler<UserEvent> for GuardedEframe {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.unless_lost(|eframe| eframe.resumed(event_loop));
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.unless_lost(|eframe| eframe.new_events(event_loop, cause));
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.unless_lost(|eframe| eframe.user_event(event_loop, event));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let paints = event == WindowEvent::RedrawRequested;
        self.unless_lost(|eframe| eframe.window_event(event_loop, window, event));
        if paints && !opengl::is_context_lost() {
            self.watch.get().into_iter().flatten().for_each(ContextWatch::check);
        }
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.unless_lost(|eframe| eframe.exiting(event_loop));
        // The windows must go while the loop still runs.
        self.watch = Rc::default();
        self.eframe = None;
    }
}
