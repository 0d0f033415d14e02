//! Keeps what the player has ever achieved, in the original story or in any gift.

use std::collections::BTreeSet;

use kit::game::{Record, Reward, Win};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{content::prizes, migration};

/// Lists what the player has ever achieved, from which prizes are paid. A new game does not clear it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct AdventureRecord {
    /// These are the story's hidden presents, by their ids.
    gifts_found: BTreeSet<String>,
    finished: bool,
}

/// An achievement is one addition to the record, which the window sends to the host.
#[derive(Serialize, Deserialize)]
pub enum Achievement {
    /// The player found the hidden present with this id.
    FoundGift(String),
    Finished,
}

impl Record for AdventureRecord {
    const FILE: &'static str = "adventure-record.json";
    const OLD_SAVE_KEYS: &'static [&'static str] = migration::OLD_SAVE_KEYS;

    type Change = Achievement;

    fn apply(&mut self, achievement: Achievement) {
        match achievement {
            Achievement::FoundGift(gift) => _ = self.gifts_found.insert(gift),
            Achievement::Finished => self.finished = true,
        }
    }

    fn merge(&mut self, other: Self) {
        self.gifts_found.extend(other.gifts_found);
        self.finished |= other.finished;
    }

    fn wins(&self) -> Vec<Win> {
        let prizes = prizes();
        let pearls = |gift| Win { key: format!("gift/{gift}"), reward: Reward::Pearls(prizes.pearls_a_gift) };
        let pet = Win { key: "pet".to_owned(), reward: Reward::Pet(prizes.pet.clone()) };
        self.gifts_found.iter().map(pearls).chain(self.finished.then_some(pet)).collect()
    }

    fn from_old_save(part: &Value) -> Option<Self> {
        let old = migration::read_old_save(part)?;
        Some(Self { gifts_found: old.gifts_found, finished: old.adventure_finished })
    }
}
