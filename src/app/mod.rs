//! Applies commands, owns the windows and decides when to wake.
//!
//! One process owns the files and the overlay: pets, bubble and menu. Each ordinary window is a child process.

pub mod instance;
mod jukebox;
mod mailbox;
pub mod overlay;
mod pet_connection;
mod tray;
pub mod user_data;
pub mod window_process;
mod windows;
mod wire;

use std::hash::{BuildHasher, RandomState};

use base::{locale::Message, msg};
use desktop::DisplayError;
use rand::SeedableRng;
use rand_pcg::Pcg32;

fn fresh_chance() -> Pcg32 {
    Pcg32::seed_from_u64(RandomState::new().hash_one(0))
}

/// winit panics if the display goes while it is connecting.
fn open_event_loop() -> Result<winit::event_loop::EventLoop<eframe::UserEvent>, Message> {
    let opened = crate::crash::ignore_panic_in(desktop::event_loop).ok_or_else(|| msg!("display-lost"))?;
    opened.map_err(explain)
}

pub fn explain(error: DisplayError) -> Message {
    match error {
        DisplayError::NoDisplay => msg!("display-none"),
        DisplayError::NoXWayland => msg!("display-no-xwayland"),
        DisplayError::Unreachable(cause) => msg!("display-unreachable", cause = cause),
        DisplayError::MissingLibrary(library) => msg!("display-missing-library", library = library),
    }
}
