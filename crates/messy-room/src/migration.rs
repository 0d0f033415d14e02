//! Reads the game's part of `save.json` at format 1, where it had no file of its own.

use serde::de::DeserializeOwned;
use serde_json::Value;

pub const OLD_SAVE_KEYS: &[&str] = &["room"];

/// The part had the shape that the record has.
pub fn from_old_save<R: DeserializeOwned>(part: &Value) -> Option<R> {
    R::deserialize(part.get("room")?).ok()
}
