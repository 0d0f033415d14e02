//! Corrects the pointer's place just after the window under it has jumped. The compositor measures the pointer from the
//! window's corner, and until it hears of the jump, XWayland adds that to the wrong corner.

use std::time::{Duration, Instant};

use base::geometry::Point;

/// The compositor has heard of the jump after this long.
const LONGEST_CONFUSION: Duration = Duration::from_millis(150);

/// Remembers that a window has jumped to the screen's corner.
pub struct PointerJump {
    from: Point,
    time: Instant,
    last_reported: Point,
    last_corrected: Point,
}

impl PointerJump {
    pub fn new(from: Point, pointer: Point, time: Instant) -> Self {
        Self { from, time, last_reported: pointer, last_corrected: pointer }
    }

    pub fn correct(&mut self, reported: Point, now: Instant) -> Point {
        if std::mem::replace(&mut self.last_reported, reported) != reported {
            let shifted = Point::new(reported.x + self.from.x, reported.y + self.from.y);
            // A real leap, as on a tablet, is far from the last place by either reading.
            let is_confused = now - self.time < LONGEST_CONFUSION
                && 2.0 * shifted.distance(self.last_corrected) < reported.distance(self.last_corrected);
            self.last_corrected = if is_confused { shifted } else { reported };
        }
        self.last_corrected
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_that_is_measured_from_the_old_corner_is_corrected_until_the_pointer_moves_on() {
        let start = Instant::now();
        let later = start + LONGEST_CONFUSION;
        let mut jump = PointerJump::new(Point::new(500, 300), Point::new(540, 340), start);
        assert_eq!(jump.correct(Point::new(575, 340), start), Point::new(575, 340));
        assert_eq!(jump.correct(Point::new(76, 40), start), Point::new(576, 340));
        assert_eq!(jump.correct(Point::new(76, 40), later), Point::new(576, 340));
        assert_eq!(jump.correct(Point::new(10, 10), later), Point::new(10, 10));
    }

    #[test]
    fn a_leap_across_the_screen_is_believed() {
        let start = Instant::now();
        let mut jump = PointerJump::new(Point::new(544, 322), Point::new(1200, 100), start);
        assert_eq!(jump.correct(Point::new(200, 361), start), Point::new(200, 361));
    }
}
