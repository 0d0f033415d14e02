//! Makes winit's event loop, and with it the process's place in the Dock.

use eframe::UserEvent;
use winit::{
    event_loop::EventLoop,
    platform::macos::{ActivationPolicy, EventLoopBuilderExtMacOS},
};

use super::{control_click, query};
use crate::{DisplayError, ProcessRole};

/// The bundle starts every process as an accessory, which has no Dock icon. A window that should come to the front must
/// ask for the focus.
pub fn event_loop(role: ProcessRole) -> Result<EventLoop<UserEvent>, DisplayError> {
    query::require_window_server()?;
    let policy = match role {
        ProcessRole::Overlay => ActivationPolicy::Accessory,
        ProcessRole::Window => ActivationPolicy::Regular,
    };
    let mut builder = EventLoop::with_user_event();
    builder.with_activation_policy(policy).with_activate_ignoring_other_apps(false);
    let event_loop = builder.build().map_err(|error| DisplayError::Unreachable(error.to_string()))?;
    control_click::turn_into_right_click();
    Ok(event_loop)
}
