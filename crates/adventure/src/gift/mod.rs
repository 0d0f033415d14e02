//! The adventure as a present: what its giver chose, and the one file that holds it.

mod edition;
mod note;
mod placing;
mod plan;
mod reading;
mod spelling;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    io::{Cursor, Write},
};

use base::{locale::Message, msg};
use image::{ImageFormat, RgbaImage};
use zip::{ZipWriter, write::SimpleFileOptions};

pub use self::{
    edition::Edition,
    note::fridge_note_page,
    placing::{Fault, Misplaced},
    plan::{LONGEST_NAME, LONGEST_TEXT, MOST_GATE_CODES, Occasion, Plan, Present, Pronouns},
    reading::{Rigour, giver_of, holds_gift, sources_of},
};
use crate::{
    rules::Story,
    story::{PORTRAIT, VIEW},
};

pub const ENDING: &str = "puffergift";
/// The speakers whose portraits can be chosen.
pub const PEOPLE: [&str; 2] = ["player", "giver"];
pub const PLAN_FILE: &str = "gift.toml";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gift {
    pub plan: Plan,
    /// Made from photos. Each is known by its room, its person or its present.
    pub pictures: BTreeMap<String, RgbaImage>,
}

/// Each picture that a gift can have, and its size.
pub fn picture_sizes(story: &Story) -> BTreeMap<String, [u32; 2]> {
    let rooms = story.rooms().map(|room| (story[room].id.clone(), VIEW));
    let small = PEOPLE.map(String::from).into_iter().chain(story.gifts().map(|gift| story[gift].id.clone()));
    rooms.chain(small.map(|key| (key, PORTRAIT))).collect()
}

fn picture_file(key: &str) -> String {
    format!("pictures/{key}.png")
}

impl Gift {
    /// The pictures are encoded afresh, so nothing but their pixels goes in. Nor does any date.
    pub fn to_zip(&self) -> Result<Vec<u8>, Message> {
        let write = || -> Result<Vec<u8>, Box<dyn std::error::Error>> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            let options = SimpleFileOptions::default();
            zip.start_file(PLAN_FILE, options)?;
            zip.write_all(toml::to_string(&self.plan)?.as_bytes())?;
            for (key, picture) in &self.pictures {
                let mut png = Cursor::new(Vec::new());
                picture.write_to(&mut png, ImageFormat::Png)?;
                zip.start_file(picture_file(key), options)?;
                zip.write_all(png.get_ref())?;
            }
            Ok(zip.finish()?.into_inner())
        };
        write().map_err(|error| msg!("file-unwritable", file = PLAN_FILE, cause = error))
    }
}
