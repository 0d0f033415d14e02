//! Lists and imports tasks through the command line.

use std::fs;

use serde_json::Value;

use super::*;

pub fn tasks(home: &Home) -> Vec<Value> {
    serde_json::from_str(&home.ok(&["task", "list", "--json"])).unwrap()
}

/// Writes `content` to `my list.txt` and runs `task import` on that file.
pub fn import(home: &Home, content: impl AsRef<[u8]>) -> CommandOutput {
    let file = home.outside("my list.txt");
    fs::write(&file, content).unwrap();
    home.run(&["task", "import", file.to_str().unwrap()])
}
