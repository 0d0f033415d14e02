//! Collects the code that the player enters on a lock.

use egui::{Event, Modifiers, Ui};

use super::{dialogs::NUMBER_KEYS, scene_contents::ClickAction};
use crate::rules::Lock;

/// Holds what has been set or pressed on a lock so far.
#[derive(Default)]
pub struct LockInput {
    /// Each is an index into the lock's keys.
    keys: Vec<usize>,
    /// The next digit typed goes to this wheel.
    next_wheel: usize,
}

impl LockInput {
    /// Returns the keys that the lock shows. Wheels start at their first key.
    pub fn keys(&mut self, lock: &Lock) -> &[usize] {
        if lock.has_wheels {
            self.keys.resize(lock.slots.len(), 0);
        }
        &self.keys
    }

    /// Clears a full display of symbols, once its code has been answered.
    pub fn clear_if_tried(&mut self, lock: &Lock) {
        if !lock.has_wheels && self.keys.len() == lock.slots.len() {
            self.keys.clear();
        }
    }

    /// Returns the wheel that is being typed, once typing has begun.
    pub fn caret(&self) -> Option<usize> {
        Some(self.next_wheel).filter(|&wheel| wheel > 0)
    }

    /// Reads the digits typed, of which one slow pass can bring several. Each sets the next wheel, or presses the
    /// button of that number.
    pub fn typed_digits(ui: &Ui, lock: &Lock) -> Vec<ClickAction> {
        let key_of = |event: &Event| {
            let Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
            let digit = NUMBER_KEYS.iter().position(|it| it == key && modifiers.matches_logically(Modifiers::NONE))?;
            if lock.has_wheels { Some(digit) } else { digit.checked_sub(1) }.filter(|&key| key < lock.keys.len())
        };
        ui.input(|input| input.events.iter().filter_map(key_of).map(ClickAction::PressKey).collect())
    }

    /// Applies an action to the lock, and returns the code when it is to be tried.
    pub fn handle(&mut self, lock: &Lock, action: ClickAction) -> Option<Vec<String>> {
        self.keys(lock);
        let is_tried = match action {
            ClickAction::TurnWheel { wheel, by } => {
                self.keys[wheel] = (self.keys[wheel] as isize + by).rem_euclid(lock.keys.len() as isize) as usize;
                self.next_wheel = 0;
                false
            }
            ClickAction::PressKey(key) if lock.has_wheels => {
                self.keys[self.next_wheel] = key;
                self.next_wheel = (self.next_wheel + 1) % lock.slots.len();
                self.next_wheel == 0
            }
            ClickAction::PressKey(key) => {
                self.keys.push(key);
                self.keys.len() == lock.slots.len()
            }
            _ => {
                self.next_wheel = 0;
                action == ClickAction::PullLock
            }
        };
        is_tried.then(|| self.keys.iter().map(|&key| lock.keys[key].clone()).collect())
    }
}
