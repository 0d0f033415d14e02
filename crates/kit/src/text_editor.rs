//! Makes egui's text editor look and behave alike in the text field and the text box.

use std::sync::Arc;

use egui::{EventFilter, Galley, Id, Pos2, Ui, UiBuilder};

use crate::{Canvas, UiScale, style};

/// The editor keeps the focus when these keys are pressed. Only Tab moves it on.
pub const EDITOR_KEYS: EventFilter =
    EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
/// The caret stops blinking after this long without input, so that an idle window paints nothing.
const BLINK_TIMEOUT_SECONDS: f64 = 5.0;

/// Returns whether there has been no input for so long that the caret should stop blinking.
fn is_idle(ui: &Ui, id: Id) -> bool {
    let now = ui.input(|input| input.time);
    let has_input = ui.input(|input| !input.raw.events.is_empty());
    ui.data_mut(|data| {
        let last_input = data.get_temp_mut_or(id.with("last input"), now);
        if has_input {
            *last_input = now;
        }
        now - *last_input > BLINK_TIMEOUT_SECONDS
    })
}

/// Returns the `Ui` to add egui's text editor to, which gives it the theme's colours.
pub(super) fn styled_editor_ui(ui: &mut Ui, place: UiBuilder, id: Id) -> Ui {
    let mut editor = ui.new_child(place);
    style::color_text_editing(editor.style_mut(), &style::colors(ui), UiScale::of(ui));
    editor.visuals_mut().text_cursor.blink &= !is_idle(ui, id);
    editor
}

/// Paints the hint of an empty editor, and tells screen readers of it.
pub(super) fn paint_placeholder(ui: &Ui, id: Id, corner: Pos2, text: &Arc<Galley>) {
    let canvas = Canvas::new(ui);
    canvas.text(corner, text, canvas.colors.hint());
    ui.accesskit_node_builder(id, |node| node.set_placeholder(text.text()));
}
