use std::sync::Arc;

use base::color::Color;
use egui::{Galley, Rect, Response, Role, Sense, Ui, Vec2, Widget, WidgetInfo, vec2};

use crate::{Bevel, Canvas, Font, control, glyphs};

pub(super) const SQUARE_SIZE: f32 = 13.0;
const CAPTION_LEFT: f32 = SQUARE_SIZE + 6.0;

/// A checkbox switches a boolean on and off, and has its caption on the right.
#[must_use]
pub struct Checkbox<'a> {
    checked: &'a mut bool,
    caption: String,
}

impl<'a> Checkbox<'a> {
    pub fn new(checked: &'a mut bool, caption: impl Into<String>) -> Self {
        Self { checked, caption: caption.into() }
    }

    /// Returns the width of a checkbox whose caption stays on one line.
    pub fn width(ctx: &egui::Context, caption: &str) -> f32 {
        CAPTION_LEFT + Font::Regular.width(ctx, caption) + ToggleCaption::FOCUS_MARGIN.x
    }
}

impl Widget for Checkbox<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let caption = ToggleCaption::new(ui, &self.caption);
        let mut response = control::allocate(ui, caption.control_size(), Sense::click());

        control::manage_focus(&response);
        if response.clicked() {
            *self.checked = !*self.checked;
            response.mark_changed();
        }

        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *self.checked, &self.caption));

        let canvas = Canvas::new(ui);
        let square = Rect::from_min_size(response.rect.min + vec2(0.0, 1.0), Vec2::splat(SQUARE_SIZE));
        paint_box(&canvas, square, *self.checked, &response);
        caption.paint(&canvas, &response);
        response
    }
}

/// Paints the sunken square of a checkbox and its tick, without a caption.
pub(super) fn paint_box(canvas: &Canvas, square: Rect, checked: bool, response: &Response) {
    let (inside, ink) = toggle_colors(canvas, response);
    canvas.panel(square, Bevel::Sunken, inside);
    if checked {
        canvas.glyph(square.min + Vec2::splat(3.0), glyphs::TICK, ink);
    }
}

/// Returns the colour of the inside of a checkbox or radio button, and that of its tick or dot.
pub(super) fn toggle_colors(canvas: &Canvas, response: &Response) -> (Color, Color) {
    let colors = &canvas.colors;
    match (response.enabled(), control::is_held_down(response)) {
        (false, _) => (colors.face, canvas.disabled_ink()),
        (true, true) => (colors.face, colors.text),
        (true, false) => (colors.field, colors.field_text),
    }
}

/// Lays out and paints the text beside a checkbox or radio button.
pub(super) struct ToggleCaption(Arc<Galley>);

impl ToggleCaption {
    const FOCUS_MARGIN: Vec2 = vec2(2.0, 0.0);

    pub fn new(ui: &Ui, text: &str) -> Self {
        let room = if ui.layout().main_wrap { ui.max_rect().width() } else { ui.available_width() };
        Self(Font::Regular.wrapped(ui, text, room - CAPTION_LEFT - Self::FOCUS_MARGIN.x))
    }

    /// Returns the size of the whole control, with its square or circle.
    pub fn control_size(&self) -> Vec2 {
        self.0.size() + vec2(CAPTION_LEFT, 0.0) + Self::FOCUS_MARGIN
    }

    pub fn paint(&self, canvas: &Canvas, response: &Response) {
        let text = Rect::from_min_size(response.rect.min + vec2(CAPTION_LEFT, 0.0), self.0.size());
        canvas.caption(text.min, &self.0, response.enabled());
        if response.has_focus() {
            canvas.focus_line(text.expand2(Self::FOCUS_MARGIN), canvas.colors.text);
        }
    }
}
