//! Describes how a game ends.

use serde::{Deserialize, Serialize};

/// Says how the boyfriend takes the room when he comes home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LevelOutcome {
    /// Difference is over his tolerance, so Satisfaction counts for nothing.
    TooDifferent,
    /// Satisfaction is below the mark for one star.
    NotEnough,
    Okay,
    Good,
    Great,
}

impl LevelOutcome {
    /// Returns the name of the sound that announces the outcome.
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

/// Gives the outcome of a game and the stars that it earns. `room replay` prints it, so scripts rely on every name
/// here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LevelVerdict {
    pub outcome: LevelOutcome,
    pub stars: u8,
}
