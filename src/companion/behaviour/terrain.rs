//! Where on its monitor a pet can be, stand and go.

use super::{Surroundings, vector::Vector};
use crate::{
    companion::species::{Body, Gait},
    geometry::{Point, Rect},
    scene::OpenWindow,
};

/// The places that a pet's anchor may take, so that all of the pet is in the work area.
pub struct Terrain<'a> {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub floor: f32,
    around: &'a Surroundings<'a>,
    pub half_width: f32,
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

    /// Where its anchor would put some of it over the game, or too near it. It may stand on the top edge.
    fn game_zone(&self) -> Option<Rect> {
        let (game, clearance) = (self.around.game?, self.around.figures.clearance * self.around.art_pixel);
        let height = self.top - self.around.work_area.y as f32;
        let (side, below) = ((self.half_width + clearance) as i32, (height + clearance) as i32);
        Some(Rect::from_edges(game.x - side, game.y + 1, game.right() + side, game.bottom() + below))
    }

    /// Errs towards yes, since few paths are straight.
    pub fn crosses_game(&self, from: Vector, to: Vector) -> bool {
        let [from, to] = [from, to].map(|end| Rect::new(end.rounded().x, end.rounded().y, 1, 1));
        self.game_zone().is_some_and(|zone| zone.intersection(from.union(to)).is_some())
    }

    /// The nearest place off the game, for a pet that is over it and has somewhere to go.
    pub fn way_out_of_game(&self, at: Vector, gait: Gait) -> Option<Vector> {
        let zone = self.game_zone().filter(|zone| zone.contains(at.rounded()))?;
        let sides = [zone.x - 1, zone.right()].map(|x| Vector::new(x as f32, at.y));
        let ends = [zone.y - 1, zone.bottom()].map(|y| Vector::new(at.x, y as f32));
        let exits = sides.into_iter().chain(ends.into_iter().filter(|_| gait.floats()));
        exits
            .filter(|&exit| self.confine(exit) == exit)
            .min_by(|&a, &b| (a - at).length().total_cmp(&(b - at).length()))
    }

    pub fn windows(&self) -> &[OpenWindow] {
        self.around.windows
    }

    /// Whether a pet of this gait can stay at `at`.
    pub fn holds_up(&self, at: Vector, gait: Gait) -> bool {
        let clings = gait == Gait::Climb && [self.left, self.right].contains(&at.x);
        gait.floats() || clings || at.y >= self.floor || self.ledge_under(at).is_some()
    }
}
