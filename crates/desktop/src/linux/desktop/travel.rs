//! The server tells us of each step of our own pets, since it reports all windows or none. While one travels, the event
//! loop is awake anyway, so it reads the events itself and the watching thread sleeps.

use std::time::{Duration, Instant};

use crate::system::watcher::X11Watcher;

/// Steps that are closer together than this make a journey.
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

/// Reads the X events on the event loop's thread, for as long as one of our windows keeps moving.
#[derive(Default)]
pub struct TravelReader {
    journey_ends: Option<Instant>,
    is_reading: bool,
    has_unread_step: bool,
}

impl TravelReader {
    pub fn note_step(&mut self, now: Instant) {
        self.has_unread_step |= self.journey_ends.is_some_and(|end| now < end);
        self.journey_ends = self.journey_ends.max(Some(now + LONGEST_PAUSE));
    }

    /// Notes that the server will move a window until `last_step`.
    pub fn note_plan(&mut self, last_step: Instant) {
        self.note_step(last_step);
        self.has_unread_step = true;
    }

    /// Reads the events once after each move. Returns how soon to call again, so that the thread takes over in time.
    pub fn read_events(&mut self, watcher: &X11Watcher, now: Instant) -> Option<Duration> {
        if std::mem::take(&mut self.has_unread_step) {
            self.is_reading = true;
            watcher.read_in_event_loop();
        }
        let time_left = self.journey_ends.filter(|_| self.is_reading).and_then(|end| end.checked_duration_since(now));
        if time_left.is_none() && std::mem::take(&mut self.is_reading) {
            watcher.read_in_thread();
        }
        time_left
    }
}
