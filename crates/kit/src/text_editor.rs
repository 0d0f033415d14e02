//! Makes egui's text editor look and behave alike in the text field and the text box.

use std::sync::Arc;

use egui::{EventFilter, Galley, Id, Pos2, Ui, UiBuilder};

use crate::{Canvas, style};

/// The editor keeps the focus when these keys are pressed. Only Tab moves it on.
pub const EDITOR_KEYS: EventFilter = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
/// Seconds without input after which the caret stops blinking, so that an idle window paints nothing.
const BLINKS_FOR: f64 = 5.0;

fn is_idle(ui: &Ui, id: Id) -> bool {
    let now = ui.input(|input| input.time);
    let has_input = ui.input(|input| !input.raw.events.is_empty());
    ui.data_mut(|data| {
        let last_input = data.get_temp_mut_or(id.with("last input"), now);
        if has_input {
            *last_input = now;
        }
        now - *last_input > BLINKS_FOR
    })
}

/// Where egui's text editor is added, so that it looks like ours.
pub(super) fn editor_in(ui: &mut Ui, place: UiBuilder, id: Id) -> Ui {
    let mut editor = ui.new_child(place);
    style::color_text_editing(editor.style_mut(), &style::colors(ui));
    editor.visuals_mut().text_cursor.blink &= !is_idle(ui, id);
    editor
}

pub(super) fn paint_placeholder(ui: &Ui, id: Id, corner: Pos2, text: &Arc<Galley>) {
    let canvas = Canvas::new(ui);
    canvas.text(corner, text, canvas.colors.hint());
    ui.accesskit_node_builder(id, |node| node.set_placeholder(text.text()));
}

