//! Runs the pet's event loop. It stands between winit and eframe, so that only a change of picture causes a repaint.

use std::{
    cell::OnceCell,
    rc::Rc,
    sync::{Arc, Mutex, mpsc},
    thread,
    time::Instant,
};

use base::{locale::Message, msg};
use desktop::{Desktop, ProcessRole, Waker, opengl};
use eframe::UserEvent;
use egui::{Context, ViewportId};
use winit::{
    application::ApplicationHandler,
    event::{StartCause, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    platform::run_on_demand::EventLoopExtRunOnDemand,
    window::WindowId,
};

use super::{
    PetApp,
    graphics::{end_loop, options, start_eframe},
    guarded_eframe::GuardedEframe,
    places_to_save::PlacesToSave,
    surface::{DisplayContext, MENU_TITLE, Viewports},
};
use crate::{
    app::{
        OpenError, app_requests,
        command_server::CommandServer,
        graphics_retries::GraphicsRetries,
        instance::InstanceLock,
        mailbox::{Mailbox, MainThreadEvent},
        user_data::UserData,
    },
    clock,
    command::DesktopCommand,
    logging,
    store::Paths,
};

/// No viewport has this id, so a request to repaint it only wakes the loop.
fn wake_up_viewport() -> ViewportId {
    ViewportId::from_hash_of("wake up")
}

/// Runs the pet until it is told to quit. If the OpenGL context is lost, the same pet goes on with a new eframe.
pub fn run(ownership: InstanceLock, paths: Paths) -> Result<(), Message> {
    let mut event_loop = crate::app::open_event_loop(ProcessRole::Overlay).map_err(OpenError::log_and_describe)?;
    let proxy = Mutex::new(event_loop.create_proxy());
    let waker: Waker = Arc::new(move || {
        let call =
            UserEvent::RequestRepaint { viewport_id: wake_up_viewport(), when: Instant::now(), cumulative_pass_nr: 0 };
        let _ = proxy.lock().map(|proxy| proxy.send_event(call));
    });
    let (sender, mail) = mpsc::channel();
    let mailbox = Mailbox { sender, waker: waker.clone() };
    let (server, listen_error) = CommandServer::start(ownership, &paths, mailbox.clone());
    let on_problem = mailbox.clone();
    app_requests::answer(ProcessRole::Overlay, move |problem| on_problem.post(MainThreadEvent::Problem(problem)));
    let on_signal = mailbox.clone();
    desktop::on_termination(move || on_signal.post(MainThreadEvent::UserChose(DesktopCommand::Quit.into())));
    let desktop = desktop::open_desktop(waker).map_err(|error| OpenError::Display(error).log_and_describe())?;

    let viewports = Viewports::default();
    let started = Rc::new(OnceCell::new());
    let eframe = prepare_eframe(&event_loop, viewports.clone(), started.clone());

    let user_data = UserData::open(paths, clock::now());
    let places_to_save = PlacesToSave::prepare(&user_data, &mailbox);
    let overlay = PetApp::new(user_data, mailbox, mail, listen_error.map(Message::from));
    let mut handler =
        EventHandler { eframe, desktop, viewports, started, start_panic: None, overlay, places_to_save, server };
    let mut ended = event_loop.run_app_on_demand(&mut handler);
    if handler.started.get().is_none() {
        let fallback = handler.start_panic.take().or(ended.err().map(|error| error.to_string()));
        return Err(OpenError::from_eframe(fallback).log_and_describe());
    }
    let mut retries = GraphicsRetries::default();
    while !handler.overlay.is_quitting && opengl::is_context_lost() {
        thread::sleep(retries.after_loss(Instant::now()).ok_or_else(|| msg!("graphics-lost"))?);
        opengl::forget_lost_context();
        handler.viewports = Viewports::default();
        handler.started = Rc::default();
        handler.eframe = prepare_eframe(&event_loop, handler.viewports.clone(), handler.started.clone());
        ended = event_loop.run_app_on_demand(&mut handler);
        if handler.started.get().is_none() {
            opengl::note_context_lost();
        }
    }
    ended.map_err(|error| msg!("display-unreachable", cause = error))
}

/// Returns an eframe that starts with the event loop, and then fills `started`.
fn prepare_eframe(
    event_loop: &EventLoop<UserEvent>,
    viewports: Viewports,
    started: Rc<OnceCell<(Context, WindowId)>>,
) -> GuardedEframe {
    let create: eframe::AppCreator = Box::new(move |creation| {
        kit::install(&creation.egui_ctx);
        let root = creation.winit_window().ok_or("eframe made no window")?;
        // eframe sleeps after a pass of a window that it believes hidden, which would delay the first pet. The question
        // waits for the system, so that winit hears that the window shows before that pass.
        root.set_visible(true);
        root.inner_size();
        started.get_or_init(|| (creation.egui_ctx.clone(), root.id()));
        logging::note_window_opened();
        Ok(Box::new(viewports))
    });
    GuardedEframe::new(MENU_TITLE, options(), create, event_loop)
}

/// Receives winit's events, and passes each to the pet or to eframe.
struct EventHandler {
    eframe: GuardedEframe,
    desktop: Box<dyn Desktop>,
    viewports: Viewports,
    /// Holds egui's context and the root window. It stays empty if eframe does not start.
    started: Rc<OnceCell<(Context, WindowId)>>,
    /// Holds the text of eframe's panic, if it panicked while starting.
    start_panic: Option<String>,
    overlay: PetApp,
    places_to_save: PlacesToSave,
    server: CommandServer,
}

impl EventHandler {
    /// Calls `act` with the means to change windows, or returns `None` if eframe has not started.
    fn with_display<T>(
        &mut self,
        event_loop: &ActiveEventLoop,
        act: impl FnOnce(&mut PetApp, &mut DisplayContext) -> T,
    ) -> Option<T> {
        let (ctx, root) = self.started.get()?;
        let desktop = &mut *self.desktop;
        let eframe = &mut self.eframe;
        let viewports = &self.viewports;
        Some(act(&mut self.overlay, &mut DisplayContext { desktop, ctx, eframe, event_loop, viewports, root: *root }))
    }
}

impl ApplicationHandler<UserEvent> for EventHandler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.start_panic = start_eframe(&mut self.eframe, event_loop);
        if self.started.get().is_none() {
            end_loop(event_loop);
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        let is_never_painted = |id| id == wake_up_viewport() || self.viewports.is_picture_viewport(id);
        if !matches!(event, UserEvent::RequestRepaint { viewport_id, .. } if is_never_painted(viewport_id)) {
            self.eframe.user_event(event_loop, event);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let is_for_egui = match event {
            WindowEvent::RedrawRequested => !self.viewports.is_picture_window(window),
            // We place and size the windows, and know when they show.
            WindowEvent::Moved(_)
            | WindowEvent::Resized(_)
            | WindowEvent::Occluded(_)
            | WindowEvent::CloseRequested => false,
            _ => {
                self.with_display(event_loop, |overlay, display| overlay.handle_window_event(display, window, &event))
                    == Some(true)
            }
        };
        if is_for_egui {
            self.eframe.window_event(event_loop, window, event);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let mut update = || self.with_display(event_loop, PetApp::update).flatten();
        let ours = if opengl::is_context_lost() { None } else { update() };
        let Some(ours) = ours.filter(|_| !opengl::is_context_lost()) else { return end_loop(event_loop) };
        self.server.poll();
        self.places_to_save.update(self.overlay.desktop_pets.places());
        let wake_at = match event_loop.control_flow() {
            ControlFlow::WaitUntil(eframes) => eframes.min(ours),
            ControlFlow::Wait | ControlFlow::Poll => ours,
        };
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake_at));
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.with_display(event_loop, PetApp::shut_down);
        if opengl::is_context_lost() {
            self.with_display(event_loop, PetApp::close_windows);
        }
        if self.started.get().is_some() {
            self.eframe.exiting(event_loop);
        }
    }
}
