//! Defines the progress that a game keeps for good, and the rewards that it has earned.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

/// A win is something that a player has earned. The host pays each key once, however often it is reported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    /// The key identifies the win, and must stay the same in every later version.
    pub key: String,
    pub reward: Reward,
}

/// Tells what the host pays for a win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    Pearls(u32),
    /// A pet of this species moves in, unless one has been owned before.
    Pet(String),
}

/// A record holds a game's lasting progress. The host keeps it in a file of its own with a backup, and shows it to the
/// game's windows.
pub trait Record: Default + Serialize + DeserializeOwned {
    /// The record's file has this name in the data folder.
    const FILE: &'static str;
    /// A file of this game's with a higher `version` is left alone.
    const VERSION: u64 = 1;
    /// Format 1 of `save.json` held the game's progress under these keys.
    const OLD_SAVE_KEYS: &'static [&'static str] = &[];

    /// A window sends changes, so that it never writes back a record that is out of date.
    type Change: Serialize + DeserializeOwned;

    fn apply(&mut self, change: Self::Change);

    /// Takes in whatever an older copy, or another computer's, has achieved beyond this one. Nothing is lowered.
    fn merge(&mut self, other: Self);

    /// Lists all that has ever been won.
    fn wins(&self) -> Vec<Win>;

    /// Reads an object that has those of the `OLD_SAVE_KEYS` that an old save held.
    fn from_old_save(_part: &Value) -> Option<Self> {
        None
    }
}

/// Lets the host handle a [`Record`] as JSON, without knowing its type. Each function returns `None` for JSON that does
/// not fit.
#[derive(Clone, Copy)]
pub struct RecordFormat {
    pub file: &'static str,
    pub version: u64,
    pub old_save_keys: &'static [&'static str],
    pub empty: fn() -> Value,
    pub apply: fn(record: &Value, change: &Value) -> Option<Value>,
    pub merge: fn(record: &Value, other: &Value) -> Option<Value>,
    pub wins: fn(record: &Value) -> Option<Vec<Win>>,
    pub from_old_save: fn(part: &Value) -> Option<Value>,
}

impl RecordFormat {
    pub fn of<R: Record>() -> Self {
        Self {
            file: R::FILE,
            version: R::VERSION,
            old_save_keys: R::OLD_SAVE_KEYS,
            empty: || serde_json::to_value(R::default()).unwrap_or_default(),
            apply: |record, change| edit_json(record, change, R::apply),
            merge: |record, other| edit_json(record, other, R::merge),
            wins: |record| Some(R::deserialize(record).ok()?.wins()),
            from_old_save: |part| serde_json::to_value(R::from_old_save(part)?).ok(),
        }
    }
}

/// Reads the record and `argument` from JSON, calls `edit` on them, and returns the changed record as JSON.
fn edit_json<R: Record, T: DeserializeOwned>(record: &Value, argument: &Value, edit: fn(&mut R, T)) -> Option<Value> {
    let mut record = R::deserialize(record).ok()?;
    edit(&mut record, T::deserialize(argument).ok()?);
    serde_json::to_value(record).ok()
}
