//! Plays Messy Room in its window, and knows what Gary's files call things.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::json;
use toml::Value;

pub use crate::support::rooms::*;
use crate::{
    support::{AccessibilityTree, Bus, Node, Running, wait_until},
    *,
};

pub const TITLE: &str = "Messy Room";

pub fn asset(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/messy-room/rooms").join(file)
}

pub fn read_asset(file: &str) -> Value {
    toml::from_str(&fs::read_to_string(asset(file)).unwrap()).unwrap()
}

pub fn english(words: &Value) -> String {
    words["en"].as_str().unwrap().to_owned()
}

pub fn item(id: &str) -> Value {
    let room = read_asset("gary/room.toml");
    room["item"].as_array().unwrap().iter().find(|item| item["id"].as_str() == Some(id)).unwrap().clone()
}

/// The item's name and the job's label, for a line of a replay script.
pub fn names_in(line: &str) -> (String, String) {
    let words: Vec<&str> = line.split(' ').collect();
    let item = item(words[0]);
    let is_meant = |offer: &&Value| {
        offer["do"].as_str() == Some(words[1]) && offer.get("spot").and_then(Value::as_str) == words.get(2).copied()
    };
    (english(&item["name"]), english(&item["action"].as_array().unwrap().iter().find(is_meant).unwrap()["label"]))
}

pub struct Player {
    pub pet: Running,
    pub tree: AccessibilityTree,
    pub bus: Bus,
    pub home: Home,
    pub desk: Desk,
    pub window: Rect,
}

impl Player {
    /// With the pet running, clear of where windows open, and no game yet.
    pub fn new(settings: &str) -> Self {
        let desk = Desk::new(!Desk::can_go_uncomposited());
        let scale = if settings.contains("scale") { "" } else { "scale = 1\n" };
        let mut home = Home::on(&desk, &format!("{scale}{settings}"));
        home.write_pets(&[json!({"place": [100, 700]})]);
        let bus = Bus::start(&mut home);
        Self { pet: home.start(), window: desk.screen, tree: AccessibilityTree::on(&bus, &home), bus, home, desk }
    }

    /// Without animations, which only take time.
    pub fn in_garys_room() -> Self {
        let mut player = Self::new("reduced_motion = true");
        player.open();
        player.press("Play");
        player.start_cleaning();
        player
    }

    pub fn open(&mut self) {
        self.home.ok(&["open", "room"]);
        self.turn_to(TITLE);
    }

    /// Clicks are aimed at this window from now on.
    #[track_caller]
    pub fn turn_to(&mut self, title: &str) {
        let (id, _) = self.desk.wait_for_window(title);
        wait_until("the window to have the focus", || self.desk.focus() == id);
        self.window = self.desk.rect(id).unwrap();
    }

    /// From Level Select, past the help that a first game begins with.
    #[track_caller]
    pub fn start_cleaning(&self) {
        self.press("Start cleaning");
        self.press("Got it");
    }

    #[track_caller]
    pub fn press(&self, name: &str) {
        self.click(&self.tree.find(name, |node| node.is_button && node.name == name));
    }

    pub fn click(&self, node: &Node) {
        self.desk.click(self.tree.rect_in(node, self.window).center(), 1);
    }

    /// Waits until one reading of the window has a control for each of `names`, and returns that reading.
    #[track_caller]
    pub fn read(&self, names: &[&str]) -> Vec<Node> {
        let has_all = |all: &Vec<Node>| names.iter().all(|name| all.iter().any(|node| node.name == *name));
        wait_for(&format!("{names:?}"), || Some(self.tree.nodes()).filter(has_all))
    }

    #[track_caller]
    pub fn read_meters(&self, [satisfaction, difference, budget, minutes]: Meters) -> Vec<Node> {
        self.read(&[
            &format!("Satisfaction {satisfaction}/100"),
            &format!("Difference {difference}/60"),
            &format!("${budget}"),
            &format!("{} h {:02} min", minutes / 60, minutes % 60),
        ])
    }

    /// Waits until no box is in the way, and finds the button whose name begins so.
    #[track_caller]
    pub fn in_the_room(&self, start: &str) -> Node {
        wait_for(start, || {
            let nodes = Some(self.tree.nodes()).filter(|nodes| nodes.iter().all(|node| !node.is_dialog))?;
            nodes.into_iter().find(|node| is_button(node, start))
        })
    }

    #[track_caller]
    pub fn thing(&self, name: &str) -> Node {
        self.in_the_room(&format!("{name}, "))
    }

    /// In the open item menu.
    #[track_caller]
    pub fn job(&self, label: &str) -> Node {
        self.tree.find(label, |node| is_button(node, &format!("{label}: ")))
    }

    #[track_caller]
    pub fn choose(&self, name: &str, label: &str) {
        self.click(&self.thing(name));
        self.click(&self.job(label));
    }

    /// `line` is as in a replay script.
    #[track_caller]
    pub fn play(&self, line: &str) {
        let (name, label) = names_in(line);
        self.choose(&name, &label);
    }

    #[track_caller]
    pub fn wait_for_him(&self) {
        self.click(&self.in_the_room("I'm done"));
        self.press("Wait for him");
    }
}

pub fn is_button(node: &Node, start: &str) -> bool {
    node.is_button && node.name.starts_with(start)
}
