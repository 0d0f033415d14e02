//! Starting OpenGL, and finding out that it will not start.

use std::cell::OnceCell;

use base::{locale::Message, msg};
use eframe::{EframeWinitApplication, NativeOptions, UserEvent};
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow},
    window::WindowId,
};

use super::surface::{MENU_TITLE, Viewports, parked_window};
use crate::{app::explain, crash};

pub fn options() -> NativeOptions {
    let viewport = parked_window(MENU_TITLE);
    let mut options = NativeOptions { viewport, system_font_fallback: false, dithering: false, ..Default::default() };
    // Waiting for the monitor once for each window would stall the others.
    options.glow_options.vsync = false;
    options
}

/// eframe panics where OpenGL is there but offers no usable configuration. The caller sees that no app was created.
pub fn start_quietly(eframe: &mut EframeWinitApplication, event_loop: &ActiveEventLoop) {
    crash::ignore_panic_in(|| eframe.resumed(event_loop));
}

/// On Windows, winit would first sleep as it had planned to, which may be for ever.
pub fn end_loop(event_loop: &ActiveEventLoop) {
    event_loop.set_control_flow(ControlFlow::Poll);
    event_loop.exit();
}

/// Starts OpenGL as the pet would, without showing anything, and names its renderer.
pub fn graphics_driver() -> Result<String, Message> {
    let event_loop = desktop::event_loop().map_err(explain)?;
    let driver = OnceCell::new();
    let create: eframe::AppCreator = Box::new(|creation| {
        driver.get_or_init(|| creation.gl.as_deref().map(desktop::opengl::renderer));
        Ok(Box::new(Viewports::default()))
    });
    let mut trial = Trial(eframe::create_native(MENU_TITLE, options(), create, &event_loop));
    let _ = event_loop.run_app(&mut trial);
    driver.get().cloned().flatten().ok_or_else(|| msg!("display-no-opengl"))
}

struct Trial<'a>(EframeWinitApplication<'a>);

impl ApplicationHandler<UserEvent> for Trial<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        start_quietly(&mut self.0, event_loop);
        self.0.exiting(event_loop);
        end_loop(event_loop);
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}
