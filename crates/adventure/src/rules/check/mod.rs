//! Proves that a story can always be finished, and that all of it can be seen.

mod influence;
mod needs;
mod tour;
mod walk;

use std::fmt;

use self::tour::Tour;
pub use self::{needs::Needs, walk::check};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    /// No steps lead from the described state to the ending.
    DeadEnd(String),
    /// Some do, but not those of the hints.
    HintsStall {
        hint: Option<String>,
        state: String,
    },
    NeverHappens(String),
    Missing(String),
    Unused(String),
}

impl fmt::Display for Objection {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DeadEnd(state) => write!(to, "dead end: {state}"),
            Self::HintsStall { hint: Some(hint), state } => write!(to, "hint {hint} leads nowhere: {state}"),
            Self::HintsStall { hint: None, state } => write!(to, "no hint: {state}"),
            Self::NeverHappens(what) => write!(to, "never happens: {what}"),
            Self::Missing(what) => write!(to, "missing: {what}"),
            Self::Unused(what) => write!(to, "unused: {what}"),
        }
    }
}

pub struct Report {
    pub states: usize,
    pub objections: Vec<Objection>,
    /// Between them they show every picture.
    #[cfg(test)]
    pub samples: Vec<super::State>,
}

/// Reachable states that show nearly every picture, found in a fraction of the time of `check`.
pub fn samples(story: &super::Story) -> Vec<super::State> {
    Tour::of(story, &[]).states
}
