//! Lights a room by night, with one warm pool of candlelight in cold moonlight.

use super::{
    grid::{PixelGrid, PixelPos},
    palette::{PaletteColor, Ramp},
    regions::{RegionKind, RoomRegion},
};

/// This is the 4 by 4 Bayer matrix for ordered dithering.
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The dither between two levels of light is this many pixels wide.
const DITHER_WIDTH: f32 = 7.0;
/// Light levels 5, 4, 3 and 2 reach this many pixels from the flame.
const LIGHT_RADII: [f32; 4] = [32.0, 64.0, 100.0, 200.0];

/// Turns day colours into night ones, by each pixel's distance from the flame.
pub fn lit(regions: &PixelGrid<RoomRegion>, day: &PixelGrid<PaletteColor>, flame: PixelPos) -> PixelGrid<PaletteColor> {
    let distance = |[x, y]: [f32; 2]| (x - flame.0 as f32).hypot((y - flame.1 as f32) * 1.1);
    let level = |distance: f32| 1 + LIGHT_RADII.iter().filter(|&&reach| distance < reach).count() as u8;
    day.map(|x, y, paint| {
        let region = regions[(x, y)];
        let dither = (f32::from(BAYER[y as usize % 4][x as usize % 4]) / 15.0 - 0.5) * DITHER_WIDTH;
        let here = distance([x as f32, y as f32]) + dither;
        match (region.kind, region.ramp) {
            (RegionKind::Sky | RegionKind::Window, _) => paint,
            (RegionKind::Plant, _) => paint.lit(level(here).clamp(2, 4)),
            (RegionKind::Surface, Ramp::NIGHT) => paint.lit(level(here)),
            (RegionKind::Surface, Ramp::WOOD) => paint.lit((level(here) + 1).min(4)),
            // The night table turns blue to grey, and a blue quilt should still be known.
            (RegionKind::Surface, Ramp::BLUE) if level(here) > 2 => paint.lighter(),
            (_, Ramp::BLUE) => paint,
            (RegionKind::Surface, _) => paint.lit(level(here) + 1),
            // Bands of light across a small thing would hide its shape, so it gets one level.
            (RegionKind::Object, Ramp::NIGHT) => match level(distance(region.middle)) {
                4.. => paint.lit(5),
                2.. => paint.darker(1),
                _ => paint.darker(2),
            },
            (RegionKind::Object, _) => match level(distance(region.middle) * 0.8) {
                4.. => paint,
                level => paint.lit((level + 1).max(3)),
            },
        }
    })
}

/// Returns what a colour that is already lit becomes when the flame goes out.
pub fn without_firelight(paint: PaletteColor) -> PaletteColor {
    let colour = paint.lab();
    match Ramp::of(colour) {
        // The moon shines on, and so do the highlights that it makes.
        Ramp::NIGHT if colour.lightness > 0.85 => paint.darker(if colour.lightness > 0.95 { 1 } else { 2 }),
        Ramp::GREEN | Ramp::TEAL | Ramp::PURPLE => paint.lit(1),
        _ => Ramp::NIGHT.shade_at(0.1 + 0.45 * colour.lightness),
    }
}
