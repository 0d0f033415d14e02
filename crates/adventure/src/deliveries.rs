//! What the pet brings to the desktop for the adventure: the fridge note, and a gift's parcel.

use std::path::Path;

use base::{color::Color, geometry::Rect, locale::Locale, msg};
use image::{RgbaImage, imageops};
use kit::game::{Caption, Delivery, DeliveryOffer};

use crate::{
    gift::giver_of,
    received::{self, GiftId},
    story::{ICON, Text, picture},
};

pub const ADVENTURE_WINDOW: &str = "adventure";

const SYMBOL_CORNERS: [[i64; 2]; 4] = [[18, 64], [54, 64], [90, 64], [126, 64]];
const NOTE_WRITING: Rect = Rect::from_edges(16, 30, 160, 58);
/// It belongs to the picture, whatever the theme.
const NOTE_INK: Color = Color([0x2b, 0x1d, 0x3a]);

/// Each story's note has a name of its own, since another story's would show the wrong code.
pub fn note_name(story: Option<GiftId>) -> String {
    format!("note {}", received::save_file(story))
}

/// `code` holds the keys of the safe's symbols.
pub fn fridge_note(story: Option<GiftId>, code: &[String], text: &Text, locale: &Locale) -> Delivery {
    let mut paper = RgbaImage::new(176, 112);
    imageops::overlay(&mut paper, &picture("shared/fridge_note"), 0, 0);
    for (key, [x, y]) in code.iter().zip(SYMBOL_CORNERS) {
        let symbol = picture(&format!("icons/{key}"));
        imageops::overlay(&mut paper, &*imageops::crop_imm(&symbol, 0, 0, ICON[0], ICON[1]), x, y);
    }
    let names: Vec<String> = code.iter().map(|key| text.symbol(key)).collect();
    Delivery {
        name: note_name(story),
        window_title: "PufferPet note".to_owned(),
        picture: paper.into(),
        caption: Some(Caption { text: text.get("fridge_note"), area: NOTE_WRITING, ink: NOTE_INK }),
        words: locale.say(&msg!("adventure-note-brought", symbols = names.join(", "))),
        offer: None,
    }
}

fn parcel_name(gift: GiftId) -> String {
    format!("parcel {}", received::save_file(Some(gift)))
}

fn unopened_gifts(data_folder: &Path) -> impl Iterator<Item = GiftId> {
    received::stories(data_folder).into_iter().flatten().filter(|&gift| !received::is_begun(data_folder, gift))
}

/// Names the parcel of each gift that has not been begun.
pub fn waiting_parcels(data_folder: &Path) -> Vec<String> {
    unopened_gifts(data_folder).map(parcel_name).collect()
}

pub fn parcel(name: &str, data_folder: &Path, locale: &Locale) -> Option<Delivery> {
    let gift = unopened_gifts(data_folder).find(|&gift| parcel_name(gift) == name)?;
    let mut whole = RgbaImage::new(68, 52);
    imageops::overlay(&mut whole, &picture("shared/parcel"), 8, 4);
    Some(Delivery {
        name: name.to_owned(),
        window_title: "PufferPet parcel".to_owned(),
        picture: whole.into(),
        caption: None,
        words: locale.say(&msg!("gift-parcel", giver = giver_of(&gift.file_in(data_folder)))),
        offer: Some(DeliveryOffer { window: ADVENTURE_WINDOW.to_owned(), label: locale.text("gift-open-parcel") }),
    })
}
