//! Consumes key presses before the controls see them.

use egui::{Event, Key, Modifiers, Ui};

/// Consumes a plain press of `key`, unless a message box is in the way. Returns whether there was one.
pub fn consume_key(ui: &Ui, key: Key) -> bool {
    consume_shortcut(ui, Modifiers::NONE, key)
}

/// Takes one press, and leaves any more to the control that gets the focus by it.
pub fn consume_shortcut(ui: &Ui, held: Modifiers, wanted: Key) -> bool {
    let is_wanted = |event: &Event| matches!(event, Event::Key { key, pressed: true, modifiers, .. } if *key == wanted && modifiers.matches_exact(held));
    ui.is_enabled()
        && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && ui
            .input_mut(|input| input.events.iter().position(is_wanted).map(|index| input.events.remove(index)))
            .is_some()
}
