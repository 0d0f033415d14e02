//! What a pet can bring to the desktop: the fridge note, or a gift's parcel.

use image::{Rgba, RgbaImage, imageops};

use crate::{
    command::FridgeNote,
    content::adventure::{ICON, picture},
    geometry::Rect,
    theme::Color,
};

const SYMBOLS: [[i64; 2]; 4] = [[18, 64], [54, 64], [90, 64], [126, 64]];
const CLOSE_BOX_SIDE: u32 = 13;
/// These two belong to the picture, whatever the theme.
pub const INK: Color = Color([0x2b, 0x1d, 0x3a]);
const CLOSE_BOX_FACE: Color = Color([0xff, 0xff, 0xff]);

#[derive(PartialEq, Eq)]
pub enum Cargo {
    Note(FridgeNote),
    Parcel,
}

impl Cargo {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Note(_) => "PufferPet note",
            Self::Parcel => "PufferPet parcel",
        }
    }

    pub fn line(&self) -> &str {
        match self {
            Self::Note(note) => &note.line,
            Self::Parcel => "",
        }
    }

    pub fn size(&self) -> [i32; 2] {
        match self {
            Self::Note(_) => [176, 112],
            Self::Parcel => [68, 52],
        }
    }

    pub fn close_box(&self) -> Rect {
        let side = CLOSE_BOX_SIDE as i32;
        Rect::new(self.size()[0] - side - 3, 2, side, side)
    }

    pub fn draw(&self) -> RgbaImage {
        let [width, height] = self.size().map(|side| side as u32);
        let mut whole = RgbaImage::new(width, height);
        match self {
            Self::Parcel => imageops::overlay(&mut whole, &picture("shared/parcel"), 8, 4),
            Self::Note(note) => {
                imageops::overlay(&mut whole, &picture("shared/fridge_note"), 0, 0);
                for ((key, _), [x, y]) in note.symbols.iter().zip(SYMBOLS) {
                    let symbol = picture(&format!("icons/{key}"));
                    imageops::overlay(&mut whole, &*imageops::crop_imm(&symbol, 0, 0, ICON[0], ICON[1]), x, y);
                }
            }
        }
        let last = CLOSE_BOX_SIDE - 1;
        let close_box = RgbaImage::from_fn(last + 1, last + 1, |x, y| {
            let inset = x.min(y).min(last - x).min(last - y);
            let is_inked = inset == 0 || inset >= 3 && (x == y || x + y == last);
            let Color([red, green, blue]) = if is_inked { INK } else { CLOSE_BOX_FACE };
            Rgba([red, green, blue, u8::MAX])
        });
        imageops::overlay(&mut whole, &close_box, self.close_box().x.into(), self.close_box().y.into());
        whole
    }
}
