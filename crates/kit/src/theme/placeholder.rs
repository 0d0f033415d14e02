use base::{color::Color, geometry::Point, sprite::Sprite};
use image::{Rgba, RgbaImage};

use crate::theme::Theme;

const WIDTH: i32 = 40;
const HEIGHT: i32 = 31;

/// Draws a fish made of a diamond and a triangle, for a pet whose art is missing. It keeps the theme's own colours.
pub fn placeholder_sprite(theme: &Theme, translucent: bool) -> Sprite {
    let middle = HEIGHT / 2;
    let is_inside = |x: i32, y: i32| {
        let off_middle = (y - middle).abs();
        (x - (WIDTH - 1 - middle)).abs() + off_middle <= middle || (x >= 0 && x + off_middle <= 10)
    };
    let body_alpha = match &theme.ghost {
        Some(filter) if translucent => (u32::from(filter.opacity.min(100)) * 255 / 100) as u8,
        _ => 255,
    };
    let paint = |Color([red, green, blue]), alpha| Rgba([red, green, blue, alpha]);
    let image = RgbaImage::from_fn(WIDTH as u32, HEIGHT as u32, |x, y| {
        let x = x as i32;
        let y = y as i32;
        let is_edge = [(-1, 0), (1, 0), (0, -1), (0, 1)].iter().any(|(dx, dy)| !is_inside(x + dx, y + dy));
        let is_eye = (27..30).contains(&x) && (11..15).contains(&y);
        match is_inside(x, y) {
            true if is_edge || is_eye => paint(theme.colors.placeholder_edge, 255),
            true => paint(theme.colors.placeholder, body_alpha),
            false => Rgba([0; 4]),
        }
    });
    Sprite { image, offset: Point::new(-WIDTH / 2, -HEIGHT) }
}
