//! Runs the real program in a home of its own, on an X server of its own.
#![allow(dead_code, reason = "each test binary and the benchmark use a different part")]

mod bus;
mod desk;
mod display;
mod footprint;
mod glance;
mod home;
mod picture;
pub mod screenshot;
pub mod server;
mod session_bus;
pub mod shimeji;
mod speaker;
mod window_manager;

use std::{
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

#[allow(unused_imports)]
pub use self::{
    bus::{Bus, Control},
    desk::{Desk, PAPER, Style},
    display::Display,
    footprint::Footprint,
    glance::{Glance, Node},
    home::{Home, PROGRAM, Ran, Running},
    picture::{Picture, Rect, Rgb},
    session_bus::SessionBus,
    speaker::Speaker,
    window_manager::{Manager, WindowManager},
};

const PATIENCE: Duration = Duration::from_secs(40);

/// Polls until `check` gives something.
#[track_caller]
pub fn wait_for<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}{}", screenshot::keep().unwrap_or_default());
        thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut check: impl FnMut() -> bool) {
    wait_for(what, || check().then_some(()));
}

/// A process that ends with its test.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn signal(&self, signal: rustix::process::Signal) {
        let _ = rustix::process::kill_process(rustix::process::Pid::from_child(&self.0), signal);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            // Asked first, so that an X server removes its socket.
            self.signal(rustix::process::Signal::TERM);
            let deadline = Instant::now() + Duration::from_secs(5);
            while matches!(self.0.try_wait(), Ok(None)) && Instant::now() < deadline {
                thread::sleep(Duration::from_millis(2));
            }
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}
