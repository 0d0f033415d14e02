//! Reads the game's part of `save.json` at format 1, where it had no file of its own.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// These top-level keys of the old `save.json` belonged to this game.
pub const OLD_SAVE_KEYS: &[&str] = &["room"];

/// Reads the record from the old save, where it had the same shape as now. Returns `None` if it is absent or damaged.
pub fn from_old_save<R: DeserializeOwned>(part: &Value) -> Option<R> {
    R::deserialize(part.get("room")?).ok()
}
