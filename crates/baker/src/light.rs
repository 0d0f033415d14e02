//! Lights a picture for the night. Each pixel gets a light level, and a table turns that level and its day colour into
//! its night colour.

use std::path::Path;

use resvg::tiny_skia::Pixmap;

use crate::error::{ArtError, BakeError, BakeResult};
use crate::layer::{Lighting, Pixel, PixelLayer};
use crate::palette::{Palette, PaletteIndex};
use crate::text_file::read_text;

/// Light levels run from 0 to this.
pub const BRIGHTEST_LEVEL: u8 = 5;
/// This is the 4 by 4 matrix for ordered dithering.
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The dither spans at most this many light levels, which keeps a hard edge in the light from dithering across more
/// than one.
const STRONGEST_DITHER: f32 = 0.6;

/// Says what each palette colour becomes at each light level.
pub struct NightTable {
    levels: Vec<Vec<PaletteIndex>>,
}

impl NightTable {
    /// Reads one line a level, darkest first, with a colour for each of the palette's. A `|` only helps the reader.
    pub fn load(path: &Path, palette: &Palette) -> BakeResult<Self> {
        let mut levels = Vec::new();
        for (line, text) in (1..).zip(read_text(path)?.lines()) {
            let names = text.split_whitespace().filter(|&word| word != "|");
            let colours = names.map(|name| palette.find(name).map_err(|cause| BakeError::at_line(path, line, cause)));
            let colours = colours.collect::<BakeResult<Vec<_>>>()?;
            if colours.len() != palette.len() {
                return Err(BakeError::at_line(path, line, ArtError::ColourCount { expected: palette.len() }));
            }
            levels.push(colours);
        }
        if levels.len() != usize::from(BRIGHTEST_LEVEL) + 1 {
            return Err(BakeError::in_file(path, ArtError::LightLevelCount { brightest: BRIGHTEST_LEVEL }));
        }
        Ok(Self { levels })
    }

    /// Lights a scene by the red channel of `brightness`, with `seam` pixels of dither between levels.
    pub fn apply(&self, scene: &PixelLayer, brightness: &Pixmap, seam: f32) -> PixelLayer {
        scene.map(|x, y, pixel| {
            let level = match pixel.lighting {
                Lighting::Emissive | Lighting::Shadow => return Some(pixel),
                Lighting::Fixed(level) => level,
                Lighting::AtLeast(least) => dithered_level(brightness, x, y, seam).max(least),
            };
            Some(Pixel { colour: self.levels[usize::from(level)][usize::from(pixel.colour)], ..pixel })
        })
    }
}

/// Returns the light level at a pixel, dithered over `seam` pixels where two levels meet.
fn dithered_level(brightness: &Pixmap, x: i32, y: i32, seam: f32) -> u8 {
    let last_x = brightness.width() as i32 - 1;
    let last_y = brightness.height() as i32 - 1;
    let level = |x: i32, y: i32| {
        let sample = brightness.pixel(x.clamp(0, last_x) as u32, y.clamp(0, last_y) as u32);
        f32::from(sample.map_or(0, |sample| sample.red())) / 255.0 * f32::from(BRIGHTEST_LEVEL)
    };
    // Scaling the dither by the slope gives every seam the same width, however fast the light falls off.
    let across = level(x + 1, y) - level(x - 1, y);
    let down = level(x, y + 1) - level(x, y - 1);
    let slope = (across * across + down * down).sqrt() / 2.0;
    let offset = (f32::from(BAYER[y as usize % 4][x as usize % 4]) + 0.5) / 16.0 - 0.5;
    ((level(x, y) + offset * (slope * seam).min(STRONGEST_DITHER)).round() as u8).min(BRIGHTEST_LEVEL)
}
