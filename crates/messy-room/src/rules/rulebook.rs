//! What all rooms share: the shapes of `interactions.toml` and `traits.toml`, which explain each key.

use std::collections::BTreeMap;

use base::{color::Color, words::Words};
use serde::Deserialize;

use super::{Action, Item};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rulebook {
    pub starting_satisfaction: i32,
    pub stars: [i32; 3],
    pub intensity: BTreeMap<Intensity, f32>,
    #[serde(rename = "action")]
    pub actions: BTreeMap<Action, Interaction>,
    #[serde(rename = "state")]
    pub states: BTreeMap<String, Words>,
    #[serde(rename = "category")]
    pub categories: BTreeMap<String, Words>,
    pub look: Look,
    /// From a file of their own.
    #[serde(skip)]
    pub traits: BTreeMap<String, Trait>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Intensity {
    Low,
    Medium,
    High,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub surround: Color,
    pub behind_portraits: Color,
    pub outline: Color,
    pub dusk: [Color; 4],
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Interaction {
    pub name: Words,
    pub icon: usize,
    pub leaves: Option<String>,
    pub usual: Ranges,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ranges {
    pub cost: [i32; 2],
    pub minutes: [i32; 2],
    pub satisfaction: [i32; 2],
    pub difference: [i32; 2],
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Trait {
    pub name: Words,
    pub about: Words,
    pub icon: usize,
    pub covers: Vec<String>,
    pub likes: Vec<Action>,
    pub dislikes: Vec<Action>,
    pub keepsakes: bool,
    pub multiplies_difference: bool,
}

impl Trait {
    pub fn covers(&self, item: &Item) -> bool {
        self.covers.is_empty() || item.kinds.iter().any(|kind| self.covers.contains(kind))
    }

    /// Whether doing this would show the trait up.
    pub fn is_stirred_by(&self, item: &Item, action: Action) -> bool {
        let minds_the_action = self.likes.contains(&action) || self.dislikes.contains(&action);
        self.covers(item) && (!self.covers.is_empty() || self.multiplies_difference || minds_the_action)
    }
}
