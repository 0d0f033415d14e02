//! Small drawings of ours that are added to a photographed room.

use std::sync::LazyLock;

use super::{grid::Grid, palette::Paint, ruler::Place};

pub const CELL: i32 = 64;

/// In the order of `assets/art/photo/haunts.toml`.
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

static PIXELS: LazyLock<Vec<Vec<(Place, Paint)>>> = LazyLock::new(|| {
    let sheet =
        image::load_from_memory(include_bytes!("../../../../assets/adventure/sheets/haunts.png")).unwrap_or_default();
    let mut stamps = vec![Vec::new(); (sheet.width() as i32 / CELL) as usize];
    for (x, y, pixel) in sheet.into_rgba8().enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0) {
        let [rgb @ .., _] = pixel.0;
        let x = x as i32;
        let y = y as i32;
        let place = (x % CELL - CELL / 2, y - CELL / 2);
        stamps[(x / CELL) as usize].push((place, Paint::nearest(rgb)));
    }
    stamps
});

impl Stamp {
    /// With the middle of its cell at that place.
    pub fn pixels(self, (x, y): Place) -> impl Iterator<Item = (Place, Paint)> {
        PIXELS[self as usize].iter().map(move |&((dx, dy), paint)| ((x + dx, y + dy), paint))
    }

    pub fn draw(self, canvas: &mut Grid<Paint>, middle: Place, allowed: impl Fn(Place) -> bool) {
        for (place, paint) in self.pixels(middle) {
            if canvas.contains(place.0, place.1) && allowed(place) {
                canvas[place] = paint;
            }
        }
    }

    /// Uses the stamp as a stencil, whose shades darken `base`, or else what is there already.
    pub fn shade(self, canvas: &mut Grid<Paint>, middle: Place, base: Option<Paint>, allowed: impl Fn(Place) -> bool) {
        for (place, paint) in self.pixels(middle) {
            if canvas.contains(place.0, place.1) && allowed(place) {
                let steps = [0.3, 0.8].into_iter().filter(|&limit| paint.lab().lightness < limit).count();
                canvas[place] = base.unwrap_or(canvas[place]).darker(steps as u8);
            }
        }
    }
}
