//! Stands for the user during a measurement. Input goes through XTEST, so that it sends raw events as a device does.

use std::{
    thread,
    time::{Duration, Instant},
};

use crate::support::Desk;

/// A common mouse reports 125 times a second.
const MOUSE_INTERVAL: Duration = Duration::from_millis(8);
/// This many reports of the mouse lie between two keys, which makes about 80 words a minute.
const REPORTS_PER_KEY: u32 = 19;

/// Says what the user does while the pet is measured.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UserActivity {
    Away,
    /// The mouse sweeps the screen for 5 seconds in every 20.
    Pointing,
    /// The user types without a pause, and every tenth letter is a capital.
    Typing,
}

impl UserActivity {
    pub fn act(self, desk: &Desk, time: Duration) {
        if self == Self::Away {
            return thread::sleep(time);
        }
        let on_path = |seconds: f64| {
            ((960.0 + 850.0 * (seconds * 1.3).sin()) as i32, (540.0 + 480.0 * (seconds * 0.9).sin()) as i32)
        };
        let mut pointer = on_path(0.0);
        let mut moved_for = Duration::ZERO;
        if self == Self::Pointing {
            desk.move_pointer(pointer);
        }
        let start = Instant::now();
        for report in 0..time.div_duration_f64(MOUSE_INTERVAL) as u32 {
            let due = MOUSE_INTERVAL * report;
            thread::sleep(due.saturating_sub(start.elapsed()));
            if self == Self::Pointing && due.as_secs() % 20 < 5 {
                moved_for += MOUSE_INTERVAL;
                let (x, y) = std::mem::replace(&mut pointer, on_path(moved_for.as_secs_f64()));
                desk.move_mouse_by((pointer.0 - x, pointer.1 - y));
            } else if self == Self::Typing && report.is_multiple_of(REPORTS_PER_KEY) {
                desk.type_letter(report.is_multiple_of(10 * REPORTS_PER_KEY));
            }
        }
    }
}
