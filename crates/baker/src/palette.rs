//! Reads the palette, whose colours are arranged in ramps from dark to light, and steps along those ramps.

use std::path::Path;

use crate::error::{ArtError, BakeError, BakeResult};
use crate::text_file::read_text;
use base::oklab::oklab;

/// A colour is stored as its index in the palette.
pub type PaletteIndex = u8;

/// The ramps with these letters end so pale that one more step up is white.
const RAMPS_ENDING_IN_WHITE: &str = "nwfsb";
const WHITE: &str = "n8";

/// Holds one colour of the palette, with its darker and lighter neighbours.
struct RampColour {
    name: String,
    rgb: [u8; 3],
    oklab: [f32; 3],
    darker: PaletteIndex,
    lighter: PaletteIndex,
}

/// Holds every colour that the art may use. Each is named by its ramp's letter and its shade, as in `w3`.
pub struct Palette {
    entries: Vec<RampColour>,
}

impl Palette {
    /// Reads one ramp a line: its letter, the colour below its darkest, then hex colours from dark to light.
    pub fn load(path: &Path) -> BakeResult<Self> {
        let mut entries = Vec::new();
        let mut neighbours = Vec::new();
        for (line, text) in (1..).zip(read_text(path)?.lines()) {
            let words: Vec<_> = text.split_whitespace().collect();
            let [ramp, below, shades @ ..] = words.as_slice() else {
                return Err(BakeError::at_line(path, line, ArtError::MalformedRamp));
            };
            for (index, hex) in shades.iter().enumerate() {
                let rgb = parse_hex(hex)
                    .ok_or_else(|| BakeError::at_line(path, line, ArtError::MalformedHex(hex.to_string())))?;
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
                entries.push(RampColour { name, rgb, oklab: oklab(rgb), darker: 0, lighter: 0 });
            }
        }
        if !(1..=usize::from(PaletteIndex::MAX)).contains(&entries.len()) {
            return Err(BakeError::in_file(path, ArtError::PaletteSize));
        }
        let mut palette = Self { entries };
        for (index, (line, darker, lighter)) in neighbours.iter().enumerate() {
            let find = |name| palette.find(name).map_err(|cause| BakeError::at_line(path, *line, cause));
            let darker = find(darker)?;
            let lighter = find(lighter)?;
            palette.entries[index].darker = darker;
            palette.entries[index].lighter = lighter;
        }
        Ok(palette)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn find(&self, name: &str) -> Result<PaletteIndex, ArtError> {
        let index = self.entries.iter().position(|entry| entry.name == name);
        index.map(|index| index as PaletteIndex).ok_or_else(|| ArtError::UnknownColour(name.to_owned()))
    }

    /// Returns the colour of see-through shadows, which lean purple.
    pub fn shadow(&self) -> PaletteIndex {
        self.nearest([0x2e, 0x1a, 0x2b])
    }

    pub fn rgb(&self, colour: PaletteIndex) -> [u8; 3] {
        self.entries[usize::from(colour)].rgb
    }

    /// Moves along the ramp: lighter for positive steps, darker for negative ones.
    pub fn step(&self, mut colour: PaletteIndex, mut steps: i32) -> PaletteIndex {
        while steps != 0 {
            let entry = &self.entries[usize::from(colour)];
            colour = if steps > 0 { entry.lighter } else { entry.darker };
            steps -= steps.signum();
        }
        colour
    }

    /// Returns the palette colour that looks most like `rgb`, by distance in the Oklab colour space.
    pub fn nearest(&self, rgb: [u8; 3]) -> PaletteIndex {
        let target = oklab(rgb);
        let distance = |entry: &RampColour| entry.oklab.iter().zip(target).map(|(a, b)| (a - b) * (a - b)).sum::<f32>();
        let nearest = self.entries.iter().map(distance).enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.map_or(0, |(index, _)| index as PaletteIndex)
    }
}

fn parse_hex(hex: &str) -> Option<[u8; 3]> {
    let [_, red, green, blue] = u32::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 6)?.to_be_bytes();
    Some([red, green, blue])
}
