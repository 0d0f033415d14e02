//! Sends a pet somewhere for a reason: to carry something, or to get out of a game's way.

use super::{Behaviour, Surroundings, terrain::Terrain, vector::Vector};
use crate::companion::species::{Body, Gait};

fn is_rooted(body: &Body, around: &Surroundings) -> bool {
    body.gait == Gait::Lie || around.reduced_motion
}

impl Behaviour {
    /// Returns whether the pet covers a game's window and cannot leave it, or has nowhere to go.
    pub fn is_cornered(&self, body: &Body, around: &Surroundings) -> bool {
        let terrain = Terrain::new(body, around);
        let is_free = !self.is_in_hand() && around.errand.is_none() && around.snack.is_none();
        let is_stuck = || is_rooted(body, around) || terrain.way_out_of_game(self.at, body.gait).is_none();
        is_free && terrain.is_over_game(self.at) && is_stuck()
    }

    /// Returns the offset to the pet's destination, or `None` if it has arrived, has none or cannot move. A pet that
    /// cannot float goes as near as the ground allows.
    pub(super) fn way_on_errand(&self, body: &Body, terrain: &Terrain, around: &Surroundings) -> Option<Vector> {
        if is_rooted(body, around) || !terrain.holds_up(self.at, body.gait) {
            return None;
        }
        let goal = match (around.errand, around.snack) {
            (Some(goal), _) => goal.into(),
            // A snack may have fallen in front of the game.
            (None, Some(_)) => return None,
            (None, None) => terrain.way_out_of_game(self.at, body.gait)?,
        };
        let mut way = terrain.confine(goal) - self.at;
        if !body.gait.floats() {
            way.y = 0.0;
        }
        (way.length() >= 0.5).then_some(way)
    }
}
