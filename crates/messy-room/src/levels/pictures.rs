//! A level's pictures. A room is shown even if some are missing or spoilt; `check` tells its author.

use std::collections::HashMap;

use base::{
    files::folder::{Folder, LONGEST_PICTURE_SIDE},
    locale::Message,
    msg,
    sprite::{Sprite, layers::frames_of},
};
use image::RgbaImage;

use crate::rules::{Level, looks};

pub const ROOM_SIZE: [u32; 2] = [432, 312];
/// These two have a frame for each mood.
pub const PORTRAIT: (&str, [u32; 2]) = ("portrait", [96, 96]);
pub const FIGURE: (&str, [u32; 2]) = ("figure", [40, 72]);

/// Each is read when it is first wanted.
pub struct Pictures {
    folder: Folder,
    is_night: bool,
    layers: HashMap<String, Vec<Sprite>>,
}

fn file_of(name: &str) -> String {
    format!("pictures/{name}.png")
}

/// Goes by the header. A file that has none is left to the decoder, which says what is wrong with it.
fn check_size(folder: &Folder, name: &str, [width, height]: [u32; 2]) -> Result<(), Message> {
    let file = file_of(name);
    match folder.picture_size(&file) {
        Some([wide, high]) if wide.max(high) > LONGEST_PICTURE_SIDE => {
            Err(msg!("pets-picture-too-big", file = folder.name_of(&file), limit = LONGEST_PICTURE_SIDE))
        }
        Some([wide, high]) if !wide.is_multiple_of(width) || ![height, 2 * height].contains(&high) => {
            Err(msg!("level-picture-size", file = folder.name_of(&file), width = width, height = height))
        }
        _ => Ok(()),
    }
}

fn read(folder: &Folder, name: &str, size: [u32; 2]) -> Result<RgbaImage, Message> {
    check_size(folder, name, size)?;
    let file = file_of(name);
    folder.picture(&file)?.ok_or_else(|| msg!("file-missing", file = folder.name_of(&file)))
}

/// The portrait or the figure, with as many moods as its author drew.
pub fn moods(folder: &Folder, (name, size): (&str, [u32; 2])) -> Option<RgbaImage> {
    read(folder, name, size).ok().filter(|sheet| sheet.height() == size[1])
}

impl Pictures {
    pub fn new(folder: Folder, is_night: bool) -> Self {
        Self { folder, is_night, layers: HashMap::new() }
    }

    pub fn is_night(&self) -> bool {
        self.is_night
    }

    /// A state with no picture of its own looks like the one before it. Empty if there is none at all.
    pub fn frames(&mut self, name: &str) -> &[Sprite] {
        if !self.layers.contains_key(name) {
            let mut plainer = std::iter::successors(Some(name), |name| Some(name.rsplit_once('+')?.0));
            let sheet = plainer.find_map(|name| read(&self.folder, name, ROOM_SIZE).ok());
            let frames = sheet.map(|sheet| frames_of(&sheet, ROOM_SIZE, self.is_night));
            self.layers.insert(name.to_owned(), frames.unwrap_or_default());
        }
        &self.layers[name]
    }
}

#[derive(Debug)]
pub struct Review {
    pub mistakes: Vec<Message>,
    /// The level plays without these.
    pub missing: Vec<String>,
}

pub fn review(level: &Level, folder: &Folder) -> Review {
    let scenery = looks::order(level).into_iter().filter(|name| !name.contains('+') && level.item(name).is_none());
    let states = level.room.items.iter().flat_map(|item| looks::pictures_of(level, item));
    let layers = scenery.chain(states).filter(|name| name != looks::SKY || level.room.layers.contains(name));
    let wanted = layers.map(|name| (name, ROOM_SIZE)).chain([PORTRAIT, FIGURE].map(|(name, size)| (name.into(), size)));
    let (found, missing): (Vec<_>, Vec<_>) = wanted.partition(|(name, _)| folder.has(&file_of(name)));
    let mut mistakes = Vec::from_iter(found.iter().filter_map(|(name, size)| check_size(folder, name, *size).err()));
    // Decoding is slow, and a refusal need not wait for it.
    if mistakes.is_empty() {
        mistakes.extend(found.iter().filter_map(|(name, size)| read(folder, name, *size).err()));
    }
    Review { mistakes, missing: missing.iter().map(|(name, _)| file_of(name)).collect() }
}
