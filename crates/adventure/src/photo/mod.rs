//! Turns a photograph into pixel art in our palette.

mod crop;
mod develop;
mod drawing;
mod grid;
mod haunt;
mod lab;
mod light;
mod lines;
mod palette;
mod portrait;
mod ruler;
mod shapes;
mod sky;
mod stamp;
#[cfg(test)]
mod tests;
mod things;

use std::collections::HashMap;

use drawing::Drawing;
use grid::Grid;
use image::{RgbImage, Rgba, RgbaImage};
use palette::Paint;

pub use crop::Crop;

pub const ROOM: [u32; 2] = [480, 270];
pub const PORTRAIT: [u32; 2] = [96, 96];

/// A haunted backdrop for a scene.
pub fn room(photo: &RgbImage, crop: Crop) -> RgbaImage {
    picture(&haunt::haunted(Drawing::of_room(&crop.cut(photo, ROOM))))
}

/// The same room with its fire out.
pub fn darkened(room: &RgbaImage) -> RgbaImage {
    let mut dark = room.clone();
    let mut known = HashMap::new();
    for Rgba([rgb @ .., _]) in dark.pixels_mut() {
        *rgb = *known.entry(*rgb).or_insert_with(|| light::put_out(Paint::nearest(*rgb)).rgb());
    }
    dark
}

/// A face or a present, in day colours.
pub fn portrait(photo: &RgbImage, crop: Crop) -> RgbaImage {
    picture(&portrait::drawn(&crop.cut(photo, PORTRAIT)))
}

fn picture(paints: &Grid<Paint>) -> RgbaImage {
    RgbaImage::from_fn(paints.width as u32, paints.height as u32, |x, y| {
        let [red, green, blue] = paints[(x as i32, y as i32)].rgb();
        Rgba([red, green, blue, 255])
    })
}
