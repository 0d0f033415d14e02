//! One warm pool in a cold room.

use super::{
    grid::Grid,
    palette::{Paint, Ramp},
    ruler::Place,
    things::{Kind, Thing},
};

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The width of the dither between two levels, in pixels.
const SEAM: f32 = 7.0;
/// How far from the flame levels 5, 4, 3 and 2 reach.
const REACHES: [f32; 4] = [32.0, 64.0, 100.0, 200.0];

pub fn lit(things: &Grid<Thing>, day: &Grid<Paint>, flame: Place) -> Grid<Paint> {
    let distance = |[x, y]: [f32; 2]| (x - flame.0 as f32).hypot((y - flame.1 as f32) * 1.1);
    let level = |distance: f32| 1 + REACHES.iter().filter(|&&reach| distance < reach).count() as u8;
    day.map(|x, y, paint| {
        let thing = things[(x, y)];
        let dither = (f32::from(BAYER[y as usize % 4][x as usize % 4]) / 15.0 - 0.5) * SEAM;
        let here = distance([x as f32, y as f32]) + dither;
        match (thing.kind, thing.ramp) {
            (Kind::Sky | Kind::Window, _) => paint,
            (Kind::Plant, _) => paint.lit(level(here).clamp(2, 4)),
            (Kind::Surface, Ramp::NIGHT) => paint.lit(level(here)),
            (Kind::Surface, Ramp::WOOD) => paint.lit((level(here) + 1).min(4)),
            // The night table turns blue to grey, and a blue quilt should still be known.
            (Kind::Surface, Ramp::BLUE) if level(here) > 2 => paint.lighter(),
            (_, Ramp::BLUE) => paint,
            (Kind::Surface, _) => paint.lit(level(here) + 1),
            // Bands of light across a small thing would hide its shape, so it gets one level.
            (Kind::Object, Ramp::NIGHT) => match level(distance(thing.middle)) {
                4.. => paint.lit(5),
                2.. => paint.darker(1),
                _ => paint.darker(2),
            },
            (Kind::Object, _) => match level(distance(thing.middle) * 0.8) {
                4.. => paint,
                level => paint.lit((level + 1).max(3)),
            },
        }
    })
}

/// What becomes of a colour that is lit already when the flame goes out.
pub fn put_out(paint: Paint) -> Paint {
    let colour = paint.lab();
    match Ramp::of(colour) {
        // The moon shines on, and so do the highlights that it makes.
        Ramp::NIGHT if colour.lightness > 0.85 => paint.darker(if colour.lightness > 0.95 { 1 } else { 2 }),
        Ramp::GREEN | Ramp::TEAL | Ramp::PURPLE => paint.lit(1),
        _ => Ramp::NIGHT.at(0.1 + 0.45 * colour.lightness),
    }
}
