//! Keeps the player's progress, which is saved in `room.json`. Levels that are no longer installed keep their entries.

use std::collections::BTreeMap;

use kit::game::{Record, Reward, Win};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    content::prizes,
    migration,
    rules::{MOST_STARS, RoomGame},
};

/// Ranks a finished game: more stars are better, and then less Difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelScore {
    pub stars: u8,
    pub difference: u8,
}

/// Holds the best score and the unfinished game of each level, by the level's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomRecord {
    best: BTreeMap<String, LevelScore>,
    /// There is one for a level at most, and the latest comes last.
    unfinished: Vec<RoomGame>,
}

/// The window sends one of these to have the saved record changed.
#[derive(Serialize, Deserialize)]
pub enum RoomChange {
    KeepUnfinished(RoomGame),
    Finish { level: String, score: LevelScore },
}

impl RoomRecord {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn best(&self, level: &str) -> Option<LevelScore> {
        self.best.get(level).copied()
    }

    /// Adds up the stars of every level's best score.
    pub fn stars(&self) -> u32 {
        self.best.values().map(|score| u32::from(score.stars)).sum()
    }

    /// Returns the unfinished games, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &RoomGame> {
        self.unfinished.iter().rev()
    }

    /// Stores `game` as the latest unfinished game, in place of any other of its level.
    pub fn keep_unfinished(&mut self, game: RoomGame) {
        self.unfinished.retain(|other| other.level != game.level);
        self.unfinished.push(game);
    }

    /// Drops the level's unfinished game and records the score. Returns how many of the stars are new.
    pub fn finish(&mut self, level: String, score: LevelScore) -> u32 {
        self.unfinished.retain(|game| game.level != level);
        self.keep_if_best(level, score)
    }

    /// Keeps the score if it beats the level's best. Returns how many of the stars are new.
    fn keep_if_best(&mut self, level: String, score: LevelScore) -> u32 {
        let score = LevelScore { stars: score.stars.min(MOST_STARS), ..score };
        let before = self.best(&level);
        if before.is_none_or(|best| (score.stars, best.difference) > (best.stars, score.difference)) {
            self.best.insert(level, score);
        }
        score.stars.saturating_sub(before.map_or(0, |best| best.stars)).into()
    }
}

impl Record for RoomRecord {
    const FILE: &'static str = "room.json";
    const OLD_SAVE_KEYS: &'static [&'static str] = migration::OLD_SAVE_KEYS;

    type Change = RoomChange;

    fn apply(&mut self, change: RoomChange) {
        match change {
            RoomChange::KeepUnfinished(game) => self.keep_unfinished(game),
            RoomChange::Finish { level, score } => _ = self.finish(level, score),
        }
    }

    /// Merges `other` into this record. An unfinished game is taken only for a level that has none, and that has not
    /// been played better since.
    fn merge(&mut self, other: Self) {
        for game in other.unfinished().cloned() {
            let is_outdated = self.best(&game.level).is_some_and(|best| other.best(&game.level) != Some(best));
            if !is_outdated && self.unfinished.iter().all(|own| own.level != game.level) {
                self.unfinished.insert(0, game);
            }
        }
        for (level, score) in other.best {
            self.keep_if_best(level, score);
        }
    }

    fn wins(&self) -> Vec<Win> {
        let prizes = prizes();
        let stars = self
            .best
            .iter()
            .flat_map(|(level, score)| (1..=score.stars.min(MOST_STARS)).map(move |star| (level, star)));
        let pearls = stars.map(|(level, star)| Win {
            key: format!("{level}/star-{star}"),
            reward: Reward::Pearls(prizes.pearls_a_star),
        });
        let pet = Win { key: "pet".to_owned(), reward: Reward::Pet(prizes.pet.clone()) };
        pearls.chain((self.stars() >= prizes.stars_for_pet).then_some(pet)).collect()
    }

    fn from_old_save(part: &Value) -> Option<Self> {
        migration::from_old_save(part)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_scores(scores: &[(&str, u8, u8)]) -> RoomRecord {
        let mut record = RoomRecord::default();
        for &(level, stars, difference) in scores {
            record.apply(RoomChange::Finish { level: level.into(), score: LevelScore { stars, difference } });
        }
        record
    }

    #[test]
    fn each_star_has_a_key_of_its_own_and_fifteen_win_the_shrimp() {
        let keys = |record: RoomRecord| record.wins().into_iter().map(|win| win.key).collect::<Vec<_>>();
        assert_eq!(
            keys(with_scores(&[("a", 2, 9), ("a", 1, 9), ("own/b", 1, 0)])),
            ["a/star-1", "a/star-2", "own/b/star-1"]
        );
        let wins = with_scores(&["a", "b", "c", "d", "e"].map(|level| (level, 3, 9))).wins();
        assert!(wins[..15].iter().all(|win| win.reward == Reward::Pearls(3)));
        assert_eq!(wins[15..], [Win { key: "pet".into(), reward: Reward::Pet("shrimp".into()) }]);
    }

    #[test]
    fn absorbing_keeps_the_better_score_of_each_level() {
        let mut record = with_scores(&[("a", 3, 20), ("b", 1, 5)]);
        record.merge(with_scores(&[("a", 2, 1), ("b", 1, 4), ("c", 1, 9)]));
        assert_eq!(record, with_scores(&[("a", 3, 20), ("b", 1, 4), ("c", 1, 9)]));
    }
}
