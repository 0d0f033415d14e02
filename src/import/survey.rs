//! Finds what a folder, a zip or a loose file holds.

use std::{collections::HashSet, path::Path, sync::Arc};

use super::{pets, theme};
use crate::{
    content::{
        bundle::Bundle,
        folder::Folder,
        gift::{PLAN_FILE, holds_gift},
        pack::MANIFEST,
        rooms::{MAN_FILE, ROOM_FILE, Source},
    },
    locale::{Message, msg},
};

/// Each of these, given alone, stands for its folder.
const MAIN_FILES: [&str; 5] = [PLAN_FILE, MANIFEST, ROOM_FILE, MAN_FILE, "pet.json"];

pub enum Thing {
    Character(pets::Character),
    Pack {
        name: String,
        folder: Folder,
    },
    /// By its file.
    Theme(String),
    Level(Source),
}

impl Thing {
    pub fn name(&self) -> &str {
        match self {
            Self::Character(character) => character.name(),
            Self::Pack { name, .. } | Self::Theme(name) => name,
            Self::Level(source) => &source.name,
        }
    }
}

pub struct Survey {
    pub bundle: Arc<Bundle>,
    /// What is left of it without the folders in our own formats.
    pub foreign: Bundle,
    /// At least one, unless it holds a gift.
    pub things: Vec<Thing>,
}

impl Survey {
    pub fn of(path: &Path) -> Result<Self, Message> {
        let is_loose_theme = theme::is_loose(path) && !is_one_of(path, &MAIN_FILES);
        let bundle = Arc::new(if is_loose_theme { Bundle::of_file(path) } else { open(path)? });
        let mut things = Vec::new();
        let mut claimed = HashSet::new();
        for file in bundle.files() {
            let (prefix, own_name) = file.split_at(file.rfind('/').map_or(0, |slash| slash + 1));
            let name = || prefix.rsplit('/').nth(1).map_or_else(|| bundle.name(), str::to_owned);
            let folder = || Folder::Within { bundle: bundle.clone(), prefix: prefix.to_owned() };
            let thing = match own_name.to_lowercase().as_str() {
                MANIFEST => Thing::Pack { name: name(), folder: folder() },
                ROOM_FILE => Thing::Level(Source { name: name(), folder: folder() }),
                // So that the missing room is named.
                MAN_FILE if bundle.find(&format!("{prefix}{ROOM_FILE}")).is_none() => {
                    Thing::Level(Source { name: name(), folder: folder() })
                }
                _ if is_loose_theme || theme::is_in(&bundle, file) => Thing::Theme(file.clone()),
                _ => continue,
            };
            if !matches!(thing, Thing::Theme(_)) {
                claimed.insert(prefix);
            }
            things.push(thing);
        }
        let is_claimed = |file: &str| {
            claimed.contains("") || file.match_indices('/').any(|(slash, _)| claimed.contains(&file[..=slash]))
        };
        let foreign = bundle.keeping(|file| !is_claimed(file));
        things.splice(0..0, pets::find(&foreign).into_iter().map(Thing::Character));
        if things.is_empty() && !holds_gift(&bundle) {
            return Err(msg!("import-nothing", file = path.display()));
        }
        Ok(Self { bundle, foreign, things })
    }
}

fn open(path: &Path) -> Result<Bundle, Message> {
    if !path.is_file() || !is_one_of(path, &MAIN_FILES) {
        return Bundle::open(path);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Its neighbours were not asked for.
    let is_rival = |file: &str| file.contains('/') && is_one_of(Path::new(file), &MAIN_FILES);
    Ok(Bundle::open(folder)?.keeping(|file| !is_rival(file)))
}

fn is_one_of(path: &Path, names: &[&str]) -> bool {
    path.file_name().is_some_and(|own| names.iter().any(|name| own.eq_ignore_ascii_case(name)))
}

/// Whether `path` is one level's own folder, or one of its two files.
pub fn is_level(path: &Path) -> bool {
    let is_level_file = |path: &Path| is_one_of(path, &[ROOM_FILE, MAN_FILE]);
    is_level_file(path) || path.read_dir().into_iter().flatten().flatten().any(|entry| is_level_file(&entry.path()))
}
