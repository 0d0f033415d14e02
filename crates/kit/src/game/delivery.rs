//! Describes a picture that a pet carries onto the desktop for a game.

use base::{color::Color, geometry::Rect};
use image::RgbaImage;
use serde::{Deserialize, Serialize};

/// A delivery is a picture that a game asks a pet to carry onto the desktop, with what the pet says about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delivery {
    /// The game takes it away again by this name.
    pub name: String,
    pub window_title: String,
    /// The host adds a close box at its top right.
    pub picture: DeliveryPicture,
    pub caption: Option<DeliveryCaption>,
    /// The pet says this once the picture is in place.
    pub words: String,
    pub offer: Option<DeliveryOffer>,
}

/// A caption is written on a delivery's picture, in up to two lines within `area`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeliveryCaption {
    pub text: String,
    pub area: Rect,
    pub ink: Color,
}

/// Names a window that a click on the picture opens. A button with `label`, under the pet's words, opens it too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeliveryOffer {
    pub window: String,
    pub label: String,
}

/// Holds a picture in a form that can be sent between processes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeliveryPicture {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl DeliveryPicture {
    pub fn size(&self) -> [i32; 2] {
        [self.width as i32, self.height as i32]
    }

    /// Returns an empty image if there are too few pixels for the size.
    pub fn to_image(&self) -> RgbaImage {
        RgbaImage::from_raw(self.width, self.height, self.rgba.clone()).unwrap_or_default()
    }
}

impl From<RgbaImage> for DeliveryPicture {
    fn from(image: RgbaImage) -> Self {
        Self { width: image.width(), height: image.height(), rgba: image.into_raw() }
    }
}
