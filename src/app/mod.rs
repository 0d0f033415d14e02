//! Applies commands, owns the windows and decides when to wake.
//!
//! One process owns the files and the overlay: pets, bubble and menu. Each ordinary window is a child process.

mod child_windows;
mod command_server;
pub mod instance;
mod mailbox;
mod open_error;
pub mod overlay;
mod pet_connection;
mod tray;
pub mod user_data;
mod window_audio;
pub mod window_process;
mod wire;

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;
use rand_pcg::Pcg32;

pub use self::open_error::OpenError;

/// Returns a random number generator with an unpredictable seed.
fn new_rng() -> Pcg32 {
    Pcg32::seed_from_u64(RandomState::new().hash_one(0))
}

/// Connects to the display. winit panics if the display goes while it is connecting, which becomes an error.
fn open_event_loop() -> Result<winit::event_loop::EventLoop<eframe::UserEvent>, OpenError> {
    let opened = crate::crash::catch_expected_panic(desktop::event_loop).map_err(|_| OpenError::DisplayLost)?;
    opened.map_err(OpenError::Display)
}
