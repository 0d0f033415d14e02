//! Paints one digit on a small badge: how many of an item are held, or the key that presses a button.

use egui::{Pos2, Rect, Ui, Vec2, vec2};
use kit::{Canvas, Font};

pub const SIZE: Vec2 = vec2(13.0, 15.0);

pub fn paint(ui: &Ui, corner: Pos2, digit: usize) {
    let canvas = Canvas::new(ui);
    let paint_label_at = Rect::from_min_size(corner.round(), SIZE);
    let line = Font::Bold.line(ui, &digit.to_string(), SIZE.x);
    canvas.fill(paint_label_at, canvas.colors.bubble);
    canvas.ring(paint_label_at, canvas.colors.bubble_text, canvas.colors.bubble_text);
    canvas.text((paint_label_at.center() - line.size() / 2.0).ceil(), &line, canvas.colors.bubble_text);
}
