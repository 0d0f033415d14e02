//! The player's own pet, looking on.

use egui::{Painter, Pos2, Rect, Ui, Vec2};

use super::now;
use crate::{
    companion::{
        pet::{Pet, Stage},
        species::Animation,
    },
    content::figures,
    screens::pets::{Pass, Shot},
};

const REACTION_SECONDS: f64 = 1.6;

#[derive(Default)]
pub struct Watcher {
    /// And until when.
    reaction: Option<(Animation, f64)>,
}

impl Watcher {
    /// The first one out that is awake, or else any that is.
    pub fn pet<'a>(pass: &Pass<'a>) -> Option<&'a Pet> {
        let pets = pass.snapshot.progress.pets.iter();
        pets.min_by_key(|pet| (pet.stage(figures()) == Stage::Dormant, !pet.on_desktop))
    }

    pub fn react(&mut self, ui: &Ui, animation: Animation) {
        self.reaction = Some((animation, now(ui) + REACTION_SECONDS));
    }

    pub fn show(&mut self, ui: &Ui, pass: &mut Pass, place: Rect) {
        self.show_on(ui, ui.painter(), pass, place);
    }

    pub fn show_on(&mut self, ui: &Ui, painter: &Painter, pass: &mut Pass, place: Rect) {
        self.reaction.take_if(|(_, until)| *until <= now(ui));
        if let Some((_, until)) = self.reaction {
            ui.request_repaint_after_secs((until - now(ui)) as f32);
        }
        let animation = self.reaction.map_or(Animation::Idle, |(animation, _)| animation);
        Self::play(ui, painter, pass, animation, place);
    }

    pub fn play(ui: &Ui, painter: &Painter, pass: &mut Pass, animation: Animation, place: Rect) {
        let Some(pet) = Self::pet(pass) else { return };
        let is_still = pass.is_still();
        let film = pass.cache.films.get(ui, pass.snapshot, Shot::Playing(pet.kind(figures()), animation));
        let feet = Pos2::new(place.center().x, place.bottom());
        film.play(ui, painter, feet, film.zoom_to_fit(1.0, place.size() + Vec2::splat(24.0)), is_still);
    }
}
