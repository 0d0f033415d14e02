//! Night light: a level for each pixel, and one table from level and day colour to night colour.

use std::path::Path;

use resvg::tiny_skia::Pixmap;

use crate::error::{Error, Result, read_text};
use crate::layer::{Layer, Lighting, Pixel};
use crate::palette::{Colour, Palette};

pub const BRIGHTEST: u8 = 5;
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// In levels. Keeps a hard edge in the light from dithering across more than one.
const STRONGEST_DITHER: f32 = 0.6;

pub struct NightTable {
    levels: Vec<Vec<Colour>>,
}

impl NightTable {
    /// Reads one line a level, darkest first, with a colour for each of the palette's. Bars are for the eye.
    pub fn load(path: &Path, palette: &Palette) -> Result<Self> {
        let mut levels = Vec::new();
        for (line, text) in (1..).zip(read_text(path)?.lines()) {
            let names = text.split_whitespace().filter(|&word| word != "|");
            let colours = names.map(|name| palette.find(name).map_err(|message| Error::at_line(path, line, message)));
            let colours = colours.collect::<Result<Vec<_>>>()?;
            if colours.len() != palette.len() {
                return Err(Error::at_line(path, line, format!("expected {} colours", palette.len())));
            }
            levels.push(colours);
        }
        if levels.len() != usize::from(BRIGHTEST) + 1 {
            return Err(Error::in_file(path, format!("expected a line for each level from 0 to {BRIGHTEST}")));
        }
        Ok(Self { levels })
    }

    /// Lights a scene by the red channel of `brightness`, with `seam` pixels of dither between levels.
    pub fn apply(&self, scene: &Layer, brightness: &Pixmap, seam: f32) -> Layer {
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

fn dithered_level(brightness: &Pixmap, x: i32, y: i32, seam: f32) -> u8 {
    let last_x = brightness.width() as i32 - 1;
    let last_y = brightness.height() as i32 - 1;
    let level = |x: i32, y: i32| {
        let sample = brightness.pixel(x.clamp(0, last_x) as u32, y.clamp(0, last_y) as u32);
        f32::from(sample.map_or(0, |sample| sample.red())) / 255.0 * f32::from(BRIGHTEST)
    };
    // Scaling the dither by the slope gives every seam the same width, however fast the light falls off.
    let across = level(x + 1, y) - level(x - 1, y);
    let down = level(x, y + 1) - level(x, y - 1);
    let slope = (across * across + down * down).sqrt() / 2.0;
    let offset = (f32::from(BAYER[y as usize % 4][x as usize % 4]) + 0.5) / 16.0 - 0.5;
    ((level(x, y) + offset * (slope * seam).min(STRONGEST_DITHER)).round() as u8).min(BRIGHTEST)
}
