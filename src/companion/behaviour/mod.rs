//! What a pet does next. A state machine: time, chance and the desktop come in as arguments.

mod clamber;
#[cfg(test)]
mod clamber_tests;
pub mod delivery;
mod errand;
#[cfg(test)]
mod errand_tests;
#[cfg(test)]
mod gait_tests;
mod motion;
mod pastime;
mod route;
mod scramble;
mod terrain;
#[cfg(test)]
mod tests;
mod vector;

use std::time::Duration;

use rand::Rng;

use self::{
    motion::{Flight, Grip, Leg, Trip},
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
/// The share of its height at which a pet that clambers is picked up, so that it dangles.
const SCRUFF: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roaming {
    Free,
    StayHere,
    FollowPointer,
    /// Stays, and keeps its gestures to itself: the user is focusing.
    Hushed,
}

#[derive(Clone, Copy, Debug)]
pub struct Surroundings<'a> {
    /// Of the monitor that holds [`Behaviour::home`].
    pub work_area: Rect,
    /// Front to back.
    pub windows: &'a [OpenWindow],
    pub pointer: Option<Point>,
    /// The anchors of the other pets.
    pub neighbours: &'a [Point],
    pub snack: Option<Point>,
    /// Where it has been sent. This and `game` move it whatever `roaming` says.
    pub errand: Option<Point>,
    /// The window of a game that is being played, which it keeps clear of.
    pub game: Option<Rect>,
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

impl Surroundings<'_> {
    pub fn may_travel(&self, body: &Body) -> bool {
        matches!(self.roaming, Roaming::Free | Roaming::FollowPointer) && !self.reduced_motion && body.gait != Gait::Lie
    }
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
    OnErrand,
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
    next_greeting: Duration,
    /// What plays after the present gesture.
    encores: Vec<Animation>,
    /// How it rests on the ground: `Idle`, `Sit` or `Lie`.
    posture: Animation,
    posture_ends: Duration,
    travel_step: Duration,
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
            next_greeting: Duration::ZERO,
            encores: Vec::new(),
            posture: Animation::Idle,
            posture_ends: Duration::from_secs_f32(figures.first_rest),
            travel_step: TRAVEL_STEP,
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
            Activity::Travelling(_) => self.travel_step,
            Activity::Following | Activity::OnErrand => TRAVEL_STEP,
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
                let terrain = Terrain::new(body, around);
                let gap = terrain.ground_below(self.at, None) - self.at.y;
                if velocity.length() >= figures.slowest_throw * around.art_pixel && !around.reduced_motion {
                    self.face(velocity.x);
                    self.fly(Flight { velocity, passing: None }, body, around);
                } else if let Some(hold) = terrain.hold_near(self.at) {
                    self.at = hold;
                    self.rest(Animation::Idle, body);
                } else if !body.gait.floats() || gap <= figures.settle_from * around.art_pixel {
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

    /// Makes a gesture `times` in a row, unless it is in the hand or in the air.
    pub fn perform(&mut self, gesture: Animation, times: usize, body: &Body) {
        if !self.is_in_hand() && !matches!(self.activity, Activity::Flying(_)) {
            self.rest(gesture, body);
            self.encores = vec![gesture; times.saturating_sub(1)];
        }
    }

    pub fn advance(&mut self, elapsed: Duration, body: &Body, around: &Surroundings, chance: &mut impl Rng) {
        self.clock += elapsed;
        if self.pointer.is_some() && around.pointer != self.pointer {
            self.attention_ends = self.clock + Duration::from_secs_f32(around.figures.attention);
        }
        self.pointer = around.pointer;

        let terrain = Terrain::new(body, around);
        self.at = terrain.confine_loosely(self.at);
        self.change_place(elapsed.min(LONGEST_STEP), body, &terrain, around);
        self.at = terrain.confine_loosely(self.at);
        if self.clock >= self.frame_ends {
            self.next_frame(body, &terrain, around, chance);
        }
        if terrain.clambers {
            self.clamber(body, &terrain, around);
        }
    }

    fn change_place(&mut self, step: Duration, body: &Body, terrain: &Terrain, around: &Surroundings) {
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
                let (leg, from, took) = (trip.leg().filter(|_| !is_called_off), trip.from, trip.took);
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
                    self.at = self.at + way.at_most(stride * around.figures.follow_haste);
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

    fn take_leg(&mut self, leg: Leg, from: Vector, body: &Body, terrain: &Terrain) {
        // Going straight up or down, a climber faces its wall and a swimmer the room.
        let inwards = (terrain.left + terrain.right) / 2.0 - leg.to.x;
        let upright = if matches!(leg.animation, Animation::Climb | Animation::Descend) { -inwards } else { inwards };
        self.face(if (leg.to.x - from.x).abs() >= 1.0 { leg.to.x - from.x } else { upright });
        if self.pose.animation != leg.animation {
            self.play(leg.animation, body);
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

    fn fly(&mut self, flight: Flight, body: &Body, around: &Surroundings) {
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

    fn rest(&mut self, starting_with: Animation, body: &Body) {
        self.activity = Activity::Resting { perch: None };
        self.play(starting_with, body);
    }

    fn play(&mut self, animation: Animation, body: &Body) {
        self.encores.clear();
        self.pose = Pose { animation, frame: 0, ..self.pose };
        self.frame_ends = self.clock + body.beats.frame(animation, 0).duration;
    }

    fn face(&mut self, sideways: f32) {
        if sideways != 0.0 {
            self.pose.facing = if sideways < 0.0 { Facing::Left } else { Facing::Right };
        }
    }
}
