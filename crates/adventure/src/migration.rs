//! Reads the game's part of `save.json` at format 1, where its record had no file of its own.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

pub const OLD_SAVE_KEYS: &[&str] = &["gifts_found", "adventure_finished"];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldSave {
    pub gifts_found: BTreeSet<String>,
    pub adventure_finished: bool,
}

pub fn read_old_save(part: &Value) -> Option<OldSave> {
    OldSave::deserialize(part).ok()
}
