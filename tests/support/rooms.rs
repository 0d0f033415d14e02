//! Holds known games of Messy Room and a small level, and replays scripts.

use std::fs::{self, File};

use super::*;

/// Satisfaction, Difference, budget and minutes left.
pub type Meters = [u32; 4];
pub const AT_FIRST: Meters = [50, 0, 150, 180];

/// The design's example game. The trophy is a keepsake, so throwing it out is cancelled.
pub const PLAYTHROUGH: [(&str, Meters); 9] = [
    ("pizza_boxes remove", [58, 5, 150, 175]),
    ("gaming_console clean", [68, 7, 145, 165]),
    ("game_cases organize", [74, 11, 145, 150]),
    ("soda_cans remove", [79, 13, 145, 145]),
    ("dishes_pile clean", [89, 17, 135, 125]),
    (KEEPSAKE, [89, 17, 135, 125]),
    ("old_trophy clean", [91, 18, 135, 120]),
    ("couch deep_clean", [100, 25, 115, 80]),
    ("bed clean", [100, 27, 115, 70]),
];
pub const KEEPSAKE: &str = "old_trophy remove";

/// These take exactly as long as Gary is out.
pub const WHOLE_AFTERNOON: [&str; 7] = [
    "couch deep_clean",
    "lamp fix",
    "cables organize",
    "bed deep_clean",
    "dishes_pile clean",
    "desk organize",
    "dresser organize",
];

pub const MAN: &str = r#"name = "Ned"
difficulty = 1
"#;

pub const ROOM: &str = r#"budget = 10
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

/// Returns its folder.
pub fn write_level(home: &Home, name: &str, man: &str, room: &str) -> String {
    home.write(&format!("rooms/{name}/man.toml"), man);
    home.write(&format!("rooms/{name}/room.toml"), room);
    home.path(&format!("rooms/{name}")).to_str().unwrap().to_owned()
}

/// Through standard input.
pub fn replay(home: &Home, level: &str, script: impl AsRef<[u8]>) -> Ran {
    fs::write(home.outside("input"), script).unwrap();
    let input = File::open(home.outside("input")).unwrap();
    Ran::of(home.command(PROGRAM).args(["room", "replay", level, "-"]).stdin(input))
}
