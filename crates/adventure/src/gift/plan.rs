//! `gift.toml`: all that a giver chooses but the pictures. What is empty or left out is the story's own.

use std::collections::BTreeMap;

use base::{
    locale::{Language, Message},
    msg,
};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::spelling;
use crate::{
    photo::Crop,
    rules::{Lock, Story},
};

pub const FORMAT: u32 = 1;
pub const LONGEST_NAME: usize = 40;
pub const LONGEST_TEXT: usize = 4000;
pub const MOST_GATE_CODES: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    pub format: u32,
    pub player: String,
    pub giver: String,
    pub cat: String,
    #[serde(deserialize_with = "spelling::pronouns")]
    pub pronouns: Pronouns,
    #[serde(deserialize_with = "spelling::occasion")]
    pub occasion: Occasion,
    /// `None` is the player's own.
    #[serde(with = "spelling::language", skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// Which drawn portrait, from 1.
    pub player_look: u8,
    pub giver_look: u8,
    #[serde(deserialize_with = "spelling::words", skip_serializing_if = "Option::is_none")]
    pub gate_codes: Option<Vec<String>>,
    pub gate_clue: String,
    #[serde(deserialize_with = "spelling::words", skip_serializing_if = "Option::is_none")]
    pub safe: Option<Vec<String>>,
    pub diary: String,
    pub message: String,
    pub family: bool,
    pub relaxed: bool,
    pub pet_brings_note: bool,
    /// By the story's gift.
    pub presents: BTreeMap<String, Present>,
    /// Files, by the picture that each becomes. Never in a packed gift, and nor are the crops.
    #[serde(skip_serializing)]
    pub photos: BTreeMap<String, String>,
    #[serde(skip_serializing)]
    pub crops: BTreeMap<String, Crop>,
    /// By scene and prop: how far it is moved, right and down.
    pub props: BTreeMap<String, BTreeMap<String, [i16; 2]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Pronouns {
    She,
    He,
    They,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    Birthday,
    Anniversary,
    Other,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Present {
    pub what: String,
    #[serde(rename = "where")]
    pub hidden: String,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            format: FORMAT,
            player: String::new(),
            giver: String::new(),
            cat: String::new(),
            pronouns: Pronouns::She,
            occasion: Occasion::Birthday,
            language: None,
            player_look: 1,
            giver_look: 1,
            gate_codes: None,
            gate_clue: String::new(),
            safe: None,
            diary: String::new(),
            message: String::new(),
            family: false,
            relaxed: false,
            pet_brings_note: false,
            presents: BTreeMap::new(),
            photos: BTreeMap::new(),
            crops: BTreeMap::new(),
            props: BTreeMap::new(),
        }
    }
}

/// A key such as `presents.wine.what`, and what is wrong there.
pub type Mistake = (String, Message);

/// One of the giver's texts.
struct Entry<'a> {
    key: String,
    /// What the story's text calls it.
    value: String,
    text: &'a str,
    longest: usize,
}

impl Plan {
    fn entries(&self) -> Vec<Entry<'_>> {
        let names = [("player", &self.player), ("giver", &self.giver), ("cat", &self.cat)].map(|it| (it, LONGEST_NAME));
        let texts = [("gate_clue", &self.gate_clue), ("diary", &self.diary), ("message", &self.message)];
        let plain = names.into_iter().chain(texts.map(|it| (it, LONGEST_TEXT)));
        let presents = self.presents.iter().flat_map(|(id, Present { what, hidden })| {
            [("what", "present", what), ("where", "hidden", hidden)].map(|(key, value, text)| Entry {
                key: format!("presents.{id}.{key}"),
                value: format!("{value}_{id}"),
                text,
                longest: LONGEST_TEXT,
            })
        });
        let plain = plain.map(|((key, text), longest)| Entry { key: key.into(), value: key.into(), text, longest });
        plain.chain(presents).collect()
    }

    /// Each list of codes that is the giver's own, with each code as its keys.
    fn codes(&self) -> Vec<(&'static str, Vec<Vec<String>>)> {
        let digits = |code: &String| code.chars().filter(|it| !it.is_whitespace()).map(String::from).collect();
        let gate = self.gate_codes.as_ref().map(|codes| ("gate_codes", codes.iter().map(digits).collect()));
        gate.into_iter().chain(self.safe.clone().map(|symbols| ("safe", vec![symbols]))).collect()
    }

    pub fn write_into(&self, story: &mut Story) {
        for Entry { value, text, longest, .. } in self.entries() {
            let tidy = spelling::tidy(text, longest > LONGEST_NAME);
            story.values.extend((!tidy.is_empty()).then_some((value, tidy)));
        }
        let chosen = [("pronouns", format!("{:?}", self.pronouns)), ("occasion", format!("{:?}", self.occasion))];
        story.values.extend(chosen.map(|(name, variant)| (name.to_owned(), variant.to_lowercase())));
        story.values.insert("edition".into(), "gift".into());
        story.codes.extend(self.codes().into_iter().map(|(name, codes)| (name.to_owned(), codes)));
        story.fetches_freely = self.pet_brings_note;
    }

    /// Of its texts and codes. None repeats a code, since the one who receives a gift may see them.
    pub fn mistakes(&self, story: &Story) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        for Entry { key, text, longest, .. } in self.entries() {
            let length = text.trim().nfc().count();
            if length > longest {
                mistakes.push((key.clone(), msg!("gift-too-long", key = key, length = length, limit = longest)));
            }
        }
        for (name, codes) in self.codes() {
            let Some(Lock { keys, slots, has_wheels, .. }) = story.locks().find(|lock| lock.codes == name) else {
                continue;
            };
            let opens = |code: &Vec<String>| code.len() == slots.len() && code.iter().all(|key| keys.contains(key));
            if !(1..=MOST_GATE_CODES).contains(&codes.len()) || !codes.iter().all(opens) {
                mistakes.push((
                    name.into(),
                    match has_wheels {
                        true => msg!("gift-bad-gate-codes", length = slots.len()),
                        false => msg!("gift-bad-safe", length = slots.len(), known = keys.join(", ")),
                    },
                ));
            }
        }
        mistakes
    }
}
