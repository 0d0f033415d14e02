//! Moves a pet by one step of time, as its activity says.

use std::time::Duration;

use base::scene::OpenWindow;

use super::{
    Activity, Behaviour, HANDLED_STEP, Roaming, Surroundings,
    motion::{Flight, Grip, Leg, Trip},
    terrain::Terrain,
    vector::Vector,
};
use crate::companion::species::{Animation, Body, Gait};

/// A press that moves fewer screen pixels is a click.
const CLICK_SLOP: f32 = 5.0;
/// A pet that clambers is picked up at this share of its height, so that it dangles.
const SCRUFF: f32 = 0.9;

impl Behaviour {
    pub(super) fn change_place(&mut self, step: Duration, body: &Body, terrain: &Terrain, around: &Surroundings) {
        let speed = body.beats.frame(self.pose.animation, self.pose.frame).speed;
        let stride = speed * around.zoom * step.as_secs_f32();
        let is_free =
            matches!(self.activity, Activity::Resting { .. } | Activity::Travelling(Trip { is_chosen: true, .. }));
        let may_be_sent = is_free || matches!(self.activity, Activity::Sleeping { .. } | Activity::Following);
        if may_be_sent && self.way_on_errand(body, terrain, around).is_some() {
            self.activity = Activity::OnErrand;
            self.play(Animation::Move, body);
        } else if is_free && around.snack.is_some() && self.way_to_quarry(0.0, body, terrain, around).is_some() {
            self.activity = Activity::Following;
            self.play(Animation::Move, body);
        }
        match &mut self.activity {
            Activity::Resting { perch } | Activity::Sleeping { perch } => {
                let before = std::mem::replace(perch, terrain.ledge_under(self.at));
                let footing = |window: OpenWindow| (window.id, window.rect.origin());
                let lost_its_perch = before.is_some() && before.map(footing) != perch.map(footing);
                if lost_its_perch || !terrain.holds_up(self.at, body.gait) {
                    self.drop_past(before.map(|window| window.id), body, around);
                }
            }
            Activity::Travelling(trip) => {
                trip.took += step;
                self.at = trip.advance(stride, around.art_pixel);
                let is_called_off = trip.is_chosen && !(around.may_travel(body) && around.roaming == Roaming::Free);
                let leg = trip.leg().filter(|_| !is_called_off);
                let from = trip.from;
                let took = trip.took;
                match leg {
                    Some(leg) => self.take_leg(leg, from, body, terrain),
                    None => {
                        // Clambering is slow and cheap, and earns no long rest.
                        let longest = if terrain.clambers { around.figures.rest[0] } else { f32::MAX };
                        let earned = (took.as_secs_f32() * around.figures.rest_per_trip).min(longest);
                        self.rest_ends = self.rest_ends.max(self.clock + Duration::from_secs_f32(earned));
                        let was_in_the_air =
                            matches!(self.pose.animation, Animation::Falling | Animation::Slide | Animation::Jump);
                        self.rest(if was_in_the_air { Animation::Land } else { Animation::Idle }, body);
                    }
                }
            }
            Activity::Following => match self.way_to_quarry(around.figures.follow_to, body, terrain, around) {
                Some(way) => {
                    self.face(way.x);
                    self.at = self.at + way.at_most(stride.max(0.0) * around.figures.follow_haste);
                }
                None => self.rest(Animation::Idle, body),
            },
            Activity::OnErrand => match self.way_on_errand(body, terrain, around) {
                Some(way) => {
                    self.face(way.x);
                    self.at =
                        self.at + way.at_most(around.figures.errand_speed * around.art_pixel * step.as_secs_f32());
                }
                None if terrain.holds_up(self.at, body.gait) => self.rest(Animation::Idle, body),
                None => self.drop_past(None, body, around),
            },
            &mut Activity::Pressed { at: pressed_at, offset } => {
                if let Some(pointer) = around.pointer.filter(|pointer| pointer.distance(pressed_at) >= CLICK_SLOP) {
                    let offset =
                        if terrain.clambers { Vector::new(0.0, body.height * around.zoom * SCRUFF) } else { offset };
                    self.at = terrain.confine(Vector::from(pointer) + offset);
                    self.activity = Activity::Held(Grip::new(offset, pointer.into(), self.clock));
                    self.play(Animation::Dragged, body);
                }
            }
            Activity::Held(grip) => {
                if let Some(pointer) = around.pointer {
                    grip.follow(pointer.into(), self.clock);
                    self.at = terrain.confine(Vector::from(pointer) + grip.offset);
                }
            }
            Activity::Flying(flight) => {
                if terrain.clambers && body.beats.has(Animation::Falling) {
                    flight.velocity.y = flight.velocity.y.min(speed * around.zoom);
                }
                // Long steps would add energy at each bounce.
                let parts = step.div_duration_f32(HANDLED_STEP).ceil().max(1.0);
                let part = step.as_secs_f32() / parts;
                if (0..parts as u32).any(|_| flight.advance(&mut self.at, part, terrain, around)) {
                    self.rest(Animation::Land, body);
                }
            }
        }
    }

    /// Turns the pet and starts the animation that `leg` calls for.
    pub(super) fn take_leg(&mut self, leg: Leg, from: Vector, body: &Body, terrain: &Terrain) {
        // Going straight up or down, a climber faces its wall and a swimmer the room.
        let inwards = (terrain.left + terrain.right) / 2.0 - leg.to.x;
        let upright = if matches!(leg.animation, Animation::Climb | Animation::Descend) { -inwards } else { inwards };
        self.face(if (leg.to.x - from.x).abs() >= 1.0 { leg.to.x - from.x } else { upright });
        if self.pose.animation != leg.animation {
            self.play(leg.animation, body);
        }
    }

    /// Makes the pet fall or slide to the ground, past the window with the id `passing`.
    pub(super) fn drop_past(&mut self, passing: Option<u64>, body: &Body, around: &Surroundings) {
        if body.gait == Gait::Flop && !around.reduced_motion {
            let ground = Vector::new(self.at.x, Terrain::new(body, around).ground_below(self.at, passing));
            let mut slide = Trip::chosen(self.at, vec![Leg::slide(ground)]);
            slide.is_chosen = false;
            self.activity = Activity::Travelling(slide);
            self.play(Animation::Slide, body);
        } else {
            self.fly(Flight { velocity: Vector::default(), passing }, body, around);
        }
    }

    /// Starts a fall or a throw. With reduced motion the pet is on the ground at once.
    pub(super) fn fly(&mut self, flight: Flight, body: &Body, around: &Surroundings) {
        let terrain = Terrain::new(body, around);
        self.at = terrain.confine(self.at);
        if around.reduced_motion {
            self.at.y = terrain.ground_below(self.at, flight.passing);
            self.rest(Animation::Idle, body);
        } else {
            self.activity = Activity::Flying(flight);
            self.play(Animation::Falling, body);
        }
    }
}
