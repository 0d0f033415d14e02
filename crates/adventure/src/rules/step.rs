//! Defines what a player can do.

use super::ids::{ItemId, NameId};

/// A step is one move of the player's, which the rules either carry out or refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerStep {
    Click(NameId),
    Look(NameId),
    /// Examines an item that is held.
    Inspect(ItemId),
    /// Uses an item on a hotspot.
    Use(ItemId, NameId),
    Combine(ItemId, ItemId),
    /// Picks an option of a choice.
    Choose(NameId),
    /// Tries a code on a lock. Only whether it is right matters to the rules.
    Enter {
        is_right: bool,
    },
    /// Leaves a close-up.
    Close,
}
