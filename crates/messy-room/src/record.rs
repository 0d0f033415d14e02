//! What a save holds of Messy Room. Levels that are no longer there keep their entries.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Game, MOST_STARS};

/// More stars are better, and then less Difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub stars: u8,
    pub difference: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    best: BTreeMap<String, Score>,
    /// One a level at most, and the latest last.
    unfinished: Vec<Game>,
}

impl Record {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn best(&self, level: &str) -> Option<Score> {
        self.best.get(level).copied()
    }

    pub fn stars(&self) -> u32 {
        self.best.values().map(|score| u32::from(score.stars)).sum()
    }

    /// The latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Game> {
        self.unfinished.iter().rev()
    }

    pub fn keep(&mut self, game: Game) {
        self.unfinished.retain(|other| other.level != game.level);
        self.unfinished.push(game);
    }

    /// Returns how many of the stars are new.
    pub fn finish(&mut self, level: String, score: Score) -> u32 {
        self.unfinished.retain(|game| game.level != level);
        let score = Score { stars: score.stars.min(MOST_STARS), ..score };
        let before = self.best(&level);
        if before.is_none_or(|best| (score.stars, best.difference) > (best.stars, score.difference)) {
            self.best.insert(level, score);
        }
        score.stars.saturating_sub(before.map_or(0, |best| best.stars)).into()
    }
}
