//! Describes what a process is to the system, and what the system may ask of it.

use std::path::PathBuf;

/// Says what a process shows. macOS lists whole processes in the Dock and Cmd-Tab, where other systems list windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProcessRole {
    /// It shows only what floats over the desktop, and is not listed.
    Overlay,
    /// It shows an ordinary window, and is listed.
    Window,
}

/// macOS sends this to one of an app's running processes, where other systems would start the program again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AppRequest {
    /// The user has opened the app, which was already running.
    Reopen {
        is_from_dock: bool,
    },
    OpenFile(PathBuf),
}
