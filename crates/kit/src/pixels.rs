//! Converts colours and rectangles to egui's types, and keeps rectangles on whole UI pixels.

use base::{color::Color, geometry};
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

/// Converts a theme's colour to egui's opaque colour.
pub fn color32(Color([red, green, blue]): Color) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Moves `rect` onto whole UI pixels, which a centred layout may have left.
pub(super) fn snap_to_pixels(rect: Rect) -> Rect {
    Rect::from_min_size(rect.min.round(), rect.size().round())
}

/// Returns the top-left corner that centres something of `size` in `rect`.
pub(super) fn centered_corner(size: Vec2, rect: Rect) -> Pos2 {
    rect.min + ((rect.size() - size) / 2.0).round()
}

/// Converts a rectangle in whole pixels to egui's rectangle of floats.
pub(super) fn to_egui(rect: geometry::Rect) -> Rect {
    Rect::from_min_size(pos2(rect.x as f32, rect.y as f32), vec2(rect.width as f32, rect.height as f32))
}
