//! Supports macOS, through AppKit and Core Graphics. Nothing here needs a permission from the user.

mod desktop;
mod focus;
mod layout;
mod overlay;
mod query;
mod watcher;

use eframe::UserEvent;
use winit::{
    event_loop::{EventLoop, EventLoopBuilder},
    platform::macos::{ActivationPolicy, EventLoopBuilderExtMacOS},
};

use crate::DisplayError;
pub use crate::unix::{connect_socket, detach, listen_on_socket, on_termination};
pub use desktop::open_desktop;

/// A process needs no preparation here.
pub fn prepare_process() {}

pub fn event_loop() -> Result<EventLoop<UserEvent>, DisplayError> {
    query::require_window_server()?;
    let mut builder = EventLoop::with_user_event();
    configure_event_loop(&mut builder);
    builder.build().map_err(|error| DisplayError::Unreachable(error.to_string()))
}

/// An accessory has no Dock icon. A window that should come to the front must ask for the focus.
fn configure_event_loop(builder: &mut EventLoopBuilder<UserEvent>) {
    builder.with_activation_policy(ActivationPolicy::Accessory).with_activate_ignoring_other_apps(false);
}

/// Every desktop session has a menu bar.
pub fn has_tray() -> bool {
    query::require_window_server().is_ok()
}
