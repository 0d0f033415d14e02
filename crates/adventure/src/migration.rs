//! Reads the game's part of `save.json` at format 1, where its record had no file of its own.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

/// These keys of the old `save.json` belong to the adventure.
pub const OLD_SAVE_KEYS: &[&str] = &["gifts_found", "adventure_finished"];

/// Holds the adventure's achievements as the old `save.json` stored them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldSave {
    pub gifts_found: BTreeSet<String>,
    pub adventure_finished: bool,
}

/// Returns `None` if the adventure's keys have values of the wrong types.
pub fn read_old_save(part: &Value) -> Option<OldSave> {
    OldSave::deserialize(part).ok()
}
