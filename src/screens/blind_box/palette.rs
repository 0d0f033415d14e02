//! Gives the box and its stage the theme's colours. `key.png` lists the colours of the art that stand for them.

use std::collections::HashMap;

use base::color::Color;
use image::{Rgba, RgbaImage};
use kit::theme::Colors;

use crate::content::picture;

/// Maps the colours in the blind box's art to the theme's.
pub struct StagePalette {
    swaps: HashMap<Rgba<u8>, Rgba<u8>>,
    pub darkest: Color,
    pub lightest: Color,
    pub gold: Color,
}

impl StagePalette {
    pub fn new(colors: &Colors) -> Self {
        // They are sorted by lightness, since a dark theme's face is darker than its shadow.
        let mut bevel = [colors.dark, colors.shadow, colors.face, colors.light, colors.highlight];
        bevel.sort_by(|a, b| a.luminance().total_cmp(&b.luminance()));
        let [darkest, dark, middle, light, lightest] = bevel;
        let tones =
            [darkest, darkest.mixed_with(dark, 0.6), dark, dark.mixed_with(middle, 0.5), middle, light, lightest];
        let ramp = |base: Color| {
            [base.mixed_with(darkest, 0.45), base, base.mixed_with(lightest, 0.25), base.mixed_with(lightest, 0.55)]
        };
        let solid = tones.into_iter().chain(ramp(colors.accent)).chain(ramp(colors.second_accent)).chain([colors.text]);
        let veils = [(lightest, 200), (colors.highlight, 110), (colors.highlight, 50), (darkest, 90)];
        let inks = solid.map(|color| (color, u8::MAX)).chain(veils);

        let key = picture("key");
        let swaps =
            key.pixels().copied().zip(inks.map(|(Color([red, green, blue]), alpha)| Rgba([red, green, blue, alpha])));
        let gold = key.pixels().next_back().map_or(lightest, |pixel| Color([pixel[0], pixel[1], pixel[2]]));
        Self { swaps: swaps.collect(), darkest, lightest, gold }
    }

    /// Loads a picture and gives it the theme's colours.
    pub fn picture(&self, name: &str) -> RgbaImage {
        let mut image = picture(name);
        for pixel in image.pixels_mut().filter(|pixel| pixel[3] > 0) {
            *pixel = *self.swaps.get(pixel).unwrap_or(pixel);
        }
        image
    }
}
