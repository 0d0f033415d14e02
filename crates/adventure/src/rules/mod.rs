//! The rules of a point-and-click story. `docs/developing/story-format.md` describes the data that they follow.

pub mod check;
mod compile;
mod facts;
mod game;
mod saved;
pub mod source;
mod state;
mod step;
mod story;
#[cfg(test)]
pub mod tests;

pub use self::{
    facts::Facts,
    game::{Beat, Cue, Game, Position},
    saved::Saved,
    state::{Impossible, State},
    step::{Misread, Step},
    story::{CloseUp, CloseUpId, Handling, ItemId, Line, Lock, Name, Offer, Prop, SceneId, Speaker, Story},
};
