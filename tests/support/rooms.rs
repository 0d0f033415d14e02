//! Holds known games of Messy Room and a small level, and replays scripts.

use std::fs::{self, File};

use super::*;

/// The four values are satisfaction, Difference, budget and minutes left, in that order.
pub type MeterValues = [u32; 4];
pub const STARTING_METERS: MeterValues = [50, 0, 150, 180];

/// Lists each move of the design's example game with the meters after it. The trophy is a keepsake, so throwing it out
/// is cancelled.
pub const PLAYTHROUGH: [(&str, MeterValues); 9] = [
    ("pizza_boxes remove", [58, 5, 150, 175]),
    ("gaming_console clean", [68, 7, 145, 165]),
    ("game_cases organize", [74, 11, 145, 150]),
    ("soda_cans remove", [79, 13, 145, 145]),
    ("dishes_pile clean", [89, 17, 135, 125]),
    (REMOVE_KEEPSAKE, [89, 17, 135, 125]),
    ("old_trophy clean", [91, 18, 135, 120]),
    ("couch deep_clean", [100, 25, 115, 80]),
    ("bed clean", [100, 27, 115, 70]),
];
/// The game cancels this move, because Gary treasures the trophy.
pub const REMOVE_KEEPSAKE: &str = "old_trophy remove";

/// These moves take exactly as long as Gary is out.
pub const WHOLE_AFTERNOON: [&str; 7] = [
    "couch deep_clean",
    "lamp fix",
    "cables organize",
    "bed deep_clean",
    "dishes_pile clean",
    "desk organize",
    "dresser organize",
];

/// This is the `man.toml` of a small level that has no mistakes.
pub const MAN_TOML: &str = r#"name = "Ned"
difficulty = 1
"#;

/// This is the `room.toml` of the same level. Tests of error messages depend on its line numbers.
pub const ROOM_TOML: &str = r#"budget = 10
minutes = 90
tolerance = 60

[[item]]
id = "kettle"
name = "Kettle"
category = "electronics"
state = "dirty"

[[item.action]]
do = "clean"
label = "Descale it"
cost = 4
minutes = 10
satisfaction = 30
difference = 3

[[item.action]]
do = "replace"
cost = 40
minutes = 10
satisfaction = 35
difference = 20
"#;

/// Writes a level among the user's rooms, and returns its folder.
pub fn write_level(home: &Home, name: &str, man: &str, room: &str) -> String {
    home.write(&format!("rooms/{name}/man.toml"), man);
    home.write(&format!("rooms/{name}/room.toml"), room);
    home.path(&format!("rooms/{name}")).to_str().unwrap().to_owned()
}

/// Runs `room replay` with `script` on standard input.
pub fn replay(home: &Home, level: &str, script: impl AsRef<[u8]>) -> CommandOutput {
    fs::write(home.outside("input"), script).unwrap();
    let input = File::open(home.outside("input")).unwrap();
    CommandOutput::of(home.command(PROGRAM).args(["room", "replay", level, "-"]).stdin(input))
}
