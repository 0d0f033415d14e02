//! Sends a pet somewhere for a reason: to carry something, or to get out of a game's way.

use super::{Behaviour, Surroundings, terrain::Terrain, vector::Vector};
use crate::companion::species::{Body, Gait};

fn is_immobile(body: &Body, surroundings: &Surroundings) -> bool {
    body.gait == Gait::Lie || surroundings.reduced_motion
}

impl Behaviour {
    /// Returns whether the pet covers a game's window and cannot leave it, or has nowhere to go.
    pub fn is_stuck_over_game(&self, body: &Body, surroundings: &Surroundings) -> bool {
        let terrain = Terrain::new(body, surroundings);
        let is_free = !self.is_held() && surroundings.destination.is_none() && surroundings.snack.is_none();
        let is_stuck =
            || is_immobile(body, surroundings) || terrain.nearest_exit_from_game(self.position, body.gait).is_none();
        is_free && terrain.is_over_game(self.position) && is_stuck()
    }

    /// Returns the offset to the pet's destination, or `None` if it has arrived, has none or cannot move. A pet that
    /// cannot float goes as near as the ground allows.
    pub(super) fn offset_to_destination(
        &self,
        body: &Body,
        terrain: &Terrain,
        surroundings: &Surroundings,
    ) -> Option<Vector> {
        if is_immobile(body, surroundings) || !terrain.supports(self.position, body.gait) {
            return None;
        }
        let goal = match (surroundings.destination, surroundings.snack) {
            (Some(goal), _) => goal.into(),
            // A snack may have fallen in front of the game.
            (None, Some(_)) => return None,
            (None, None) => terrain.nearest_exit_from_game(self.position, body.gait)?,
        };
        let mut way = terrain.confine(goal) - self.position;
        if !body.gait.floats() {
            way.y = 0.0;
        }
        (way.length() >= 0.5).then_some(way)
    }
}
