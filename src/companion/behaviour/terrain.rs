//! Where on its monitor a pet can be, stand and go.

use rand::{Rng, RngExt};

use super::{Surroundings, vector::Vector};
use crate::{
    companion::species::{Body, Gait},
    geometry::Point,
    scene::OpenWindow,
};

/// The places that a pet's anchor may take, so that all of the pet is in the work area.
pub struct Terrain<'a> {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub floor: f32,
    around: &'a Surroundings<'a>,
    half_width: f32,
}

impl<'a> Terrain<'a> {
    pub fn new(body: &Body, around: &'a Surroundings<'a>) -> Self {
        let area = around.work_area;
        let half_width = (body.half_width * around.zoom).ceil();
        let left = area.x as f32 + half_width;
        let floor = area.bottom() as f32;
        let right = (area.right() as f32 - half_width).max(left);
        let top = (area.y as f32 + (body.height * around.zoom).ceil()).min(floor);
        Self { left, right, top, floor, around, half_width }
    }

    pub fn confine(&self, at: Vector) -> Vector {
        Vector::new(at.x.clamp(self.left, self.right), at.y.clamp(self.top, self.floor))
    }

    /// The windows whose top edge can be seen at `x` and has room for the pet above it.
    fn ledges_at(&self, x: f32) -> impl Iterator<Item = OpenWindow> {
        let windows = self.around.windows;
        windows.iter().enumerate().filter_map(move |(index, window)| {
            let edge = Point::new(x.round() as i32, window.rect.y);
            let has_room = (self.top..self.floor).contains(&(edge.y as f32));
            let is_covered = || windows[..index].iter().any(|front| front.rect.contains(edge));
            (has_room && window.rect.contains(edge) && !is_covered()).then_some(*window)
        })
    }

    pub fn ledge_under(&self, at: Vector) -> Option<OpenWindow> {
        self.ledges_at(at.x).find(|window| window.rect.y == at.rounded().y)
    }

    /// The height at which a fall from `at` ends.
    pub fn ground_below(&self, at: Vector, passing: Option<u64>) -> f32 {
        let ledges = self.ledges_at(at.x).filter(|window| Some(window.id) != passing);
        ledges.map(|window| window.rect.y as f32).filter(|&y| y >= at.y).fold(self.floor, f32::min)
    }

    /// A spot on an edge of the screen or the top of a window, near if possible and away from the pointer.
    pub fn resting_place(&self, from: Vector, gait: Gait, chance: &mut impl Rng) -> Option<Vector> {
        let (figures, unit) = (self.around.figures, self.around.art_pixel);
        let reach = figures.reach * unit;
        let mut stray = |value: f32, least: f32, most: f32| {
            let (low, high) = ((value - reach).max(least).min(most), (value + reach).min(most).max(least));
            low + (high - low) * chance.random::<f32>()
        };

        let mut spots = Vec::new();
        let standing_on = self.ledge_under(from);
        if gait == Gait::Swim || standing_on.is_none() {
            spots.push(Vector::new(stray(from.x, self.left, self.right), self.floor));
        }
        if gait == Gait::Swim {
            // Higher up, the sides hold windows' buttons and menus.
            let highest = self.top + (self.floor - self.top) / 3.0;
            spots.extend([self.left, self.right].map(|x| Vector::new(x, stray(from.y, highest, self.floor))));
        }
        for window in self.around.windows.iter().filter(|&&window| gait == Gait::Swim || standing_on == Some(window)) {
            let inset = self.half_width.min(window.rect.width as f32 / 2.0);
            let x = stray(from.x, window.rect.x as f32 + inset, window.rect.right() as f32 - inset);
            let spot = Vector::new(x.clamp(self.left, self.right).round(), window.rect.y as f32);
            spots.extend(self.ledge_under(spot).map(|_| spot));
        }

        let distance = |spot: &Vector| (*spot - from).length();
        let crowds_pointer = |spot: &Vector| {
            self.around.pointer.is_some_and(|pointer| (*spot - pointer.into()).length() < figures.personal_space * unit)
        };
        spots.retain(|spot| distance(spot) > self.half_width && !crowds_pointer(spot));
        spots.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let near = spots.iter().filter(|spot| distance(spot) <= 1.5 * reach).count();
        spots.get(chance.random_range(0..near.max(1))).copied()
    }
}
