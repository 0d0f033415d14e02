//! Messy Room's levels: ours, and those in the user's folder.

mod mistakes;
pub mod pictures;
#[cfg(test)]
mod tests;

use std::{convert::identity, path::Path, sync::LazyLock};

use base::{
    files::{
        bundle::{composed, folded},
        folder::Folder,
        text_file::{SMALL_FILE, TomlFile, decode},
    },
    locale::Message,
    msg,
};
use serde::Deserialize;

use crate::{
    content::ASSETS,
    rules::{Level, Rulebook},
};

const LEVEL_FORMAT: u32 = 1;
/// The user's own levels are in this folder of the data folder.
pub const OWN_LEVELS_FOLDER: &str = "rooms";
pub const ROOM_FILE: &str = "room.toml";
pub const MAN_FILE: &str = "man.toml";

pub fn rulebook() -> &'static Rulebook {
    static RULEBOOK: LazyLock<Rulebook> = LazyLock::new(|| Rulebook {
        traits: toml::from_str(include_str!("../../../../assets/messy-room/rooms/traits.toml"))
            .expect("the tests read the traits"),
        ..toml::from_str(include_str!("../../../../assets/messy-room/rooms/interactions.toml"))
            .expect("the tests read the actions")
    });
    &RULEBOOK
}

/// Where a level is, before it is read.
#[derive(Clone, Debug)]
pub struct Source {
    /// The folder's name.
    pub name: String,
    pub folder: Folder,
}

#[derive(Deserialize)]
struct Versioned {
    #[serde(default)]
    format: u32,
}

impl Source {
    pub fn built_in() -> impl Iterator<Item = Self> {
        let names = ASSETS.names("rooms/", &format!("/{ROOM_FILE}")).into_iter();
        names.map(|name| Self { folder: Folder::BuiltIn(ASSETS, format!("rooms/{name}")), name })
    }

    /// Ours, then the user's by name.
    pub fn all(data_folder: &Path) -> Vec<Self> {
        let paths =
            data_folder.join(OWN_LEVELS_FOLDER).read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut own: Vec<Self> = paths.filter(|path| path.is_dir()).map(|path| Self::at(&path)).collect();
        // Archivers and version control leave these.
        own.retain(|source| !source.name.starts_with('.') && source.name != "__MACOSX");
        own.sort_by_key(|source| source.name.to_lowercase());
        Self::built_in().chain(own).collect()
    }

    /// `path` is a level's folder, or a file in it.
    pub fn at(path: &Path) -> Self {
        let folder = path.parent().filter(|_| path.is_file()).unwrap_or(path);
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, folder: Folder::Own(folder.to_owned()) }
    }

    pub fn is_called(&self, name: &Path) -> bool {
        folded(&self.name) == folded(&name.to_string_lossy())
    }

    pub fn is_own(&self) -> bool {
        !matches!(self.folder, Folder::BuiltIn(..))
    }

    /// A copy of one of ours must not share its stars.
    pub fn id(&self) -> String {
        if self.is_own() { format!("own/{}", self.name) } else { self.name.clone() }
    }

    /// Fails with every mistake that it finds, which is at least one.
    pub fn load(&self) -> Result<Level, Vec<Message>> {
        let read = || {
            let room_file = self.file(ROOM_FILE)?;
            let man_file = self.file(MAN_FILE)?;
            if room_file.parse::<Versioned>().is_ok_and(|Versioned { format }| format > LEVEL_FORMAT) {
                return Err(msg!("level-too-new", file = self.folder.name_of(ROOM_FILE)));
            }
            let level = Level { id: self.id(), man: man_file.parse()?, room: room_file.parse()?, rules: rulebook() };
            Ok((mistakes::find(&level, &man_file, &room_file), level))
        };
        let (mistakes, level) = read().map_err(|mistake| vec![mistake])?;
        if mistakes.is_empty() { Ok(level) } else { Err(mistakes) }
    }

    /// Like `load`, and reads the pictures too. Also returns a warning if it lacks some.
    pub fn review(&self) -> Result<(Level, Option<Message>), Vec<Message>> {
        let level = self.load()?;
        if let Some((file, key, mistake)) = mistakes::oversight(&level) {
            return Err(vec![self.file(file).map_or_else(identity, |file| file.blame(&key, mistake))]);
        }
        let pictures::Review { mistakes, missing } = pictures::review(&level, &self.folder);
        let warning = (!missing.is_empty()).then(|| msg!("level-pictures-missing", files = missing.join(", ")));
        if mistakes.is_empty() { Ok((level, warning)) } else { Err(mistakes) }
    }

    fn file(&self, file: &str) -> Result<TomlFile, Message> {
        let name = self.folder.name_of(file);
        let bytes = self.folder.read(file, SMALL_FILE)?.ok_or_else(|| msg!("file-missing", file = &name))?;
        // An id that was pasted from a file's name must equal the same id typed.
        TomlFile::new(composed(&decode(&bytes, &name)?).as_bytes(), &name)
    }
}
