//! Shows the player's own pet, which looks on from a corner of a game.

use egui::{Painter, Rect, Ui};

use super::host::{Host, PetGesture};
use crate::layout::now;

const REACTION_SECONDS: f64 = 1.6;

/// Holds a gesture that the pet is making, and the window's time in seconds at which it ends.
#[derive(Clone, Copy)]
struct Reaction {
    gesture: PetGesture,
    ends_at: f64,
}

/// Shows the player's pet in a game. It idles, and reacts briefly to what happens.
#[derive(Default)]
pub struct WatchingPet {
    reaction: Option<Reaction>,
}

impl WatchingPet {
    /// The pet makes the gesture for a moment, and then rests again.
    pub fn react(&mut self, ui: &Ui, gesture: PetGesture) {
        self.reaction = Some(Reaction { gesture, ends_at: now(ui) + REACTION_SECONDS });
    }

    pub fn show(&mut self, ui: &Ui, host: &mut Host, place: Rect) {
        self.show_on(ui, ui.painter(), host, place);
    }

    /// Paints the pet with `painter`, which may be on another layer than `ui`.
    pub fn show_on(&mut self, ui: &Ui, painter: &Painter, host: &mut Host, place: Rect) {
        self.reaction.take_if(|reaction| reaction.ends_at <= now(ui));
        if let Some(reaction) = self.reaction {
            ui.request_repaint_after_secs((reaction.ends_at - now(ui)) as f32);
        }
        host.pet.paint(ui, painter, self.reaction.map_or(PetGesture::Idle, |reaction| reaction.gesture), place);
    }
}
