//! One digit on a slip: how many of an item are held, or the key that presses a button.

use egui::{Pos2, Rect, Ui, Vec2, vec2};
use kit::{Canvas, Font};

pub const SIZE: Vec2 = vec2(13.0, 15.0);

pub fn paint(ui: &Ui, corner: Pos2, digit: usize) {
    let canvas = Canvas::new(ui);
    let slip = Rect::from_min_size(corner.round(), SIZE);
    let line = Font::Bold.line(ui, &digit.to_string(), SIZE.x);
    canvas.fill(slip, canvas.colors.bubble);
    canvas.ring(slip, canvas.colors.bubble_text, canvas.colors.bubble_text);
    canvas.text((slip.center() - line.size() / 2.0).ceil(), &line, canvas.colors.bubble_text);
}
