//! A level's pictures. A room is shown even if some are missing or spoilt; `check` tells its author.

use std::collections::HashMap;

use image::RgbaImage;

use crate::{
    content::{folder::Folder, layers::frames_of},
    locale::{Message, msg},
    room::{Level, looks},
    sprite::Sprite,
};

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

fn read(folder: &Folder, name: &str, [width, height]: [u32; 2]) -> Result<RgbaImage, Message> {
    let file = file_of(name);
    let image = folder.picture(&file)?.ok_or_else(|| msg!("file-missing", file = folder.name_of(&file)))?;
    let fits = image.width().is_multiple_of(width) && [height, 2 * height].contains(&image.height());
    let misfit = || msg!("level-picture-size", file = folder.name_of(&file), width = width, height = height);
    if fits { Ok(image) } else { Err(misfit()) }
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

#[derive(Debug, Default)]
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
    let mut review = Review::default();
    for (name, size) in wanted {
        if folder.read(&file_of(&name), u32::MAX.into()).is_ok_and(|bytes| bytes.is_none()) {
            review.missing.push(file_of(&name));
        } else {
            review.mistakes.extend(read(folder, &name, size).err());
        }
    }
    review
}
