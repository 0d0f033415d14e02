//! Keeps the focus timer. It counts seconds since 1970, which neither summer time nor travel moves.

use serde::{Deserialize, Serialize};

/// Says whether the focus timer counts work or the break after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FocusPhase {
    Work,
    Break,
}

/// Describes a running focus timer: one period of work or of rest, and when it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    pub phase: FocusPhase,
    pub minutes: u32,
    ends: i64,
}

impl Focus {
    pub fn start(phase: FocusPhase, minutes: u32, now: i64) -> Self {
        Self { phase, minutes, ends: now.saturating_add(i64::from(minutes) * 60) }
    }

    /// Returns when the period ends, in seconds since 1970.
    pub fn ends(self) -> i64 {
        self.ends
    }

    pub fn seconds_left(self, now: i64) -> u32 {
        self.ends.saturating_sub(now).clamp(0, i64::from(self.minutes) * 60) as u32
    }

    pub fn is_running_at(self, now: i64) -> bool {
        self.seconds_left(now) > 0 && !self.is_ahead_of(now)
    }

    /// Returns whether the clock has been set back to before the period began.
    pub fn is_ahead_of(self, now: i64) -> bool {
        self.ends.saturating_sub(now) > i64::from(self.minutes) * 60
    }
}
