//! Handles the keys and the focus that belong to a whole screen, and not to one of its controls.

use egui::{Key, Modifiers, Ui, ViewportCommand};

/// Unless a box is open, whose key it is.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_none())
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// The focus must not stay with a control of the screen that has gone.
pub fn change_screen(ui: &Ui) {
    ui.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
    ui.request_repaint();
}

/// Unless a message box is open, whose key it is.
pub fn close_on_escape(ui: &Ui) {
    if ui.input(|input| input.key_pressed(Key::Escape)) && ui.memory(|memory| memory.top_modal_layer().is_none()) {
        ui.send_viewport_cmd(ViewportCommand::Close);
    }
}
