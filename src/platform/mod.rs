//! Everything that differs between Linux, Windows and macOS. Each system's folder exports the same names.
#![allow(unsafe_code)]

mod desktop;

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(target_os = "windows", path = "windows/mod.rs")]
mod system;

pub use desktop::{Desktop, Handle, Layer, News, Outline, Pointer, Waker};
pub use system::{
    connect_socket, detach, event_loop, has_tray, listen_on_socket, on_termination, open_desktop, prepare_process,
};

/// Why no window can open.
#[derive(Debug, thiserror::Error)]
pub enum DisplayError {
    #[error("there is no display: DISPLAY is not set. Start PufferPet from a desktop session")]
    NoDisplay,
    #[error("this Wayland session has no XWayland, which PufferPet needs. Install or enable it and log in again")]
    NoXWayland,
    #[error("the display cannot be opened: {0}")]
    Unreachable(String),
    #[error("the library {0} is missing. Install it with your system's package manager")]
    MissingLibrary(&'static str),
}
