//! The rules of Messy Room. A game is a [`Level`], a [`Game`] and the moves made on it.

mod game;
pub mod homecoming;
mod level;
pub mod looks;
mod rulebook;
pub mod solver;
#[cfg(test)]
pub mod tests;
pub mod trials;
mod worth;

use serde::{Deserialize, Serialize};

pub use self::{
    game::{Game, Obstacle, Played},
    level::{Item, Job, Level, Man, Offer, Quirk},
    rulebook::{Intensity, Rulebook},
    worth::{Change, Forecast},
};

/// Both meters run from 0 to this.
pub const FULL_METER: i32 = 100;
pub const MOST_STARS: u8 = 3;
pub const HARDEST: u8 = 5;

/// In the order in which pictures are named after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Clean,
    DeepClean,
    Organize,
    Fix,
    Replace,
    Remove,
    Move,
}

impl Action {
    pub const ALL: [Self; 7] =
        [Self::Clean, Self::DeepClean, Self::Organize, Self::Fix, Self::Replace, Self::Remove, Self::Move];

    pub fn id(self) -> &'static str {
        match self {
            Self::Clean => "clean",
            Self::DeepClean => "deep_clean",
            Self::Organize => "organize",
            Self::Fix => "fix",
            Self::Replace => "replace",
            Self::Remove => "remove",
            Self::Move => "move",
        }
    }

    /// Nothing more can be done to an item after it.
    pub fn finishes(self) -> bool {
        matches!(self, Self::Fix | Self::Replace | Self::Remove)
    }

    /// Whether an item that has had `self` can no longer have `next`.
    fn rules_out(self, next: Self) -> bool {
        self == next || self.finishes() || (self, next) == (Self::DeepClean, Self::Clean)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    TooDifferent,
    NotEnough,
    Okay,
    Good,
    Great,
}

impl Outcome {
    pub fn id(self) -> &'static str {
        match self {
            Self::TooDifferent => "too_different",
            Self::NotEnough => "not_enough",
            Self::Okay => "okay",
            Self::Good => "good",
            Self::Great => "great",
        }
    }
}

/// Printed by `room replay`: scripts rely on every name here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Verdict {
    pub outcome: Outcome,
    pub stars: u8,
}
