//! Lays controls out by cutting pieces off a rectangle, which leaves their Tab order free.

use egui::{Align, Id, Layout, Rect, Response, Ui, UiBuilder, vec2};
use kit::{Button, Font, Label};

pub const LINE: f32 = 23.0;
pub const GAP: f32 = 6.0;
pub const LINE_GAP: f32 = 4.0;

/// Holds the room that is left, from whose edges the places of controls are cut.
pub struct RectCutter(pub Rect);

impl RectCutter {
    pub fn top(&mut self, height: f32) -> Self {
        let piece = self.0.with_max_y(self.0.top() + height);
        self.0.min.y += height + LINE_GAP;
        Self(piece)
    }

    pub fn bottom(&mut self, height: f32) -> Self {
        let piece = self.0.with_min_y(self.0.bottom() - height);
        self.0.max.y -= height + LINE_GAP;
        Self(piece)
    }

    pub fn left(&mut self, width: f32) -> Rect {
        let piece = self.0.with_max_x(self.0.left() + width);
        self.0.min.x += width + GAP;
        piece
    }

    pub fn right(&mut self, width: f32) -> Rect {
        let piece = self.0.with_min_x(self.0.right() - width);
        self.0.max.x -= width + GAP;
        piece
    }

    pub fn caption_left(&mut self, ui: &mut Ui, text: &str) {
        let place = self.left(Font::Regular.width(ui, text));
        caption(ui, place, text);
    }

    pub fn caption_right(&mut self, ui: &mut Ui, text: &str) {
        let place = self.right(Font::Regular.width(ui, text));
        caption(ui, place, text);
    }

    pub fn button_left(&mut self, ui: &mut Ui, text: &str, is_enabled: bool) -> Response {
        let place = self.left(Button::size(ui, text).x);
        ui.place(place, Button::new(text).enabled(is_enabled))
    }
}

/// Returns a band of `height` across the middle of `rect`.
pub fn centered_band(rect: Rect, height: f32) -> Rect {
    Rect::from_min_size(rect.min + vec2(0.0, ((rect.height() - height) / 2.0).ceil()), vec2(rect.width(), height))
}

pub fn caption(ui: &mut Ui, place: Rect, text: &str) -> Response {
    ui.place(centered_band(place, 16.0), Label::new(text).truncate())
}

/// The controls in a section keep their identity, and so the focus, whatever comes and goes before it.
pub fn section(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let id = Id::unique(("task window", name));
    ui.new_child(UiBuilder::new().scope_id(id).max_rect(rect).layout(Layout::top_down(Align::Min)))
}
