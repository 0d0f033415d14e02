//! A story as its files spell it.

use std::collections::BTreeMap;

use base::color::Color;
use chrono::NaiveTime;
use serde::Deserialize;

type Texts = Vec<String>;

#[derive(Clone)]
pub struct Source {
    pub outline: Outline,
    pub scenes: BTreeMap<String, Scene>,
    pub close_ups: BTreeMap<String, CloseUp>,
    pub hints: Hints,
    /// The speaker of each line.
    pub dialogue: BTreeMap<String, Texts>,
    pub replies: Replies,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outline {
    pub start: String,
    pub carried: Texts,
    pub gifts_shown: String,
    pub music: Texts,
    pub title: Title,
    pub nothing_combines: String,
    pub usual_speaker: String,
    pub fetching: String,
    pub epilogue: Texts,
    pub the_end: TheEnd,
    pub clock: Clock,
    pub counters: BTreeMap<String, u8>,
    pub values: BTreeMap<String, String>,
    pub codes: BTreeMap<String, Texts>,
    pub family: Family,
    pub speakers: BTreeMap<String, Texts>,
    pub item: Vec<Item>,
    pub recipe: Vec<Recipe>,
    pub opening: Vec<Shot>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Title {
    pub picture: String,
    pub music: String,
}

/// What is laid over the last scene once the epilogue has been told.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TheEnd {
    pub ribbon: String,
    /// Each is a speaker and an emotion.
    pub couple: [[String; 2]; 2],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub starts: NaiveTime,
    pub minutes: u32,
    pub gloat: String,
    pub turned_back: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub icons: BTreeMap<String, String>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: String,
    #[serde(default)]
    pub gift: bool,
    #[serde(default)]
    pub read: Texts,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub items: [String; 2],
    #[serde(rename = "do")]
    pub effects: Texts,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub picture: String,
    pub sound: Option<String>,
    pub say: Option<String>,
    pub quiz: Option<Quiz>,
    #[serde(default)]
    pub shakes: bool,
    #[serde(default)]
    pub flashes: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quiz {
    pub id: String,
    pub seconds: f32,
}

impl Quiz {
    pub fn answers(&self) -> [String; 3] {
        ["a", "b", "c"].map(|letter| format!("{}-{letter}", self.id))
    }

    pub fn retort(&self) -> String {
        format!("{}-retort", self.id)
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    #[serde(default)]
    pub arrive: Texts,
    #[serde(default)]
    pub trigger: Vec<Rule>,
    /// The prop that another, or one picture of another, moves with.
    #[serde(default)]
    pub follows: BTreeMap<String, String>,
    pub prop: Vec<Prop>,
}

impl Scene {
    /// Whether `prop` is more than decoration.
    pub fn needs(&self, prop: &Prop) -> bool {
        let is_tied = self.follows.iter().any(|(follower, leader)| [follower, leader].contains(&&prop.id));
        prop.needed || is_tied || !prop.rules.is_empty()
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub id: String,
    #[serde(default)]
    pub scenery: bool,
    /// Stays over a photo, although it has no rules.
    #[serde(default)]
    pub needed: bool,
    #[serde(default)]
    pub pointer: Pointer,
    pub when: Option<String>,
    pub inside: Option<String>,
    pub pictures: Option<Texts>,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

/// In the order of `pointers.png`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pointer {
    #[default]
    Look,
    Use,
    Take,
    Go,
    Talk,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub on: Option<String>,
    pub when: Option<String>,
    #[serde(rename = "do")]
    pub effects: Texts,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CloseUp {
    #[serde(default)]
    pub layers: Texts,
    pub note: Option<Note>,
    pub lock: Option<Lock>,
    #[serde(default)]
    pub option: Vec<Offer>,
    pub standing: Option<String>,
    pub recall: Option<String>,
    #[serde(default)]
    pub counts_from_zero: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    pub area: [i32; 4],
    pub ink: Color,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lock {
    pub codes: String,
    #[serde(default)]
    pub wheels: bool,
    #[serde(default)]
    pub keys: Texts,
    pub slots: Vec<[i32; 2]>,
    pub right: Texts,
    pub wrong: Texts,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub id: String,
    #[serde(rename = "do")]
    pub effects: Texts,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hints {
    pub hint: Vec<Hint>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hint {
    pub id: String,
    pub when: String,
    pub scene: String,
    pub steps: Texts,
    pub at: Option<String>,
    pub reworded: Option<String>,
    pub fetches: Option<String>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replies {
    pub combine: Vec<[String; 2]>,
    /// By scene and hotspot.
    #[serde(rename = "use", default)]
    pub uses: BTreeMap<String, BTreeMap<String, Texts>>,
}
