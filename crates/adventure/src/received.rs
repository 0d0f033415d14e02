//! The gifts that the user has received, each beside its own save.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Paths;
use crate::content::gift::{ENDING, Gift, Plan};

/// Made from a gift's contents, so that one sent twice is one, and two are never mistaken for each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GiftId(u64);

impl GiftId {
    /// Of what the giver chose, so that neither a new key nor another way of packing changes it.
    pub fn of(gift: &Gift) -> Self {
        let usual = serde_json::json!(Plan::default());
        let mut chosen: BTreeMap<String, Value> =
            serde_json::from_value(serde_json::json!(gift.plan)).unwrap_or_default();
        chosen.retain(|key, value| key != "format" && *value != usual[key]);
        let words = serde_json::to_vec(&chosen).unwrap_or_default();
        let pictures = gift.pictures.iter().flat_map(|(key, picture)| [key.as_bytes(), picture.as_raw()]).flatten();
        // FNV-1a. The standard library's hashes may change with the compiler.
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(words.iter().chain(pictures).fold(0xcbf2_9ce4_8422_2325, mix))
    }

    pub fn file_in(self, gifts: &Path) -> PathBuf {
        gifts.join(format!("{:016x}.{ENDING}", self.0))
    }
}

/// Of a gift, or else of the original story.
pub fn save_of(paths: &Paths, gift: Option<GiftId>) -> PathBuf {
    gift.map_or_else(|| paths.adventure(), |gift| gift.file_in(&paths.gifts()).with_extension("json"))
}

/// The gifts and the original story, in the order in which they are wanted: parcels, and then the latest played.
pub fn stories(paths: &Paths) -> Vec<Option<GiftId>> {
    let files = fs::read_dir(paths.gifts()).into_iter().flatten().flatten().map(|entry| entry.path());
    let id_of = |file: PathBuf| {
        let id = GiftId(u64::from_str_radix(file.file_stem()?.to_str()?, 16).ok()?);
        (id.file_in(&paths.gifts()) == file).then_some(id)
    };
    let mut stories = Vec::from_iter(files.filter_map(id_of).map(Some).chain([None]));
    let changed = |file: PathBuf| fs::metadata(file).and_then(|file| file.modified()).ok();
    let received = |story: Option<GiftId>| changed(story?.file_in(&paths.gifts()));
    stories.sort_by_cached_key(|&story| {
        let played = changed(save_of(paths, story));
        Reverse((story.is_some() && played.is_none(), played.max(received(story))))
    });
    stories
}

pub fn is_begun(paths: &Paths, gift: GiftId) -> bool {
    save_of(paths, Some(gift)).exists()
}
