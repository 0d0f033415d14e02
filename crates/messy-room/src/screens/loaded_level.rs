//! Keeps a level together with the folder of its pictures, as every screen needs both.

use base::files::folder::ContentFolder;

use crate::{
    levels::{LevelError, LevelSource},
    rules::RoomLevel,
};

/// Holds a level that has been read, and the folder from which its pictures come.
#[derive(Clone)]
pub struct LoadedLevel {
    pub level: RoomLevel,
    pub folder: ContentFolder,
}

impl LoadedLevel {
    pub fn load(source: &LevelSource) -> Result<Self, LevelError> {
        let level = source.load()?;
        Ok(Self { level, folder: source.folder.clone() })
    }
}
