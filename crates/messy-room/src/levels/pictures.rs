//! Reads a level's pictures. A room is shown even if some are missing or damaged; `check` tells its author.

use std::collections::HashMap;

use base::{
    files::folder::{ContentFolder, MAX_PICTURE_SIDE},
    sprite::{Sprite, layers::cut_frames},
};
use image::RgbaImage;

use super::error::LevelFileError;
use crate::rules::{RoomLevel, picture_layers};

/// Every frame of every layer of a room has this width and height in pixels.
pub const ROOM_SIZE: [u32; 2] = [432, 312];
/// The portrait and the figure each have a file name and a frame size, and hold a frame for each mood.
pub const PORTRAIT: (&str, [u32; 2]) = ("portrait", [96, 96]);
pub const FIGURE: (&str, [u32; 2]) = ("figure", [40, 72]);

/// Caches the layers of one room, by day or by night. Each is read when it is first wanted.
pub struct RoomPictures {
    folder: ContentFolder,
    is_night: bool,
    layers: HashMap<String, Vec<Sprite>>,
}

fn picture_path(name: &str) -> String {
    format!("pictures/{name}.png")
}

/// Checks from the PNG's header that it holds whole frames, in one row or two. A file with no header is left to the
/// decoder, which says what is wrong with it.
fn check_size(folder: &ContentFolder, name: &str, [width, height]: [u32; 2]) -> Result<(), LevelFileError> {
    let file = picture_path(name);
    match folder.picture_size(&file) {
        Some([wide, high]) if wide.max(high) > MAX_PICTURE_SIDE => {
            Err(LevelFileError::PictureTooLarge { file: folder.display_path(&file) })
        }
        Some([wide, high]) if !wide.is_multiple_of(width) || ![height, 2 * height].contains(&high) => {
            Err(LevelFileError::WrongFrameSize { file: folder.display_path(&file), width, height })
        }
        _ => Ok(()),
    }
}

fn read_picture(folder: &ContentFolder, name: &str, size: [u32; 2]) -> Result<RgbaImage, LevelFileError> {
    check_size(folder, name, size)?;
    let file = picture_path(name);
    let picture = folder.picture(&file).map_err(LevelFileError::Unreadable)?;
    picture.ok_or_else(|| LevelFileError::Missing { file: folder.display_path(&file) })
}

/// Reads the portrait or the figure, with as many moods as its author drew. Returns `None` if it is missing or
/// unusable.
pub fn read_mood_sheet(folder: &ContentFolder, (name, size): (&str, [u32; 2])) -> Option<RgbaImage> {
    read_picture(folder, name, size).ok().filter(|sheet| sheet.height() == size[1])
}

impl RoomPictures {
    pub fn new(folder: ContentFolder, is_night: bool) -> Self {
        Self { folder, is_night, layers: HashMap::new() }
    }

    pub fn is_night(&self) -> bool {
        self.is_night
    }

    /// Returns the frames of a layer, or none if it has no picture. A state with no picture of its own, such as
    /// `desk+clean`, looks like the one before it.
    pub fn frames(&mut self, name: &str) -> &[Sprite] {
        if !self.layers.contains_key(name) {
            let mut plainer = std::iter::successors(Some(name), |name| Some(name.rsplit_once('+')?.0));
            let sheet = plainer.find_map(|name| read_picture(&self.folder, name, ROOM_SIZE).ok());
            let frames = sheet.map(|sheet| cut_frames(&sheet, ROOM_SIZE, self.is_night));
            self.layers.insert(name.to_owned(), frames.unwrap_or_default());
        }
        &self.layers[name]
    }
}

/// Lists the pictures of a level that are unusable, and those that are missing.
#[derive(Debug)]
pub struct RoomPictureReport {
    pub mistakes: Vec<LevelFileError>,
    /// The level can be played without these files.
    pub missing: Vec<String>,
}

/// Checks every picture that the level can show.
pub fn check_all(level: &RoomLevel, folder: &ContentFolder) -> RoomPictureReport {
    let scenery =
        picture_layers::layer_order(level).into_iter().filter(|name| !name.contains('+') && level.item(name).is_none());
    let states = level.room.items.iter().flat_map(|item| picture_layers::pictures_of(level, item));
    let layers = scenery.chain(states).filter(|name| name != picture_layers::SKY || level.room.layers.contains(name));
    let wanted = layers.map(|name| (name, ROOM_SIZE)).chain([PORTRAIT, FIGURE].map(|(name, size)| (name.into(), size)));
    let (found, missing): (Vec<_>, Vec<_>) = wanted.partition(|(name, _)| folder.has(&picture_path(name)));
    let mut mistakes = Vec::from_iter(found.iter().filter_map(|(name, size)| check_size(folder, name, *size).err()));
    // Decoding is slow, and a refusal need not wait for it.
    if mistakes.is_empty() {
        mistakes.extend(found.iter().filter_map(|(name, size)| read_picture(folder, name, *size).err()));
    }
    RoomPictureReport { mistakes, missing: missing.iter().map(|(name, _)| picture_path(name)).collect() }
}
