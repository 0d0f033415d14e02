//! What has been set or pressed on a lock so far.

use egui::{Event, Modifiers, Ui};

use super::{boxes::NUMBER_KEYS, view::Act};
use crate::rules::Lock;

#[derive(Default)]
pub struct Dial {
    /// By their numbers among the lock's keys.
    keys: Vec<usize>,
    /// The wheel that the next digit typed goes to.
    typed: usize,
}

impl Dial {
    pub fn keys(&mut self, lock: &Lock) -> &[usize] {
        if lock.has_wheels {
            self.keys.resize(lock.slots.len(), 0);
        }
        &self.keys
    }

    /// A full display clears once its code has been answered.
    pub fn clear_if_tried(&mut self, lock: &Lock) {
        if !lock.has_wheels && self.keys.len() == lock.slots.len() {
            self.keys.clear();
        }
    }

    /// The wheel that is being typed, once typing has begun.
    pub fn caret(&self) -> Option<usize> {
        Some(self.typed).filter(|&wheel| wheel > 0)
    }

    /// A digit sets the next wheel, or presses the button of that number. One slow pass can bring several.
    pub fn typed(ui: &Ui, lock: &Lock) -> Vec<Act> {
        let key_of = |event: &Event| {
            let Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
            let digit = NUMBER_KEYS.iter().position(|it| it == key && modifiers.matches_logically(Modifiers::NONE))?;
            if lock.has_wheels { Some(digit) } else { digit.checked_sub(1) }.filter(|&key| key < lock.keys.len())
        };
        ui.input(|input| input.events.iter().filter_map(key_of).map(Act::Press).collect())
    }

    /// Returns the code, when it is to be tried.
    pub fn handle(&mut self, lock: &Lock, act: Act) -> Option<Vec<String>> {
        self.keys(lock);
        let is_tried = match act {
            Act::Turn { wheel, by } => {
                self.keys[wheel] = (self.keys[wheel] as isize + by).rem_euclid(lock.keys.len() as isize) as usize;
                self.typed = 0;
                false
            }
            Act::Press(key) if lock.has_wheels => {
                (self.keys[self.typed], self.typed) = (key, (self.typed + 1) % lock.slots.len());
                self.typed == 0
            }
            Act::Press(key) => {
                self.keys.push(key);
                self.keys.len() == lock.slots.len()
            }
            _ => {
                self.typed = 0;
                act == Act::Pull
            }
        };
        is_tried.then(|| self.keys.iter().map(|&key| lock.keys[key].clone()).collect())
    }
}
