//! Adds small drawings of ours to a photographed room.

use std::sync::LazyLock;

use super::{
    grid::{PixelGrid, PixelPos},
    palette::PaletteColor,
};

/// Each stamp has a square cell of this many pixels a side in the sheet.
pub const STAMP_SIZE: i32 = 64;

/// Names a small drawing that can be added to a room. The variants are in the order of `assets/art/photo/haunts.toml`.
#[derive(Clone, Copy)]
pub enum Stamp {
    Cobweb,
    Candles,
    Moon,
    SmallMoon,
    Bats,
    Eyes,
    Ghost,
    Bricks,
    Crack,
    Damask,
    Leaves,
    Star,
}

/// Holds the opaque pixels of each stamp, by their offsets from the middle of its cell.
static STAMP_PIXELS: LazyLock<Vec<Vec<(PixelPos, PaletteColor)>>> = LazyLock::new(|| {
    let sheet =
        image::load_from_memory(include_bytes!("../../../../assets/adventure/sheets/haunts.png")).unwrap_or_default();
    let mut stamps = vec![Vec::new(); (sheet.width() as i32 / STAMP_SIZE) as usize];
    for (x, y, pixel) in sheet.into_rgba8().enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0) {
        let [rgb @ .., _] = pixel.0;
        let x = x as i32;
        let y = y as i32;
        let place = (x % STAMP_SIZE - STAMP_SIZE / 2, y - STAMP_SIZE / 2);
        stamps[(x / STAMP_SIZE) as usize].push((place, PaletteColor::nearest(rgb)));
    }
    stamps
});

impl Stamp {
    /// Lists the stamp's pixels, with the middle of its cell at that position.
    pub fn pixels(self, (x, y): PixelPos) -> impl Iterator<Item = (PixelPos, PaletteColor)> {
        STAMP_PIXELS[self as usize].iter().map(move |&((dx, dy), paint)| ((x + dx, y + dy), paint))
    }

    /// Draws the stamp in its own colours, on the pixels that `allowed` accepts.
    pub fn draw(self, canvas: &mut PixelGrid<PaletteColor>, middle: PixelPos, allowed: impl Fn(PixelPos) -> bool) {
        for (place, paint) in self.pixels(middle) {
            if canvas.contains(place.0, place.1) && allowed(place) {
                canvas[place] = paint;
            }
        }
    }

    /// Uses the stamp as a stencil, whose shades darken `base`, or else what is there already.
    pub fn shade(
        self,
        canvas: &mut PixelGrid<PaletteColor>,
        middle: PixelPos,
        base: Option<PaletteColor>,
        allowed: impl Fn(PixelPos) -> bool,
    ) {
        for (place, paint) in self.pixels(middle) {
            if canvas.contains(place.0, place.1) && allowed(place) {
                let steps = [0.3, 0.8].into_iter().filter(|&limit| paint.lab().lightness < limit).count();
                canvas[place] = base.unwrap_or(canvas[place]).darker(steps as u8);
            }
        }
    }
}
