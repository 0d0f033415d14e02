//! Handles the keys and the focus that belong to a whole screen, and not to one of its controls.

use egui::{Key, Modifiers, Ui, ViewportCommand};

/// Consumes a press of `key`, and returns whether there was one. While a modal box is open, the key is left to the box.
pub fn take_key_press(ui: &Ui, key: Key) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_none())
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Clears the focus and repaints. Call it when one screen replaces another, since the focus must not stay with a
/// control that has gone.
pub fn clear_focus(ui: &Ui) {
    ui.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
    ui.request_repaint();
}

/// Closes the window when Escape is pressed. While a modal box is open, the key is left to the box.
pub fn close_on_escape(ui: &Ui) {
    if ui.input(|input| input.key_pressed(Key::Escape)) && ui.memory(|memory| memory.top_modal_layer().is_none()) {
        ui.send_viewport_cmd(ViewportCommand::Close);
    }
}
