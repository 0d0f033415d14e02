//! Helps a screen to place its controls by hand, to time its animations, and to handle its own keys.

mod keys;
mod timing;

use base::geometry::{self, Point};
use egui::{Id, Pos2, Rect, Response, Role, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

pub use self::{
    keys::{clear_focus, close_on_escape, take_key_press},
    timing::{now, progress},
};
use crate::{Button, Font, Label, focus_by_default, metrics::CONTROL_HEIGHT};

pub const BUTTON_HEIGHT: f32 = CONTROL_HEIGHT;
/// A line of regular text is this tall.
pub const LINE_HEIGHT: f32 = crate::fonts::LINE_HEIGHT;
/// A line of small text is this tall.
pub const SMALL_LINE_HEIGHT: f32 = 13.0;
/// Neighbouring controls are this far apart.
pub const GAP: f32 = 6.0;

/// Converts a point in a picture to a position in the window, given the picture's top-left `corner`.
pub fn place_point(corner: Pos2, point: Point) -> Pos2 {
    corner + vec2(point.x as f32, point.y as f32)
}

/// Converts a rectangle in a picture to one in the window, given the picture's top-left `corner`.
pub fn place_rect(corner: Pos2, rect: geometry::Rect) -> Rect {
    Rect::from_min_size(place_point(corner, rect.origin()), vec2(rect.width as f32, rect.height as f32))
}

/// Cuts rows off a rectangle, from either end. The field is the part that is left.
pub struct RowCutter(pub Rect);

impl RowCutter {
    /// Cuts a row off the top, and returns it.
    pub fn top(&mut self, height: f32) -> Rect {
        let row;
        (row, self.0) = self.0.split_top_bottom_at_y(self.0.top() + height);
        row
    }

    /// Cuts a row off the bottom, and returns it.
    pub fn bottom(&mut self, height: f32) -> Rect {
        let row;
        (self.0, row) = self.0.split_top_bottom_at_y(self.0.bottom() - height);
        row
    }

    /// Adds a button across the next row from the top, with a gap below it.
    pub fn button(&mut self, ui: &mut Ui, caption: String) -> Response {
        ui.place(self.top(BUTTON_HEIGHT + GAP).with_max_y(self.0.top() - GAP), Button::new(caption))
    }
}

/// Adds a label that starts at the top left of `rect` and wraps. Returns the rectangle that it covers.
pub fn add_label(ui: &mut Ui, rect: Rect, label: Label) -> Rect {
    ui.new_child(UiBuilder::new().max_rect(rect)).add(label).rect
}

/// Adds one line of text in the middle of `rect`.
pub fn add_centered_label(ui: &mut Ui, rect: Rect, font: Font, text: &str) {
    let size = font.line(ui, text, rect.width()).size().ceil();
    let label = if font == Font::Bold { Label::new(text).bold() } else { Label::new(text) };
    add_label(
        ui,
        rect.with_min_x((rect.center().x - size.x / 2.0).floor()).with_min_y((rect.center().y - size.y / 2.0).floor()),
        label.truncate(),
    );
}

/// Adds buttons at the right end of `row`, and returns the value of the one that was pressed. The last starts with the
/// focus.
pub fn button_row<T: Copy>(ui: &mut Ui, row: Rect, choices: &[(String, T)]) -> Option<T> {
    let widths: Vec<f32> = choices.iter().map(|(caption, _)| Button::size(ui, caption).x + GAP).collect();
    let mut left = row.right() + GAP - widths.iter().sum::<f32>();
    let mut chosen = None;
    for (index, ((caption, choice), width)) in choices.iter().zip(widths).enumerate() {
        let place = Rect::from_min_size(pos2(left, row.bottom() - BUTTON_HEIGHT), vec2(width - GAP, BUTTON_HEIGHT));
        // A button's id comes from its caption, so that it keeps the focus when what is above it changes.
        let own = UiBuilder::new().scope_id(Id::unique((ui.layer_id(), caption))).max_rect(place);
        let response = ui.new_child(own).add(Button::new(caption));
        if index + 1 == choices.len() {
            focus_by_default(&response);
        }
        chosen = chosen.or(response.clicked().then_some(*choice));
        left += width;
    }
    chosen
}

/// Tells screen readers about something that is only painted.
pub fn describe_for_screen_reader(ui: &mut Ui, rect: Rect, role: Role, name: &str) {
    ui.place(rect, |ui: &mut Ui| {
        let response = ui.allocate_response(rect.size(), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(role, true, name));
        response
    });
}

/// Returns a horizontal strip of `rect` that begins `top` below its upper edge.
pub fn strip(rect: Rect, top: f32, height: f32) -> Rect {
    Rect::from_min_size(rect.min + vec2(0.0, top), vec2(rect.width(), height))
}
