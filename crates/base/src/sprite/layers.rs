//! Cuts up sheets of whole-scene layers, which have a column for each frame and perhaps a second row for the night.

use image::RgbaImage;

use crate::{
    geometry::{Point, Rect},
    sprite::Sprite,
};

/// Cuts a sheet into its frames, each placed from the scene's top-left corner. For the night, a sheet with no second
/// row gets its first row tinted.
pub fn cut_frames(sheet: &RgbaImage, [width, height]: [u32; 2], is_night: bool) -> Vec<Sprite> {
    let has_night = sheet.height() >= 2 * height;
    let top = if is_night && has_night { height } else { 0 };
    let cells = (0..sheet.width() / width).map(|column| [column * width, top, width, height].map(|side| side as i32));
    let frames = cells.map(|cell| Sprite::cut_from(sheet, Rect::from(cell), Point::default()));
    frames.map(|frame| if is_night && !has_night { frame.moonlit() } else { frame }).collect()
}
