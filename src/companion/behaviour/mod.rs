//! What a pet does next. A state machine: time, chance and the desktop come in as arguments.

mod motion;
mod terrain;
#[cfg(test)]
mod tests;
mod vector;

use std::time::Duration;

use rand::{Rng, RngExt};

use self::{
    motion::{Flight, Grip, Trip},
    terrain::Terrain,
    vector::Vector,
};
use super::{
    figures::BehaviourFigures,
    species::{Animation, Body, Facing, Gait},
};
use crate::{
    geometry::{Point, Rect},
    scene::OpenWindow,
};

const TRAVEL_STEP: Duration = Duration::from_millis(32);
/// In the hand or in the air a pet is fast, and the user is looking.
const HANDLED_STEP: Duration = Duration::from_millis(16);
/// After a stall a pet carries on from where it was, and does not catch up.
const LONGEST_STEP: Duration = Duration::from_millis(100);
/// A press that moves fewer screen pixels is a click.
const CLICK_SLOP: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roaming {
    Free,
    StayHere,
    FollowPointer,
}

#[derive(Clone, Copy, Debug)]
pub struct Surroundings<'a> {
    /// Of the monitor that holds [`Behaviour::home`].
    pub work_area: Rect,
    /// Front to back.
    pub windows: &'a [OpenWindow],
    pub pointer: Option<Point>,
    pub user_is_away: bool,
    pub roaming: Roaming,
    /// No travel, flight or fidgeting.
    pub reduced_motion: bool,
    /// Screen pixels to one of the pack's pixels.
    pub zoom: f32,
    /// Screen pixels to one unit of `figures`.
    pub art_pixel: f32,
    pub figures: &'a BehaviourFigures,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub animation: Animation,
    pub frame: usize,
    pub facing: Facing,
}

#[derive(Clone, Debug, PartialEq)]
enum Activity {
    Resting {
        perch: Option<OpenWindow>,
    },
    Sleeping {
        perch: Option<OpenWindow>,
    },
    Travelling(Trip),
    Following,
    /// The button is down, and it may yet be a click.
    Pressed {
        at: Point,
        offset: Vector,
    },
    Held(Grip),
    Flying(Flight),
}

#[derive(Clone, Debug)]
pub struct Behaviour {
    at: Vector,
    activity: Activity,
    pose: Pose,
    /// Times are on `clock`, which counts what has been passed to `advance`.
    clock: Duration,
    frame_ends: Duration,
    rest_ends: Duration,
    clicks: Vec<Duration>,
    pointer: Option<Point>,
    attention_ends: Duration,
}

impl Behaviour {
    pub fn new(at: Point, body: &Body, figures: &BehaviourFigures) -> Self {
        Self {
            at: at.into(),
            activity: Activity::Resting { perch: None },
            pose: Pose { animation: Animation::Greet, frame: 0, facing: Facing::Left },
            clock: Duration::ZERO,
            frame_ends: body.beats.frame(Animation::Greet, 0).duration,
            rest_ends: Duration::from_secs_f32(figures.first_rest),
            clicks: Vec::new(),
            pointer: None,
            attention_ends: Duration::ZERO,
        }
    }

    /// Where its anchor is.
    pub fn place(&self) -> Point {
        self.at.rounded()
    }

    /// A point on the monitor that it belongs to. In the hand, that is the one with the pointer.
    pub fn home(&self, pointer: Option<Point>) -> Point {
        pointer.filter(|_| self.is_in_hand()).unwrap_or((self.at - Vector::new(0.0, 1.0)).rounded())
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    pub fn is_settled(&self) -> bool {
        matches!(self.activity, Activity::Resting { .. } | Activity::Sleeping { .. })
    }

    pub fn is_in_hand(&self) -> bool {
        matches!(self.activity, Activity::Pressed { .. } | Activity::Held(_))
    }

    /// How long until its picture or its place changes by itself.
    pub fn next_change(&self) -> Duration {
        let frame_left = self.frame_ends.saturating_sub(self.clock);
        match self.activity {
            Activity::Resting { .. } | Activity::Sleeping { .. } => frame_left,
            Activity::Travelling(_) | Activity::Following => TRAVEL_STEP,
            Activity::Pressed { .. } | Activity::Held(_) | Activity::Flying(_) => HANDLED_STEP,
        }
    }

    pub fn press(&mut self, at: Point) {
        self.activity = Activity::Pressed { at, offset: self.at - at.into() };
    }

    /// The button went up. Call `advance` first, so that the pointer's last move counts.
    pub fn release(&mut self, body: &Body, around: &Surroundings) {
        let figures = around.figures;
        match &self.activity {
            Activity::Pressed { .. } => self.click(body, figures),
            Activity::Held(grip) => {
                let velocity = grip.velocity().at_most(figures.fastest_throw * around.art_pixel);
                let gap = Terrain::new(body, around).ground_below(self.at, None) - self.at.y;
                if velocity.length() >= figures.slowest_throw * around.art_pixel && !around.reduced_motion {
                    self.face(velocity.x);
                    self.fly(Flight { velocity, passing: None }, body, around);
                } else if body.gait == Gait::Walk || gap <= figures.settle_from * around.art_pixel {
                    self.drop_past(None, body, around);
                } else {
                    self.rest(Animation::Idle, body);
                }
            }
            _ => return,
        }
        // Where the user put it, or petted it, is where it should stay for a while.
        self.rest_ends = self.clock + Duration::from_secs_f32(figures.rest[1]);
    }

    /// Waves, unless it is in the hand or in the air.
    pub fn greet(&mut self, body: &Body) {
        if !self.is_in_hand() && !matches!(self.activity, Activity::Flying(_)) {
            self.rest(Animation::Greet, body);
        }
    }

    pub fn advance(&mut self, elapsed: Duration, body: &Body, around: &Surroundings, chance: &mut impl Rng) {
        self.clock += elapsed;
        if self.pointer.is_some() && around.pointer != self.pointer {
            self.attention_ends = self.clock + Duration::from_secs_f32(around.figures.attention);
        }
        self.pointer = around.pointer;

        let terrain = Terrain::new(body, around);
        self.at = terrain.confine(self.at);
        self.change_place(elapsed.min(LONGEST_STEP), body, &terrain, around);
        self.at = terrain.confine(self.at);
        if self.clock >= self.frame_ends {
            self.next_frame(body, &terrain, around, chance);
        }
    }

    fn change_place(&mut self, step: Duration, body: &Body, terrain: &Terrain, around: &Surroundings) {
        let speed = body.beats.frame(self.pose.animation, self.pose.frame).speed;
        let stride = speed * around.zoom * step.as_secs_f32();
        let may_travel = |wanted| around.roaming == wanted && !around.reduced_motion;
        match &mut self.activity {
            Activity::Resting { perch } | Activity::Sleeping { perch } => {
                let before = std::mem::replace(perch, terrain.ledge_under(self.at));
                let footing = |window: OpenWindow| (window.id, window.rect.origin());
                let lost_its_perch = before.is_some() && before.map(footing) != perch.map(footing);
                let is_in_midair = perch.is_none() && self.at.y < terrain.floor;
                if lost_its_perch || (body.gait == Gait::Walk && is_in_midair) {
                    self.drop_past(before.map(|window| window.id), body, around);
                }
            }
            Activity::Travelling(trip) => {
                trip.took += step;
                self.at = trip.advance(stride, around.art_pixel);
                if self.at == trip.to || !may_travel(Roaming::Free) {
                    self.rest_ends = self.rest_ends.max(self.clock + trip.took.mul_f32(around.figures.rest_per_trip));
                    self.rest(Animation::Idle, body);
                }
            }
            Activity::Following => match self.way_to_pointer(around.figures.follow_to, body, terrain, around) {
                Some(way) if may_travel(Roaming::FollowPointer) => {
                    self.face(way.x);
                    self.at = self.at + way.at_most(stride * around.figures.follow_haste);
                }
                _ => self.rest(Animation::Idle, body),
            },
            &mut Activity::Pressed { at: pressed_at, offset } => {
                if let Some(pointer) = around.pointer.filter(|pointer| pointer.distance(pressed_at) >= CLICK_SLOP) {
                    self.at = Vector::from(pointer) + offset;
                    self.activity = Activity::Held(Grip::new(offset, pointer.into(), self.clock));
                    self.play(Animation::Dragged, body);
                }
            }
            Activity::Held(grip) => {
                if let Some(pointer) = around.pointer {
                    grip.follow(pointer.into(), self.clock);
                    self.at = Vector::from(pointer) + grip.offset;
                }
            }
            Activity::Flying(flight) => {
                // Long steps would add energy at each bounce.
                let parts = step.div_duration_f32(HANDLED_STEP).ceil().max(1.0);
                let part = step.as_secs_f32() / parts;
                if (0..parts as u32).any(|_| flight.advance(&mut self.at, part, terrain, around)) {
                    self.rest(Animation::Land, body);
                }
            }
        }
    }

    fn next_frame(&mut self, body: &Body, terrain: &Terrain, around: &Surroundings, chance: &mut impl Rng) {
        let is_awake_and_idle = matches!(self.activity, Activity::Resting { .. })
            && matches!(
                self.pose.animation,
                Animation::Idle | Animation::LookAhead | Animation::LookUp | Animation::LookDown
            );
        let is_last_frame = self.pose.frame + 1 >= body.beats.frames(self.pose.animation).len();
        self.pose.frame = if is_last_frame { 0 } else { self.pose.frame + 1 };

        match self.activity {
            Activity::Resting { .. } if is_awake_and_idle => {
                self.pass_the_time(is_last_frame, body, terrain, around, chance)
            }
            Activity::Resting { .. } | Activity::Pressed { .. } if is_last_frame => {
                self.pose.animation = self.watch_pointer(body, around);
            }
            Activity::Sleeping { .. } if !around.user_is_away => self.rest(Animation::Yawn, body),
            Activity::Sleeping { .. } if is_last_frame => self.pose.animation = Animation::Sleep,
            _ => {}
        }
        self.frame_ends = self.clock + body.beats.frame(self.pose.animation, self.pose.frame).duration;
    }

    fn pass_the_time(
        &mut self,
        cycle_ended: bool,
        body: &Body,
        terrain: &Terrain,
        around: &Surroundings,
        chance: &mut impl Rng,
    ) {
        let figures = around.figures;
        let may = |wanted| around.roaming == wanted && !around.reduced_motion;
        if around.user_is_away {
            self.activity = Activity::Sleeping { perch: terrain.ledge_under(self.at) };
            self.play(if body.beats.has(Animation::Yawn) { Animation::Yawn } else { Animation::Sleep }, body);
        } else if may(Roaming::FollowPointer)
            && self.way_to_pointer(figures.follow_from, body, terrain, around).is_some()
        {
            self.activity = Activity::Following;
            self.play(Animation::Move, body);
        } else if may(Roaming::Free) && self.clock >= self.rest_ends && self.set_off(body, terrain, around, chance) {
            self.play(Animation::Move, body);
        } else if cycle_ended && !around.reduced_motion && chance.random_bool(figures.fidget_chance) {
            self.play(Animation::Fidget, body);
        } else if cycle_ended && chance.random_bool(figures.blink_chance) {
            self.play(Animation::Blink, body);
        } else {
            self.pose.animation = self.watch_pointer(body, around);
        }
    }

    fn set_off(&mut self, body: &Body, terrain: &Terrain, around: &Surroundings, chance: &mut impl Rng) -> bool {
        let Some(to) = terrain.resting_place(self.at, body.gait, chance) else { return false };
        let [shortest, longest] = around.figures.rest;
        self.rest_ends = self.clock + Duration::from_secs_f32(chance.random_range(shortest..=longest));
        let sideways = to.x - self.at.x;
        let arch = if body.gait == Gait::Swim { sideways.abs() * chance.random_range(0.05..0.2) } else { 0.0 };
        // Going up or down a side of the screen, it faces inwards.
        self.face(if sideways.abs() >= 1.0 { sideways } else { (terrain.left + terrain.right) / 2.0 - to.x });
        self.activity = Activity::Travelling(Trip { from: self.at, to, arch, covered: 0.0, took: Duration::ZERO });
        true
    }

    /// From the pet's middle to the pointer.
    fn line_of_sight(&self, body: &Body, around: &Surroundings) -> Option<Vector> {
        Some(Vector::from(around.pointer?) - self.at + Vector::new(0.0, body.height * around.zoom / 2.0))
    }

    /// The move that would take it nearest the pointer, if that is longer than `beyond` art pixels.
    fn way_to_pointer(&self, beyond: f32, body: &Body, terrain: &Terrain, around: &Surroundings) -> Option<Vector> {
        let mut way = terrain.confine(self.at + self.line_of_sight(body, around)?) - self.at;
        if body.gait == Gait::Walk {
            way.y = 0.0;
            if terrain.ground_below(self.at, None) > self.at.y {
                return None;
            }
        }
        (way.length() > beyond * around.art_pixel).then_some(way)
    }

    fn watch_pointer(&mut self, body: &Body, around: &Surroundings) -> Animation {
        let seen = around.art_pixel * around.figures.sight;
        let is_worth_a_look = |line: &Vector| (body.half_width * around.zoom..=seen).contains(&line.length());
        let Some(line) = self.line_of_sight(body, around).filter(is_worth_a_look) else { return Animation::Idle };
        if self.clock >= self.attention_ends {
            return Animation::Idle;
        }
        if line.x.abs() > body.half_width * around.zoom / 2.0 {
            self.face(line.x);
        }
        match line.y / line.length() {
            ..-0.5 => Animation::LookUp,
            0.5.. => Animation::LookDown,
            _ => Animation::LookAhead,
        }
    }

    fn click(&mut self, body: &Body, figures: &BehaviourFigures) {
        self.activity = Activity::Resting { perch: None };
        if self.pose.animation == Animation::Angry {
            return;
        }
        let now = self.clock;
        self.clicks.retain(|&click| (now - click).as_secs_f32() <= figures.anger_window);
        self.clicks.push(now);
        if self.clicks.len() >= figures.clicks_to_anger {
            self.clicks.clear();
            self.play(Animation::Angry, body);
        } else if self.pose.animation != Animation::Happy {
            self.play(Animation::Happy, body);
        }
    }

    fn drop_past(&mut self, passing: Option<u64>, body: &Body, around: &Surroundings) {
        self.fly(Flight { velocity: Vector::default(), passing }, body, around);
    }

    fn fly(&mut self, flight: Flight, body: &Body, around: &Surroundings) {
        if around.reduced_motion {
            self.at.y = Terrain::new(body, around).ground_below(self.at, flight.passing);
            self.rest(Animation::Idle, body);
        } else {
            self.activity = Activity::Flying(flight);
            self.play(Animation::Falling, body);
        }
    }

    fn rest(&mut self, starting_with: Animation, body: &Body) {
        self.activity = Activity::Resting { perch: None };
        self.play(starting_with, body);
    }

    fn play(&mut self, animation: Animation, body: &Body) {
        self.pose = Pose { animation, frame: 0, ..self.pose };
        self.frame_ends = self.clock + body.beats.frame(animation, 0).duration;
    }

    fn face(&mut self, sideways: f32) {
        if sideways != 0.0 {
            self.pose.facing = if sideways < 0.0 { Facing::Left } else { Facing::Right };
        }
    }
}
