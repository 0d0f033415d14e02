//! Chooses what an idle pet does: it looks about, blinks, fidgets, greets, sets off or falls asleep.

use std::time::Duration;

use base::geometry::Point;
use rand::{Rng, RngExt};

use super::{
    Activity, Behaviour, Roaming, Surroundings,
    motion::{Leg, Trip},
    route, scramble,
    terrain::Terrain,
    vector::Vector,
};
use crate::companion::species::{Animation, Body, Gait};

impl Behaviour {
    /// Steps the animation, and lets a resting pet choose what to do next.
    pub(super) fn next_frame(&mut self, body: &Body, terrain: &Terrain, around: &Surroundings, chance: &mut impl Rng) {
        let is_last_frame = self.pose.frame + 1 >= body.beats.frames(self.pose.animation).len();
        self.pose.frame = if is_last_frame { 0 } else { self.pose.frame + 1 };

        match self.activity {
            Activity::Resting { .. } if self.pose.animation.is_rest() => {
                self.pass_the_time(is_last_frame, body, terrain, around, chance)
            }
            Activity::Resting { .. } | Activity::Pressed { .. } if is_last_frame => {
                self.pose.animation = self.encores.pop().unwrap_or_else(|| self.idle_animation(body, terrain, around));
            }
            Activity::Sleeping { .. } if !around.user_is_away => self.rest(Animation::Yawn, body),
            Activity::Sleeping { .. } if is_last_frame => self.pose.animation = Animation::Sleep,
            _ => {}
        }
        self.frame_ends = self.clock + body.beats.frame(self.pose.animation, self.pose.frame).duration;
    }

    /// Chooses what a resting pet does at the end of a frame.
    fn pass_the_time(
        &mut self,
        cycle_ended: bool,
        body: &Body,
        terrain: &Terrain,
        around: &Surroundings,
        chance: &mut impl Rng,
    ) {
        let figures = around.figures;
        let is_playful = cycle_ended && !around.reduced_motion && around.roaming != Roaming::Hushed;
        let may_wander = around.may_travel(body) && around.roaming == Roaming::Free && self.clock >= self.rest_ends;
        let is_upright = self.posture == Animation::Idle;
        let [fidgets, blinks] = [Animation::Fidget, Animation::Blink].map(|it| is_upright && body.beats.has(it));
        if terrain.clambers && is_playful && self.clock >= self.posture_ends {
            self.change_posture(body, around, chance);
        }
        if around.user_is_away {
            self.activity = Activity::Sleeping { perch: terrain.ledge_under(self.at) };
            self.play(if body.beats.has(Animation::Yawn) { Animation::Yawn } else { Animation::Sleep }, body);
        } else if self.way_to_quarry(figures.follow_from, body, terrain, around).is_some() {
            self.activity = Activity::Following;
            self.play(Animation::Move, body);
        } else if may_wander && scramble::lets_go(self.at, body, terrain, chance) {
            self.rest_ends = self.clock + Duration::from_secs_f32(figures.rest[0]);
            self.drop_past(None, body, around);
        } else if may_wander && let Some(legs) = self.plan_trip(body, terrain, around, chance) {
            let [shortest, longest] = figures.rest;
            self.rest_ends = self.clock + Duration::from_secs_f32(chance.random_range(shortest..=longest));
            let mut trip = Trip::chosen(self.at, legs);
            trip.leg().into_iter().for_each(|leg| self.take_leg(leg, trip.from, body, terrain));
            self.at = trip.from;
            self.activity = Activity::Travelling(trip);
        } else if is_playful && let Some(friend) = self.friend_to_greet(around) {
            self.next_greeting =
                self.clock + Duration::from_secs_f32(figures.greets_every * chance.random_range(1.0..2.0));
            self.face(friend.x as f32 - self.at.x);
            self.play(Animation::Greet, body);
        } else if is_playful && fidgets && chance.random_bool(figures.fidget_chance) {
            self.play(Animation::Fidget, body);
        } else if cycle_ended
            && blinks
            && self.pose.animation != Animation::Hang
            && chance.random_bool(figures.blink_chance)
        {
            self.play(Animation::Blink, body);
        } else {
            self.pose.animation = self.idle_animation(body, terrain, around);
        }
    }

    fn plan_trip(
        &self,
        body: &Body,
        terrain: &Terrain,
        around: &Surroundings,
        chance: &mut impl Rng,
    ) -> Option<Vec<Leg>> {
        match body.gait {
            Gait::Clamber => scramble::plan(self.at, body, terrain, around, chance),
            gait => route::plan(self.at, gait, terrain, around, chance),
        }
    }

    /// Returns the anchor of a pet nearby, unless this one has greeted too recently.
    fn friend_to_greet(&self, around: &Surroundings) -> Option<Point> {
        let is_near = |other: &Point| other.distance(self.place()) <= around.figures.company * around.art_pixel;
        around.neighbours.iter().copied().find(is_near).filter(|_| self.clock >= self.next_greeting)
    }

    /// Returns the offset from the pet's middle to `point`.
    fn line_to(&self, point: Point, body: &Body, around: &Surroundings) -> Vector {
        Vector::from(point) - self.at + Vector::new(0.0, body.height * around.zoom / 2.0)
    }

    /// Returns the move towards a snack, or towards a pointer that the pet follows and that is over `beyond` art pixels
    /// off.
    pub(super) fn way_to_quarry(
        &self,
        beyond: f32,
        body: &Body,
        terrain: &Terrain,
        around: &Surroundings,
    ) -> Option<Vector> {
        let followed = around
            .pointer
            .filter(|_| around.roaming == Roaming::FollowPointer && around.game.is_none())
            .map(|pointer| (pointer, beyond));
        let (quarry, beyond) =
            around.snack.map(|snack| (snack, 1.0)).or(followed).filter(|_| around.may_travel(body))?;
        let mut way = terrain.confine(self.at + self.line_to(quarry, body, around)) - self.at;
        if !body.gait.floats() {
            way.y = 0.0;
        }
        (terrain.holds_up(self.at, body.gait) && way.length() > beyond * around.art_pixel).then_some(way)
    }

    fn idle_animation(&mut self, body: &Body, terrain: &Terrain, around: &Surroundings) -> Animation {
        if body.gait == Gait::Hang && self.at.y == terrain.top {
            return Animation::Hang;
        }
        terrain.hold_at(self.at).unwrap_or_else(|| {
            let standing = self.watch_pointer(body, around);
            self.in_posture(standing, body, terrain)
        })
    }

    /// Turns the pet towards a pointer that has moved nearby, and returns the animation that looks at it.
    fn watch_pointer(&mut self, body: &Body, around: &Surroundings) -> Animation {
        let half_width = body.half_width * around.zoom;
        let is_worth_a_look =
            |line: &Vector| (half_width..=around.art_pixel * around.figures.sight).contains(&line.length());
        let watched = around.pointer.filter(|_| self.clock < self.attention_ends);
        let Some(line) = watched.map(|pointer| self.line_to(pointer, body, around)).filter(is_worth_a_look) else {
            return Animation::Idle;
        };
        if line.x.abs() > half_width / 2.0 {
            self.face(line.x);
        }
        match line.y / line.length() {
            ..-0.5 => Animation::LookUp,
            0.5.. => Animation::LookDown,
            _ => Animation::LookAhead,
        }
    }
}
