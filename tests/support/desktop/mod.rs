//! Gives a test an X server of its own, with a window manager, a session bus and a sound device.

mod accessibility_tree;
mod bus;
mod desk;
mod display;
mod footprint;
mod process;
mod running_pet;
pub mod screenshot;
pub mod server;
mod session_bus;
mod speaker;
mod window_manager;

#[allow(unused_imports, reason = "each test binary and the benchmark use a different part")]
pub use self::{
    accessibility_tree::{AccessibilityTree, Node},
    bus::{Bus, Control},
    desk::{Desk, PAPER, Style},
    display::Display,
    footprint::Footprint,
    process::Process,
    running_pet::Running,
    session_bus::SessionBus,
    speaker::Speaker,
    window_manager::{Manager, WindowManager},
};
use super::{Home, Picture, Ran, Rect, Rgb, wait_for, wait_until};
