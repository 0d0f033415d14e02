//! Decides which of the left button's events belong to a Control-click.

/// Names what the left button has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonPhase {
    Down,
    Dragged,
    Up,
}

/// Remembers how the left button went down. Only that moment counts, or a button that was pressed as one could be
/// released as the other, and stay down for ever.
#[derive(Clone, Copy, Debug, Default)]
pub struct LeftButton {
    is_control_click: bool,
}

impl LeftButton {
    /// Takes the next event, and returns whether it stands for the right button.
    pub fn acts_as_right(&mut self, phase: ButtonPhase, is_control_held: bool) -> bool {
        if phase == ButtonPhase::Down {
            self.is_control_click = is_control_held;
        }
        self.is_control_click
    }
}

#[cfg(test)]
mod tests {
    use super::{ButtonPhase::*, *};

    #[test]
    fn a_click_stays_what_it_began_as_whatever_control_does_meanwhile() {
        let mut button = LeftButton::default();
        let mut click = |held: [bool; 3]| {
            [(Down, held[0]), (Dragged, held[1]), (Up, held[2])].map(|(phase, held)| button.acts_as_right(phase, held))
        };
        assert_eq!(click([false; 3]), [false; 3]);
        assert_eq!(click([true, false, false]), [true; 3]);
        assert_eq!(click([false, true, true]), [false; 3]);
    }
}
