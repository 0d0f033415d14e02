//! Named colours in ramps, and steps along them.

use std::path::Path;

use crate::error::{Error, Result, read_text};
use base::oklab::oklab;

/// An index into the palette.
pub type Colour = u8;

/// Ramps that end so pale that one more step up is white.
const RAMPS_ENDING_IN_WHITE: &str = "nwfsb";
const WHITE: &str = "n8";

struct Swatch {
    name: String,
    rgb: [u8; 3],
    oklab: [f32; 3],
    darker: Colour,
    lighter: Colour,
}

pub struct Palette {
    swatches: Vec<Swatch>,
}

impl Palette {
    /// Reads one ramp a line: its letter, the colour below its darkest, then hex colours from dark to light.
    pub fn load(path: &Path) -> Result<Self> {
        let mut swatches = Vec::new();
        let mut neighbours = Vec::new();
        for (line, text) in (1..).zip(read_text(path)?.lines()) {
            let words: Vec<_> = text.split_whitespace().collect();
            let [ramp, below, shades @ ..] = words.as_slice() else {
                return Err(Error::at_line(path, line, "expected a ramp letter, the colour below it and its shades"));
            };
            for (index, hex) in shades.iter().enumerate() {
                let rgb = parse_hex(hex).ok_or_else(|| Error::at_line(path, line, format!("bad colour `{hex}`")))?;
                let name = format!("{ramp}{index}");
                let darker = if index == 0 { below.to_string() } else { format!("{ramp}{}", index - 1) };
                let lighter = if index + 1 < shades.len() {
                    format!("{ramp}{}", index + 1)
                } else if RAMPS_ENDING_IN_WHITE.contains(ramp) {
                    WHITE.to_owned()
                } else {
                    name.clone()
                };
                neighbours.push((line, darker, lighter));
                swatches.push(Swatch { name, rgb, oklab: oklab(rgb), darker: 0, lighter: 0 });
            }
        }
        if !(1..=usize::from(Colour::MAX)).contains(&swatches.len()) {
            return Err(Error::in_file(path, "a palette has 1 to 255 colours"));
        }
        let mut palette = Self { swatches };
        for (index, (line, darker, lighter)) in neighbours.iter().enumerate() {
            let find = |name| palette.find(name).map_err(|message| Error::at_line(path, *line, message));
            (palette.swatches[index].darker, palette.swatches[index].lighter) = (find(darker)?, find(lighter)?);
        }
        Ok(palette)
    }

    pub fn len(&self) -> usize {
        self.swatches.len()
    }

    pub fn find(&self, name: &str) -> std::result::Result<Colour, String> {
        let index = self.swatches.iter().position(|swatch| swatch.name == name);
        index.map(|index| index as Colour).ok_or_else(|| format!("no colour `{name}` in the palette"))
    }

    /// The colour of see-through shadows, which lean purple.
    pub fn shadow(&self) -> Colour {
        self.nearest([0x2e, 0x1a, 0x2b])
    }

    pub fn rgb(&self, colour: Colour) -> [u8; 3] {
        self.swatches[usize::from(colour)].rgb
    }

    /// Moves along the ramp: lighter for positive steps, darker for negative ones.
    pub fn step(&self, mut colour: Colour, mut steps: i32) -> Colour {
        while steps != 0 {
            let swatch = &self.swatches[usize::from(colour)];
            colour = if steps > 0 { swatch.lighter } else { swatch.darker };
            steps -= steps.signum();
        }
        colour
    }

    pub fn nearest(&self, rgb: [u8; 3]) -> Colour {
        let target = oklab(rgb);
        let distance = |swatch: &Swatch| swatch.oklab.iter().zip(target).map(|(a, b)| (a - b) * (a - b)).sum::<f32>();
        let nearest = self.swatches.iter().map(distance).enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.map_or(0, |(index, _)| index as Colour)
    }
}

fn parse_hex(hex: &str) -> Option<[u8; 3]> {
    let [_, red, green, blue] = u32::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 6)?.to_be_bytes();
    Some([red, green, blue])
}
