//! The pets that are out, on a desktop whose windows and monitor keep changing.

use std::{collections::HashMap, time::Duration};

use base::{
    geometry::{Point, Rect},
    scene::OpenWindow,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    companion::{
        behaviour::{Behaviour, Roaming, Surroundings},
        pet::{Kind, PetId},
        progress::{Event, Progress},
        species::{Animation, Body},
    },
    content::{figures, pack::Costume},
};

const LAPTOP: Rect = Rect::new(0, 28, 1366, 740);
const DOCKED: Rect = Rect::new(0, 0, 2560, 1400);
const MINUTE: Duration = Duration::from_secs(60);
/// Of a behaviour as `Debug` prints it, which shows each of its lists.
const LONGEST_DESCRIPTION: usize = 8000;

struct Swimmer {
    id: PetId,
    kind: Kind,
    behaviour: Behaviour,
}

pub struct Aquarium {
    pub steps: u64,
    pets: Vec<Swimmer>,
    bodies: HashMap<Kind, Body>,
    work_area: Rect,
    windows: Vec<OpenWindow>,
    snack: Option<Point>,
    chance: Pcg32,
}

impl Aquarium {
    pub fn new(seed: u64) -> Self {
        let (pets, bodies, windows) = Default::default();
        Self { steps: 0, pets, bodies, work_area: LAPTOP, windows, snack: None, chance: Pcg32::seed_from_u64(seed) }
    }

    pub fn places(&self) -> impl Iterator<Item = (PetId, Point)> {
        self.pets.iter().map(|pet| (pet.id, pet.behaviour.place()))
    }

    pub fn empty(&mut self) {
        self.pets.clear();
    }

    fn somewhere(&mut self) -> Point {
        let area = self.work_area;
        Point::new(self.chance.random_range(area.x..area.right()), self.chance.random_range(area.y..area.bottom()))
    }

    pub fn gather(&mut self, progress: &Progress, events: &[Event]) {
        self.pets.retain(|it| progress.on_desktop().any(|pet| pet.id == it.id && pet.kind(figures()) == it.kind));
        for pet in progress.on_desktop() {
            if self.pets.iter().all(|swimmer| swimmer.id != pet.id) {
                let kind = pet.kind(figures());
                let body = self.bodies.entry(kind.clone()).or_insert_with(|| Costume::built_in(&kind).unwrap().body());
                let place = pet.place.unwrap_or(self.work_area.center());
                self.pets.push(Swimmer {
                    id: pet.id,
                    behaviour: Behaviour::new(place, body, &figures().behaviour),
                    kind,
                });
            }
        }
        if events.contains(&Event::TaskFinished) {
            self.pets.iter_mut().for_each(|pet| pet.behaviour.perform(Animation::Happy, 1, &self.bodies[&pet.kind]));
        }
        self.snack = events.contains(&Event::SnackBought).then(|| self.somewhere());
    }

    fn rearrange(&mut self) {
        if self.chance.random_ratio(1, 300) {
            self.work_area = if self.work_area == LAPTOP { DOCKED } else { LAPTOP };
        }
        if self.chance.random_ratio(1, 10) {
            let id = self.chance.random_range(0..4);
            let corner = self.somewhere();
            self.windows.retain(|window| window.id != id);
            self.windows.insert(0, OpenWindow { id, rect: Rect::new(corner.x - 200, corner.y, 700, 500) });
        }
    }

    pub fn live(&mut self, is_watched: bool, user_is_away: bool, is_focusing: bool) {
        self.rearrange();
        let pointer = self.somewhere();
        let target = self.somewhere();
        let places: Vec<_> = self.places().collect();
        for Swimmer { id, kind, behaviour } in &mut self.pets {
            let neighbours = Vec::from_iter(places.iter().filter(|(other, _)| other != id).map(|(_, place)| *place));
            let around = Surroundings {
                work_area: self.work_area,
                windows: &self.windows,
                pointer: Some(pointer),
                neighbours: &neighbours,
                snack: self.snack,
                errand: None,
                game: None,
                user_is_away,
                roaming: if is_focusing { Roaming::Hushed } else { Roaming::Free },
                reduced_motion: false,
                zoom: 2.0,
                art_pixel: 2.0,
                figures: &figures().behaviour,
            };
            let body = &self.bodies[kind];
            if !user_is_away && self.chance.random_ratio(1, 60) {
                // It is petted, or thrown.
                let hand = if self.chance.random() { behaviour.place() } else { target };
                behaviour.press(behaviour.place());
                for hand in [Point::new(hand.x + 1, hand.y), hand] {
                    let around = Surroundings { pointer: Some(hand), ..around };
                    behaviour.advance(behaviour.next_change(), body, &around, &mut self.chance);
                }
                behaviour.release(body, &around);
            }
            let mut left = if is_watched { MINUTE } else { Duration::ZERO };
            let mut step = MINUTE - left;
            loop {
                behaviour.advance(step, body, &around, &mut self.chance);
                self.steps += 1;
                assert!(around.work_area.grown(1).contains(behaviour.place()), "{kind:?} is lost: {behaviour:?}");
                if left.is_zero() {
                    break;
                }
                step = behaviour.next_change().min(left);
                assert!(!step.is_zero(), "{kind:?} would spin: {behaviour:?}");
                left -= step;
            }
            if self.chance.random_ratio(1, 30) {
                assert!(format!("{behaviour:?}").len() < LONGEST_DESCRIPTION, "{behaviour:?}");
            }
        }
    }
}
