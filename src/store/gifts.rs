//! The gifts that the user has received, each beside its own save.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Paths, write_whole};
use crate::{
    content::gift::{ENDING, Gift},
    locale::Message,
};

/// Made from a gift's contents, so that one sent twice is one, and two are never mistaken for each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GiftId(u64);

impl GiftId {
    /// FNV-1a. The standard library's hashes may change with the compiler.
    fn of(bytes: &[u8]) -> Self {
        Self(
            bytes
                .iter()
                .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)),
        )
    }

    pub fn file_in(self, gifts: &Path) -> PathBuf {
        gifts.join(format!("{:016x}.{ENDING}", self.0))
    }
}

/// Of a gift, or else of the original story.
pub fn save_of(paths: &Paths, gift: Option<GiftId>) -> PathBuf {
    gift.map_or_else(|| paths.adventure(), |gift| gift.file_in(&paths.gifts()).with_extension("json"))
}

/// Needs no lock: the file comes into being whole, and is never changed.
pub fn install(paths: &Paths, gift: &Gift) -> Result<GiftId, Message> {
    let zip = gift.to_zip()?;
    let id = GiftId::of(&zip);
    write_whole(&id.file_in(&paths.gifts()), &zip).map(|()| id)
}

/// The gifts and the original story, with whichever was last received or played first.
pub fn stories(paths: &Paths) -> Vec<Option<GiftId>> {
    let files = fs::read_dir(paths.gifts()).into_iter().flatten().flatten().map(|entry| entry.path());
    let id_of = |file: PathBuf| {
        let id = GiftId(u64::from_str_radix(file.file_stem()?.to_str()?, 16).ok()?);
        (id.file_in(&paths.gifts()) == file).then_some(id)
    };
    let mut stories = Vec::from_iter(files.filter_map(id_of).map(Some).chain([None]));
    let changed = |file: PathBuf| fs::metadata(file).and_then(|file| file.modified()).ok();
    let received = |story: Option<GiftId>| changed(story?.file_in(&paths.gifts()));
    stories.sort_by_cached_key(|&story| Reverse(changed(save_of(paths, story)).max(received(story))));
    stories
}

/// The newest that has not been begun.
pub fn unopened(paths: &Paths) -> Option<GiftId> {
    stories(paths).into_iter().flatten().find(|&gift| !save_of(paths, Some(gift)).exists())
}
