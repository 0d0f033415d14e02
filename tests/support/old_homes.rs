//! Copies the homes that version 0.1 wrote.

use serde_json::Value;

use super::*;

pub const OLD_HOME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/home-0.1");
/// The gift in the first home has this path, with `.puffergift` for the gift itself and `.json` for its save.
pub const GIFT: &str = "gifts/7d86a8001f625c80";

/// This home has been used for longer, and some of its files are in Windows-1252.
pub const LIVED_IN_HOME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/home-0.1-lived-in");

#[cfg(target_os = "linux")]
pub fn old_home() -> Home {
    copy_of(OLD_HOME)
}

/// Makes a home from a copy of `folder`. Its clock stands five minutes after the folder was written.
#[cfg(target_os = "linux")]
pub fn copy_of(folder: &str) -> Home {
    let mut home = Home::empty();
    assert!(std::process::Command::new("cp").args(["-r", folder]).arg(home.path("")).status().unwrap().success());
    home.set("TZ", "UTC");
    home.fake_clock("2027-03-04 10:05:00");
    home
}

pub fn json_in(home: &Home, file: &str) -> Value {
    serde_json::from_str(&home.read(file)).unwrap()
}

/// Returns whether `new` has every value of `old`. It may have more keys, since a later version may add some.
pub fn holds_all_of(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => old.iter().all(|(key, old)| holds_all_of(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds_all_of(new, old))
        }
        _ => new == old,
    }
}

/// Collects the value of `key` from each row into a JSON array.
pub fn column(rows: &[Value], key: &str) -> Value {
    rows.iter().map(|row| row[key].clone()).collect()
}
