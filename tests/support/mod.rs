//! Runs the real program in a home of its own.
#![allow(dead_code, reason = "each test binary and the benchmark use a different part")]

pub mod adventure_story;
pub mod crash_log;
#[cfg(target_os = "linux")]
mod desktop;
pub mod gifts;
mod home;
pub mod import_samples;
pub mod many_writers;
pub mod old_homes;
#[cfg(target_os = "linux")]
pub mod permissions;
mod picture;
pub mod rooms;
pub mod saves;
pub mod shimeji;
pub mod tasks;

use std::{
    thread,
    time::{Duration, Instant},
};

#[cfg(target_os = "linux")]
#[allow(unused_imports, reason = "the tests of the command line have no display")]
pub use self::desktop::*;
pub use self::{
    home::{CommandOutput, Home, PROGRAM},
    picture::{Rect, Rgb, Screenshot},
};

const WAIT_TIMEOUT: Duration = Duration::from_secs(40);

/// Polls until `check` returns a value. On a timeout it saves a screenshot, if there is a screen, and panics with
/// `what`.
#[track_caller]
pub fn wait_for<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + WAIT_TIMEOUT;
    loop {
        if let Some(found) = check() {
            return found;
        }
        if Instant::now() >= deadline {
            #[cfg(target_os = "linux")]
            screenshot::save().inspect(|place| eprintln!("{place}"));
            panic!("gave up waiting for {what}");
        }
        thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut check: impl FnMut() -> bool) {
    wait_for(what, || check().then_some(()));
}
