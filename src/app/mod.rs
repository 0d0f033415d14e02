//! Applies commands, owns the windows and decides when to wake.
//!
//! One process owns the files and the overlay: pets, bubble and menu. Each ordinary window is a child process.

pub mod instance;
mod jukebox;
pub mod keeper;
pub mod overlay;
mod tray;
pub mod window_process;
mod windows;
mod wire;

use std::{
    hash::{BuildHasher, RandomState},
    sync::mpsc::Sender,
};

use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::{
    command::{Command, Outcome, Window},
    locale::{Message, msg},
    platform::{DisplayError, Waker},
};

/// What other threads send to the main one.
enum Mail {
    Request(Command, Sender<Outcome>),
    FromWindow(Window, Command),
    WindowClosed(Window),
    /// Nobody waits for the outcome, so a refusal goes in a bubble.
    Chosen(Command),
    TrayClicked,
    Problem(Message),
}

#[derive(Clone)]
struct Mailbox {
    sender: Sender<Mail>,
    waker: Waker,
}

impl Mailbox {
    fn post(&self, mail: Mail) {
        if self.sender.send(mail).is_ok() {
            (self.waker)();
        }
    }
}

fn fresh_chance() -> Pcg32 {
    Pcg32::seed_from_u64(RandomState::new().hash_one(0))
}

/// winit panics if the display goes while it is connecting.
fn open_event_loop() -> Result<winit::event_loop::EventLoop<eframe::UserEvent>, Message> {
    let opened = crate::crash::ignore_panic_in(crate::platform::event_loop).ok_or_else(|| msg!("display-lost"))?;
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
