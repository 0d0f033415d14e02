use std::sync::Arc;

use egui::{
    Align2, EventFilter, Frame, Galley, Id, Key, KeyboardShortcut, Margin, Modifiers, Pos2, Response, TextEdit, Ui,
    UiBuilder, Widget,
    text::{CCursor, CCursorRange},
    vec2,
};

use crate::{Bevel, Canvas, Font, button, canvas::snap, color32, control, style};

const MARGIN: Margin = Margin { left: 5, right: 5, top: 4, bottom: 3 };

/// Seconds without input after which the caret stops blinking, so that an idle window paints nothing.
const BLINKS_FOR: f64 = 5.0;

/// Where the caret goes when a field is given the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caret {
    AtEnd,
    SelectingAll,
}

/// One line of editable text. Enter gives up the focus, and presses the default button.
#[must_use]
pub struct TextField<'a> {
    name: String,
    text: &'a mut String,
    width: Option<f32>,
    char_limit: usize,
    keeps_focus: bool,
    take_focus: Option<Caret>,
    placeholder: &'a str,
}

impl<'a> TextField<'a> {
    pub fn new(name: impl Into<String>, text: &'a mut String) -> Self {
        Self {
            name: name.into(),
            text,
            width: None,
            char_limit: usize::MAX,
            keeps_focus: false,
            take_focus: None,
            placeholder: "",
        }
    }

    /// Shown faintly while there is no text.
    pub fn placeholder(self, placeholder: &'a str) -> Self {
        Self { placeholder, ..self }
    }

    /// Without it the field takes the available width.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn char_limit(self, char_limit: usize) -> Self {
        Self { char_limit, ..self }
    }

    /// Enter leaves the focus here, and is the caller's to act on.
    pub fn keep_focus(self) -> Self {
        Self { keeps_focus: true, ..self }
    }

    pub fn take_focus(self, caret: Option<Caret>) -> Self {
        Self { take_focus: caret, ..self }
    }

    fn give_focus(&self, ui: &Ui, id: Id, caret: Caret) {
        let end = CCursor::new(self.text.chars().count());
        let start = if caret == Caret::SelectingAll { CCursor::default() } else { end };
        let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
        state.clear_undoer();
        state.store(ui, id);
        ui.memory_mut(|memory| memory.request_focus(id));
        ui.request_repaint();
    }
}

fn is_idle(ui: &Ui, id: Id) -> bool {
    let (now, has_input) = ui.input(|input| (input.time, !input.raw.events.is_empty()));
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

impl Widget for TextField<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let width = self.width.unwrap_or_else(|| ui.available_width()).floor();
        let (id, rect) = ui.allocate_space(vec2(width, button::MIN_SIZE.y));
        let rect = snap(rect);

        let canvas = Canvas::new(ui);
        let colors = &canvas.colors;
        let (inside, ink) =
            if ui.is_enabled() { (colors.field, colors.field_text) } else { (colors.face, canvas.disabled_ink()) };
        canvas.panel(rect, Bevel::Sunken, inside);

        let mut editor = editor_in(ui, UiBuilder::new().max_rect(rect), id);
        if let Some(caret) = self.take_focus {
            self.give_focus(ui, id, caret);
        }
        let enter = (!self.keeps_focus).then_some(KeyboardShortcut::new(Modifiers::NONE, Key::Enter));
        let keys = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
        let response = editor.add(
            TextEdit::singleline(self.text)
                .id(id)
                .frame(Frame::NONE.inner_margin(MARGIN))
                .font(Font::Regular.id())
                .text_color(color32(ink))
                .align(Align2::LEFT_TOP)
                .desired_width(rect.width())
                .min_size(rect.size())
                .char_limit(self.char_limit)
                .return_key(enter)
                .event_filter(keys),
        );
        if self.text.is_empty() && !self.placeholder.is_empty() {
            let line = Font::Regular.line(ui, self.placeholder, rect.width() - MARGIN.sum().x);
            paint_placeholder(ui, id, rect.min + MARGIN.left_top(), &line);
        }
        control::leave_enter_to_default_button(&response);
        response.accessible_name(self.name)
    }
}
