//! One man and his room: the shapes of `man.toml` and `room.toml`. `docs/making/levels.md` explains each key.

use std::collections::BTreeMap;

use base::{geometry::Point, words::Words};
use serde::Deserialize;

use super::{
    Action, Intensity, Rulebook,
    rulebook::{Interaction, Trait},
};

#[derive(Clone, Debug)]
pub struct Level {
    /// What saves know it by.
    pub id: String,
    pub man: Man,
    pub room: Room,
    pub rules: &'static Rulebook,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Man {
    pub name: Words,
    pub nickname: Option<Words>,
    pub age: Option<u8>,
    pub job: Option<Words>,
    pub hobbies: Option<Words>,
    pub blurb: Option<Words>,
    pub difficulty: u8,
    #[serde(default)]
    pub unlocked_at: u32,
    #[serde(default, rename = "trait")]
    pub quirks: Vec<Quirk>,
    #[serde(default, rename = "scene")]
    pub scenes: Scenes,
}

/// A trait as one man has it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quirk {
    pub id: String,
    pub intensity: Intensity,
    #[serde(default)]
    pub hidden: bool,
    pub discovery: Option<Words>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Scenes {
    pub too_different: Scene,
    pub not_enough: Scene,
    pub okay: Scene,
    pub good: Scene,
    pub great: Scene,
    pub untouched: Scene,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub arrives: Option<Words>,
    pub opens: Option<Words>,
    pub closes: Option<Words>,
    pub moral: Option<Words>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    /// Read before the rest, which a later format may have changed.
    #[serde(default, rename = "format")]
    _format: u32,
    pub budget: u16,
    pub minutes: u16,
    pub tolerance: u8,
    pub door: Option<Point>,
    #[serde(default)]
    pub layers: Vec<String>,
    #[serde(rename = "item")]
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: String,
    pub name: Words,
    pub description: Option<Words>,
    pub category: String,
    pub state: String,
    #[serde(default)]
    pub kinds: Vec<String>,
    pub clue_to: Option<String>,
    pub secret: Option<Words>,
    pub missed: Option<Words>,
    #[serde(default, rename = "action")]
    pub offers: Vec<Offer>,
}

/// An action as one item allows it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    #[serde(rename = "do")]
    pub action: Action,
    pub spot: Option<String>,
    pub label: Option<Words>,
    #[serde(default)]
    pub cost: u16,
    pub minutes: u16,
    pub satisfaction: i8,
    pub difference: u8,
    #[serde(default)]
    pub with_trait: BTreeMap<String, i8>,
    pub leaves: Option<String>,
    pub remark: Option<Words>,
    pub reaction: Option<Words>,
}

/// A move: one offer of one item.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    pub item: &'a Item,
    pub offer: &'a Offer,
}

impl Item {
    pub fn jobs(&self) -> impl Iterator<Item = Job<'_>> {
        self.offers.iter().map(move |offer| Job { item: self, offer })
    }

    pub fn job(&self, action: Action, spot: Option<&str>) -> Option<Job<'_>> {
        self.jobs().find(|job| job.offer.action == action && job.offer.spot.as_deref() == spot)
    }
}

impl Job<'_> {
    /// As a line of a replay script.
    pub fn script_line(self) -> String {
        let words = [Some(self.item.id.as_str()), Some(self.offer.action.id()), self.offer.spot.as_deref()];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Level {
    pub fn item(&self, id: &str) -> Option<&Item> {
        self.room.items.iter().find(|item| item.id == id)
    }

    pub fn jobs(&self) -> impl Iterator<Item = Job<'_>> {
        self.room.items.iter().flat_map(Item::jobs)
    }

    /// Each of the man's quirks, with what it means.
    pub fn traits(&self) -> impl Iterator<Item = (&Quirk, &'static Trait)> + Clone {
        self.man.quirks.iter().filter_map(|quirk| Some((quirk, self.rules.traits.get(&quirk.id)?)))
    }

    /// The quirk that stays the player's hand, if this job throws out a keepsake.
    pub fn guardian(&self, job: Job) -> Option<&Quirk> {
        let guards = |meaning: &Trait| meaning.keepsakes && meaning.covers(job.item);
        let mut traits = self.traits().filter(|_| job.offer.action == Action::Remove);
        traits.find(|(_, meaning)| guards(meaning)).map(|(quirk, _)| quirk)
    }

    /// Whether its figures are within the rulebook's ranges for its action.
    pub fn is_usual(&self, Job { offer, .. }: Job) -> bool {
        self.rules.actions.get(&offer.action).is_some_and(|Interaction { usual, .. }| {
            let figures = [offer.cost.into(), offer.minutes.into(), offer.satisfaction.into(), offer.difference.into()];
            let ranges = [usual.cost, usual.minutes, usual.satisfaction, usual.difference];
            figures.iter().zip(ranges).all(|(figure, [least, most])| (least..=most).contains(figure))
        })
    }

    /// The jobs that can really be done.
    pub fn real_jobs(&self) -> impl Iterator<Item = Job<'_>> {
        self.jobs().filter(|&job| self.guardian(job).is_none())
    }
}
