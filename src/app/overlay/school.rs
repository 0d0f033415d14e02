//! All the pets on the desktop.

use std::{path::Path, time::Duration};

use rand_pcg::Pcg32;
use winit::window::WindowId;

use super::{
    pet_window::{Moment, PetWindow},
    surface::Display,
};
use crate::{
    companion::pet::{Pet, PetId},
    content::{figures, pack::Costume},
    geometry::Point,
    locale::Message,
};

/// New pets line up on the floor from the right, this many art pixels apart.
const SPACING: i32 = 110;

pub struct School {
    pets: Vec<PetWindow>,
    chance: Pcg32,
}

impl School {
    pub fn new() -> Self {
        Self { pets: Vec::new(), chance: crate::app::fresh_chance() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &PetWindow> {
        self.pets.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut PetWindow> {
        self.pets.iter_mut()
    }

    pub fn in_window(&mut self, window: WindowId) -> Option<&mut PetWindow> {
        self.pets.iter_mut().find(|pet| pet.window() == window)
    }

    /// Opens and closes windows to match `owned`. Returns why any pet lacks its art.
    pub fn gather(&mut self, display: &mut Display, owned: &[Pet], packs: &Path, moment: &Moment) -> Vec<Message> {
        let out = || owned.iter().filter(|pet| pet.on_desktop);
        let places: Vec<_> = self.places().collect();
        for leaving in self.pets.extract_if(.., |window| !out().any(|pet| window.shows(pet))) {
            leaving.close(display);
        }
        let mut problems = Vec::new();
        let Some(primary) = moment.scene.monitors.first() else { return problems };
        for (index, pet) in out().enumerate() {
            if self.pets.iter().any(|window| window.id == pet.id) {
                continue;
            }
            let inset = (index as i32 + 1) * SPACING * moment.settings.art_pixel(primary.scale) as i32;
            let first_place = Point::new(primary.work_area.right() - inset, primary.work_area.bottom());
            let current_place = places.iter().find(|(id, _)| *id == pet.id).map(|(_, place)| *place);
            let place = current_place.or(pet.place).unwrap_or(first_place);
            let costume = Costume::load(packs, &pet.kind(figures()));
            let costume = costume.map_err(|problem| problems.push(problem)).ok();
            self.pets.extend(PetWindow::open(display, pet, costume, place, moment));
        }
        problems
    }

    /// Returns when the first of them next has something to do.
    pub fn update(&mut self, display: &mut Display, moment: &Moment, elapsed: Duration) -> Option<Duration> {
        self.pets.iter_mut().filter_map(|pet| pet.update(display, moment, elapsed, &mut self.chance)).min()
    }

    pub fn places(&self) -> impl Iterator<Item = (PetId, Point)> {
        self.pets.iter().map(|pet| (pet.id, pet.behaviour().place()))
    }
}
