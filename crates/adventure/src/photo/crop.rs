//! Cuts out the part of a photograph that is used.

use base::geometry::Rect;
use image::{DynamicImage, RgbImage, imageops::FilterType};
use serde::{Deserialize, Serialize};

use super::{grid::PixelGrid, lab::Lab};

/// Chooses part of a photo, in terms that do not depend on the photo's size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Crop {
    /// The part lies at the left edge at 0, and at the right edge at 1. `y` does the same from top to bottom.
    pub x: f32,
    pub y: f32,
    /// At 1, the part is the largest that fits.
    pub zoom: f32,
}

impl Default for Crop {
    fn default() -> Self {
        Self { x: 0.5, y: 0.5, zoom: 1.0 }
    }
}

impl Crop {
    /// Returns the part in the photo's pixels. It has the proportions of `shape`, and is inside the photo whatever the
    /// figures are.
    pub fn rect(self, photo: [u32; 2], shape: [u32; 2]) -> Rect {
        let photo = photo.map(|side| side.max(1) as f32);
        let shape = shape.map(|side| side as f32);
        let scale = (photo[0] / shape[0]).min(photo[1] / shape[1]) / self.zoom.max(1.0);
        let [width, height] = [0, 1].map(|axis| (shape[axis] * scale).round().max(1.0).min(photo[axis]));
        let start = |share: f32, slack: f32| (share.clamp(0.0, 1.0) * slack).round() as i32;
        Rect::new(start(self.x, photo[0] - width), start(self.y, photo[1] - height), width as i32, height as i32)
    }

    /// Returns that part of the photo, resized to `shape`.
    pub(super) fn cut(self, photo: &RgbImage, shape: [u32; 2]) -> PixelGrid<Lab> {
        let Rect { x, y, width, height } = self.rect(photo.dimensions().into(), shape);
        let rows = photo.as_raw().chunks(3 * photo.width().max(1) as usize).skip(y as usize).take(height as usize);
        let rows: Vec<&[u8]> = rows.map(|row| &row[3 * x as usize..][..3 * width as usize]).collect();
        let part =
            RgbImage::from_raw(width as u32, height as u32, rows.concat()).unwrap_or_else(|| RgbImage::new(1, 1));
        let sized = DynamicImage::from(part).resize_exact(shape[0], shape[1], FilterType::CatmullRom).into_rgb8();
        let cells = sized.pixels().map(|pixel| Lab::from_rgb(pixel.0)).collect();
        PixelGrid { width: shape[0] as i32, height: shape[1] as i32, cells }
    }
}
