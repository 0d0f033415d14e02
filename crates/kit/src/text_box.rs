use egui::{
    Align2, Frame, Margin, Rangef, Response, Sense, TextEdit, Ui, UiBuilder, Widget, pos2, text::CCursor, vec2,
};

use crate::{
    Bevel, Canvas, Font, UiScale, color32, control,
    fonts::LINE_HEIGHT,
    scroll_position::ScrollPosition,
    text_editor::{EDITOR_KEYS, paint_placeholder, styled_editor_ui},
};

const MARGIN: Margin = Margin { left: 3, right: 3, top: 2, bottom: 1 };
/// Text may run over its limit, so that a long paste can be shortened by hand. It stops at this many times the limit.
const HARD_LIMIT_FACTOR: usize = 2;

/// A text box edits many lines of text, under a caption and a count of the characters. It fills the available room.
#[must_use]
pub struct TextBox<'a> {
    caption: String,
    text: &'a mut String,
    limit: usize,
    placeholder: &'a str,
}

impl<'a> TextBox<'a> {
    pub fn new(caption: impl Into<String>, text: &'a mut String, limit: usize) -> Self {
        Self { caption: caption.into(), text, limit, placeholder: "" }
    }

    /// Sets a hint that is shown faintly while there is no text.
    pub fn placeholder(self, placeholder: &'a str) -> Self {
        Self { placeholder, ..self }
    }

    /// Paints the caption and the count, which takes the warning colour once the text is over its limit.
    fn paint_heading(&self, ui: &Ui, row: egui::Rect) {
        let canvas = Canvas::new(ui);
        let length = self.text.trim().chars().count();
        let count = Font::Small.line(ui, &format!("{length}/{}", self.limit), row.width());
        let ink = if length > self.limit { canvas.colors.second_accent } else { canvas.colors.text };
        canvas.text(pos2(row.right() - count.size().x, row.top() + 2.0), &count, ink);
        canvas.caption(row.min, &Font::Regular.line(ui, &self.caption, row.width() - count.size().x - 6.0), true);
    }
}

impl Widget for TextBox<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let whole = control::allocate(ui, ui.available_size().floor(), Sense::hover());
        let (heading, rect) = whole.rect.split_top_bottom_at_y(whole.rect.top() + LINE_HEIGHT);
        let id = whole.id.with("text");
        let canvas = Canvas::new(ui);
        canvas.panel(rect, Bevel::Sunken, canvas.colors.field);

        let mut scroll = ScrollPosition::load(ui, whole.id, rect.shrink(Bevel::WIDTH));
        let mut column = scroll.content_ui(ui);
        let view = scroll.view();
        let corner = column.max_rect().min + MARGIN.left_top();
        let placeholder = Font::Regular.wrapped(ui, self.placeholder, view.width() - MARGIN.sum().x);
        let caret_before = TextEdit::load_state(ui, id).and_then(|state| state.cursor.char_range());
        let place = UiBuilder::new().max_rect(column.max_rect());
        let edited = TextEdit::multiline(self.text)
            .id(id)
            .frame(Frame::NONE.inner_margin(MARGIN))
            .font(Font::Regular.id(UiScale::of(ui)))
            .text_color(color32(canvas.colors.field_text))
            .align(Align2::LEFT_TOP)
            .desired_width(view.width())
            .desired_rows(1)
            .min_size(vec2(view.width(), view.bottom() - column.max_rect().top()))
            .char_limit(self.limit * HARD_LIMIT_FACTOR)
            .event_filter(EDITOR_KEYS)
            .show(&mut styled_editor_ui(&mut column, place, id));
        let response = edited.response.response;

        let shown = if self.text.is_empty() { &placeholder } else { &edited.galley };
        scroll.set_content_height(ui, (shown.size().y + MARGIN.sum().y).ceil());
        if self.text.is_empty() {
            paint_placeholder(&column, id, corner, &placeholder);
        }
        let caret = edited.state.cursor.char_range();
        if response.has_focus() && (response.changed() || caret != caret_before) {
            let line = edited.galley.pos_from_cursor(caret.map_or(CCursor::default(), |range| range.primary));
            scroll.reveal(Rangef::new(line.top(), line.bottom() + MARGIN.sum().y));
        }
        scroll.finish(ui);
        self.paint_heading(ui, heading);
        response.accessible_name(self.caption)
    }
}
