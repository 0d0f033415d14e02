//! Decides whether to start OpenGL again after its context has been lost.

use std::time::{Duration, Instant};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// With the pause doubling each time, a driver has half a minute to come back.
const MOST_IN_A_ROW: u32 = 7;
/// A loss that comes this long after the last is a new one, and not a failed recovery.
const TIME_TO_RECOVER: Duration = Duration::from_secs(60);

/// Counts the losses that have closely followed each other.
#[derive(Default)]
pub struct GraphicsRetries {
    in_a_row: u32,
    last_loss: Option<Instant>,
}

impl GraphicsRetries {
    /// Counts a loss. Returns how long to leave the driver before trying again, or `None` to give up.
    pub fn after_loss(&mut self, now: Instant) -> Option<Duration> {
        let is_new = self.last_loss.replace(now).is_none_or(|last| now - last > TIME_TO_RECOVER);
        self.in_a_row = if is_new { 1 } else { self.in_a_row + 1 };
        (self.in_a_row <= MOST_IN_A_ROW).then(|| FIRST_PAUSE * (1 << (self.in_a_row - 1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_driver_gets_half_a_minute_to_come_back_and_a_later_loss_starts_afresh() {
        let mut retries = GraphicsRetries::default();
        let start = Instant::now();
        let mut now = start;
        while let Some(pause) = retries.after_loss(now) {
            now += pause;
        }
        assert_eq!((now - start).as_secs(), 31);
        assert_eq!(retries.after_loss(now + Duration::from_secs(61)), Some(FIRST_PAUSE));
    }
}
