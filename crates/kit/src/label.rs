use egui::{Response, Role, Sense, TextWrapMode, Ui, Widget, WidgetInfo};

use crate::{Canvas, Font, control};

/// A label shows text, which wraps in a column and stays on one line in a row.
#[must_use]
pub struct Label {
    text: String,
    font: Font,
    warning: bool,
    wrap_mode: Option<TextWrapMode>,
    max_lines: usize,
}

impl Label {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), font: Font::Regular, warning: false, wrap_mode: None, max_lines: usize::MAX }
    }

    pub fn bold(self) -> Self {
        Self { font: Font::Bold, ..self }
    }

    pub fn small(self) -> Self {
        Self { font: Font::Small, ..self }
    }

    /// Paints the text in the theme's warning colour.
    pub fn warning(self) -> Self {
        Self { warning: true, ..self }
    }

    /// Makes the text wrap even in a row.
    pub fn wrap(self) -> Self {
        Self { wrap_mode: Some(TextWrapMode::Wrap), ..self }
    }

    /// Makes the text wrap, and end in an ellipsis if it needs more than `max_lines` lines.
    pub fn lines(self, max_lines: usize) -> Self {
        Self { max_lines, ..self.wrap() }
    }

    /// Keeps the text on one line, and ends it in an ellipsis where the room ends.
    pub fn truncate(self) -> Self {
        Self { wrap_mode: Some(TextWrapMode::Truncate), ..self }
    }
}

impl Widget for Label {
    fn ui(self, ui: &mut Ui) -> Response {
        let galley = match self.wrap_mode.unwrap_or_else(|| ui.wrap_mode()) {
            TextWrapMode::Wrap => self.font.lines(ui, &self.text, ui.available_width(), self.max_lines),
            TextWrapMode::Truncate => self.font.line(ui, &self.text, ui.available_width()),
            TextWrapMode::Extend => self.font.wrapped(ui, &self.text, f32::INFINITY),
        };
        let response = control::allocate(ui, galley.size(), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, ui.is_enabled(), &self.text));

        let canvas = Canvas::new(ui);
        let ink = if self.warning { canvas.colors.second_accent } else { canvas.colors.text };
        canvas
            .paint_or_emboss(ink, ui.is_enabled(), |offset, ink| canvas.text(response.rect.min + offset, &galley, ink));
        response
    }
}
