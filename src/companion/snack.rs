//! Moves a snack, which sinks to the floor for the pets to chase.

use std::time::Duration;

use base::geometry::{Point, Rect};

use super::tuning::SnackTuning;

/// A snack is a piece of food that sinks down the screen until a pet reaches it.
#[derive(Clone, Copy, Debug)]
pub struct Snack {
    from: Point,
    floor: i32,
    art_pixel: f32,
    age: Duration,
    tuning: &'static SnackTuning,
}

impl Snack {
    /// Drops a snack a short chase from `pet`, or right over it if pets keep their places.
    pub fn dropped_near(
        pet: Rect,
        work_area: Rect,
        pets_move: bool,
        art_pixel: f32,
        tuning: &'static SnackTuning,
    ) -> Self {
        let inwards = if pet.center().x < work_area.center().x { 1.0 } else { -1.0 };
        let aside = if pets_move { inwards * tuning.distance * art_pixel } else { 0.0 };
        let spot = Rect::new(pet.center().x + aside as i32, pet.y - (tuning.height * art_pixel) as i32, 1, 1);
        let room = work_area.grown(-(tuning.radius * art_pixel) as i32);
        Self { from: spot.moved_inside(room).origin(), floor: room.bottom(), art_pixel, age: Duration::ZERO, tuning }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.age += elapsed;
    }

    /// Returns where the middle of the snack is now.
    pub fn place(&self) -> Point {
        let sunk = self.age.as_secs_f32() * self.tuning.sinking * self.art_pixel;
        Point::new(self.from.x, self.from.y.saturating_add(sunk as i32).min(self.floor))
    }

    /// Returns whether the pets may chase it yet. They give the user a moment to see it first.
    pub fn is_noticed(&self) -> bool {
        self.age.as_secs_f32() >= self.tuning.noticed_after
    }

    pub fn has_landed(&self) -> bool {
        self.place().y == self.floor
    }

    /// Returns the pet that has reached the snack. A snack that nobody can reach goes to the nearest in the end: it was
    /// paid for.
    pub fn eater<T>(&self, pets: impl Iterator<Item = (T, Rect)>) -> Option<T> {
        let distances = pets.map(|(pet, rect)| (pet, rect.distance(self.place())));
        let (nearest, distance) = distances.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (distance == 0.0 || self.age.as_secs_f32() >= self.tuning.patience).then_some(nearest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::tuning;

    const AREA: Rect = Rect::new(0, 0, 1366, 768);
    const PET: Rect = Rect::new(1200, 400, 100, 80);

    #[test]
    fn it_falls_into_the_mouth_of_a_pet_that_stays_put() {
        let mut snack = Snack::dropped_near(PET, AREA, false, 2.0, &tuning().snack);
        assert_eq!(snack.eater([(1, PET)].into_iter()), None);
        while snack.eater([(1, PET)].into_iter()).is_none() {
            snack.advance(Duration::from_millis(32));
        }
        assert!(PET.contains(snack.place()));
    }

    #[test]
    fn out_of_reach_it_lands_on_screen_and_goes_to_the_nearest_in_the_end() {
        let mut snack = Snack::dropped_near(PET, AREA, true, 2.0, &tuning().snack);
        let pets = || [(1, PET.shifted(-1100, -300)), (2, PET)].into_iter();
        snack.advance(Duration::from_secs(10));
        assert!(snack.has_landed() && AREA.contains(snack.place()) && snack.eater(pets()).is_none());
        snack.advance(Duration::from_secs(10));
        assert_eq!(snack.eater(pets()), Some(2));
    }
}
