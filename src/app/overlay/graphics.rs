//! Starts eframe and OpenGL, and finds out why they will not start.

use std::cell::OnceCell;

use eframe::{EframeWinitApplication, NativeOptions, UserEvent};
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow},
    window::WindowId,
};

use super::surface::{MENU_TITLE, Viewports, parked_window};
use crate::{app::OpenError, crash};

/// Returns the options with which the pet starts eframe.
pub fn options() -> NativeOptions {
    let viewport = parked_window(MENU_TITLE);
    let mut options = NativeOptions { viewport, system_font_fallback: false, dithering: false, ..Default::default() };
    // Waiting for the monitor once for each window would stall the others.
    options.glow_options.vsync = false;
    options
}

/// Starts eframe, and returns the text of its panic if there is one. It panics where OpenGL offers no usable
/// configuration.
pub fn start_eframe(eframe: &mut impl ApplicationHandler<UserEvent>, event_loop: &ActiveEventLoop) -> Option<String> {
    crash::catch_expected_panic(|| eframe.resumed(event_loop)).err().map(|panic| panic.to_string())
}

/// Ends the event loop at once. On Windows, winit would otherwise first sleep as it had planned to, which may be for
/// ever.
pub fn end_loop(event_loop: &ActiveEventLoop) {
    event_loop.set_control_flow(ControlFlow::Poll);
    event_loop.exit();
}

/// Starts OpenGL as the pet would, without showing anything, and names its renderer.
pub fn graphics_driver() -> Result<String, OpenError> {
    let event_loop = crate::app::open_event_loop(desktop::ProcessRole::Overlay)?;
    let driver = OnceCell::new();
    let create: eframe::AppCreator = Box::new(|creation| {
        driver.get_or_init(|| creation.gl.as_deref().map(desktop::opengl::renderer));
        Ok(Box::new(Viewports::default()))
    });
    let mut probe =
        GraphicsProbe { eframe: eframe::create_native(MENU_TITLE, options(), create, &event_loop), start_panic: None };
    let loop_error = event_loop.run_app(&mut probe).err().map(|error| error.to_string());
    driver.get().cloned().flatten().ok_or_else(|| OpenError::from_eframe(probe.start_panic.take().or(loop_error)))
}

/// Starts eframe and stops it at once, so that `doctor` can tell whether OpenGL works.
struct GraphicsProbe<'a> {
    eframe: EframeWinitApplication<'a>,
    start_panic: Option<String>,
}

impl ApplicationHandler<UserEvent> for GraphicsProbe<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.start_panic = start_eframe(&mut self.eframe, event_loop);
        self.eframe.exiting(event_loop);
        end_loop(event_loop);
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}
