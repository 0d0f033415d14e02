//! When "fade on hover" fades a pet. Resting the pointer on it brings it back, so it can always be clicked.
//!
//! Under XWayland the pointer seems to stay where it last touched one of our windows. So a place that does not change
//! proves nothing, and only the pet's own window can tell that the pointer is really there.

use std::time::Duration;

use base::geometry::Point;

/// Long enough to click what is under the pet.
const REST: Duration = Duration::from_secs(2);
/// How long it stays solid without being touched.
const PATIENCE: Duration = Duration::from_secs(3);
/// In screen pixels. A hand at rest still trembles.
const TREMOR: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    /// It fades when the pointer is over it, anywhere but where it was last seen.
    Ready {
        last_seen: Option<Point>,
    },
    Faded {
        at: Point,
        rested: Duration,
    },
    Solid {
        untouched_for: Duration,
    },
    /// It is solid until the pointer has come and gone.
    Called,
}

#[derive(Debug)]
pub struct Hover {
    state: State,
    is_touched: bool,
}

impl Hover {
    pub fn new() -> Self {
        Self { state: State::Ready { last_seen: None }, is_touched: false }
    }

    pub fn is_faded(&self) -> bool {
        matches!(self.state, State::Faded { .. })
    }

    /// Whether time alone may change it.
    pub fn is_waiting(&self) -> bool {
        self.is_faded() || (matches!(self.state, State::Solid { .. }) && !self.is_touched)
    }

    /// The pet's window has heard the pointer come or go.
    pub fn set_touched(&mut self, is_touched: bool) {
        self.is_touched = is_touched;
    }

    pub fn stay_solid_for_a_visit(&mut self) {
        self.state = State::Called;
    }

    /// `pointer` is its place while that is inside the pet's window.
    pub fn advance(&mut self, pointer: Option<Point>, elapsed: Duration) {
        let solid = State::Solid { untouched_for: Duration::ZERO };
        self.state = match (self.state, pointer) {
            (State::Called | State::Solid { .. }, Some(_)) if self.is_touched => solid,
            (State::Called, _) => State::Called,
            (_, None) => State::Ready { last_seen: None },
            (State::Solid { untouched_for }, Some(_)) if untouched_for + elapsed < PATIENCE => {
                State::Solid { untouched_for: untouched_for + elapsed }
            }
            (State::Solid { .. }, Some(_)) => State::Ready { last_seen: pointer },
            (State::Ready { last_seen }, Some(_)) if last_seen == pointer => self.state,
            (State::Faded { at, rested }, Some(now)) if at.distance(now) <= TREMOR => {
                if rested + elapsed < REST {
                    State::Faded { at, rested: rested + elapsed }
                } else {
                    solid
                }
            }
            (State::Ready { .. } | State::Faded { .. }, Some(at)) => State::Faded { at, rested: Duration::ZERO },
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it is faded after each second, with the pointer that far into the window.
    fn fades<const N: usize>(hover: &mut Hover, places: [Option<i32>; N]) -> [bool; N] {
        places.map(|x| {
            hover.advance(x.map(|x| Point::new(x, 0)), Duration::from_secs(1));
            hover.is_faded()
        })
    }

    #[test]
    fn it_is_faded_under_a_moving_pointer_and_solid_under_a_resting_one_until_that_leaves() {
        let mut hover = Hover::new();
        assert_eq!(fades(&mut hover, [0, 10, 20, 30, 31, 30].map(Some)), [true, true, true, true, true, false]);
        hover.set_touched(true);
        assert_eq!(fades(&mut hover, [40, 50, 50, 50, 50, 60].map(Some)), [false; 6]);
        hover.set_touched(false);
        assert_eq!(fades(&mut hover, [None, Some(60)]), [false, true]);
    }

    #[test]
    fn a_pointer_that_only_seems_to_be_there_leaves_it_solid_and_ready_to_fade_again() {
        let mut hover = Hover::new();
        assert_eq!(fades(&mut hover, [Some(5); 9])[1..], [true, false, false, false, false, false, false, false]);
        assert!(!hover.is_waiting());
        assert_eq!(fades(&mut hover, [Some(6)]), [true]);
    }

    #[test]
    fn a_pet_that_was_called_does_not_fade_at_the_next_visit() {
        let mut hover = Hover::new();
        assert_eq!(fades(&mut hover, [Some(5)]), [true]);
        hover.stay_solid_for_a_visit();
        assert_eq!(fades(&mut hover, [Some(5), None, None, None, None, Some(9)]), [false; 6]);
        hover.set_touched(true);
        assert_eq!(fades(&mut hover, [Some(20), None, Some(20)]), [false, false, true]);
    }
}
