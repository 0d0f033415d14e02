use egui::{Align2, EventFilter, Frame, Margin, Response, TextEdit, Ui, UiBuilder, Widget, vec2};

use super::{Bevel, Canvas, Font, button, canvas::snap, color32, control, style};

const MARGIN: Margin = Margin { left: 5, right: 5, top: 4, bottom: 3 };

/// One line of editable text. Enter gives up the focus, and presses the default button.
#[must_use]
pub struct TextField<'a> {
    name: String,
    text: &'a mut String,
    width: Option<f32>,
    char_limit: usize,
}

impl<'a> TextField<'a> {
    pub fn new(name: impl Into<String>, text: &'a mut String) -> Self {
        Self { name: name.into(), text, width: None, char_limit: usize::MAX }
    }

    /// Without it the field takes the available width.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn char_limit(self, char_limit: usize) -> Self {
        Self { char_limit, ..self }
    }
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

        let mut editor = ui.new_child(UiBuilder::new().max_rect(rect));
        style::color_text_editing(editor.style_mut(), colors);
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
                .event_filter(keys),
        );
        control::leave_enter_to_default_button(&response);
        response.accessible_name(self.name)
    }
}
