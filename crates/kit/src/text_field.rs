use egui::{
    Align2, Frame, Id, Key, KeyboardShortcut, Margin, Modifiers, Response, TextEdit, Ui, UiBuilder, Widget,
    text::{CCursor, CCursorRange},
    vec2,
};

use crate::{
    Bevel, Canvas, Font, UiScale, color32, control,
    metrics::CONTROL_HEIGHT,
    pixels::snap_to_pixels,
    text_editor::{EDITOR_KEYS, paint_placeholder, styled_editor_ui},
};

const MARGIN: Margin = Margin { left: 5, right: 5, top: 4, bottom: 3 };

/// Tells where the caret goes when a field is given the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caret {
    AtEnd,
    SelectingAll,
}

/// A text field edits one line of text. Enter gives up the focus, and presses the default button.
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

    /// Sets a hint that is shown faintly while there is no text.
    pub fn placeholder(self, placeholder: &'a str) -> Self {
        Self { placeholder, ..self }
    }

    /// Sets the width. Without it the field takes the available width.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn char_limit(self, char_limit: usize) -> Self {
        Self { char_limit, ..self }
    }

    /// Makes Enter leave the focus here. The caller then acts on the key.
    pub fn keep_focus(self) -> Self {
        Self { keeps_focus: true, ..self }
    }

    /// Takes the focus in this pass if `caret` is given, and places the caret so.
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

impl Widget for TextField<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let width = self.width.unwrap_or_else(|| ui.available_width()).floor();
        let (id, rect) = ui.allocate_space(vec2(width, CONTROL_HEIGHT));
        let rect = snap_to_pixels(rect);

        let canvas = Canvas::new(ui);
        let colors = &canvas.colors;
        let (inside, ink) =
            if ui.is_enabled() { (colors.field, colors.field_text) } else { (colors.face, canvas.disabled_ink()) };
        canvas.panel(rect, Bevel::Sunken, inside);

        let mut editor = styled_editor_ui(ui, UiBuilder::new().max_rect(rect), id);
        if let Some(caret) = self.take_focus {
            self.give_focus(ui, id, caret);
        }
        let enter = (!self.keeps_focus).then_some(KeyboardShortcut::new(Modifiers::NONE, Key::Enter));
        let response = editor.add(
            TextEdit::singleline(self.text)
                .id(id)
                .frame(Frame::NONE.inner_margin(MARGIN))
                .font(Font::Regular.id(UiScale::of(ui)))
                .text_color(color32(ink))
                .align(Align2::LEFT_TOP)
                .desired_width(rect.width())
                .min_size(rect.size())
                .char_limit(self.char_limit)
                .return_key(enter)
                .event_filter(EDITOR_KEYS),
        );
        if self.text.is_empty() && !self.placeholder.is_empty() {
            let line = Font::Regular.line(ui, self.placeholder, rect.width() - MARGIN.sum().x);
            paint_placeholder(ui, id, rect.min + MARGIN.left_top(), &line);
        }
        control::leave_enter_to_default_button(&response);
        response.accessible_name(self.name)
    }
}
