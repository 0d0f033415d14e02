//! Moves a note that a pet carries from a game's window to a free place on the desktop.

use std::time::Duration;

use base::geometry::{Point, Rect};

use super::{LONGEST_STEP, vector::Vector};

/// A delivery ends after this long, so that the player gets the note whatever holds the pet up.
const TIME_LIMIT: Duration = Duration::from_secs(15);
/// The note outruns its carrier, so that it catches up and then keeps up.
const NOTE_SPEED_FACTOR: f32 = 2.0;

/// Chooses where to leave a note of the given size: inside `area`, off the game, off `pets`, and near `pet`. With no
/// room it goes to the right, where it covers the game's side panel and not the scene.
pub fn free_spot([width, height]: [i32; 2], area: Rect, game: Option<Rect>, pet: Option<Rect>, pets: &[Rect]) -> Rect {
    let beside = game.or(pet).unwrap_or(Rect::new(area.right(), area.center().y, 0, 0));
    let gap = |room: i32, side: i32| ((room - side) / 2).clamp(0, side / 2);
    let x = beside.center().x - width / 2;
    let y = beside.center().y - height / 2;
    let corners = [
        (beside.x - width - gap(beside.x - area.x, width), y),
        (beside.right() + gap(area.right() - beside.right(), width), y),
        (x, beside.y - height - gap(beside.y - area.y, height)),
        (x, beside.bottom() + gap(area.bottom() - beside.bottom(), height)),
    ];
    let spots = corners.map(|(x, y)| Rect::new(x, y, width, height).moved_inside(area));
    let free = spots.into_iter().filter(|&spot| game.is_none_or(|game| game.intersection(spot).is_none()));
    let cost = |spot: &Rect| {
        let covers_a_pet = pets.iter().any(|pet| pet.intersection(*spot).is_some());
        // Above and below a window there is seldom room for the pet and its bubble too.
        let is_level = (spot.y..spot.bottom()).contains(&beside.center().y);
        (covers_a_pet, !is_level, pet.map_or(0, |pet| spot.distance(pet.center()) as i32))
    };
    free.min_by_key(cost).unwrap_or(spots[1])
}

/// A carrier is the pet that brings the note, as it is at this moment.
#[derive(Clone, Copy, Debug)]
pub struct Carrier {
    pub anchor: Point,
    pub height: i32,
    /// It has gone as far as it can towards [`DeliveryTrip::destination`].
    pub has_arrived: bool,
    /// Its speed is in screen pixels a second.
    pub speed: f32,
}

/// A delivery goes through these phases in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DeliveryPhase {
    /// The pet goes to the note, which is still inside the game's window.
    Collecting,
    /// The note follows the pet.
    Carrying,
    /// The note slides from the pet to its spot.
    Placing,
}

/// Tracks one note while a pet fetches it and carries it to its spot on the desktop.
#[derive(Clone, Debug)]
pub struct DeliveryTrip {
    phase: DeliveryPhase,
    corner: Vector,
    spot: Rect,
    area: Rect,
    time_taken: Duration,
}

impl DeliveryTrip {
    /// The note starts just inside the edge of `game` that is nearest to `spot`, or else with the carrier.
    pub fn new(spot: Rect, area: Rect, game: Option<Rect>, carrier: Carrier) -> Self {
        let mut delivery =
            Self { phase: DeliveryPhase::Carrying, corner: Vector::default(), spot, area, time_taken: Duration::ZERO };
        delivery.corner = game.map_or(delivery.held_by(carrier), |game| spot.moved_inside(game)).origin().into();
        if game.is_some() {
            delivery.phase = DeliveryPhase::Collecting;
        }
        delivery
    }

    /// Returns where the note will be left.
    pub fn spot(&self) -> Rect {
        self.spot
    }

    /// Returns where the note is now, or `None` while it is still in the game.
    pub fn note(&self) -> Option<Rect> {
        (self.phase != DeliveryPhase::Collecting).then(|| self.rect())
    }

    fn rect(&self) -> Rect {
        let Point { x, y } = self.corner.rounded();
        Rect { x, y, ..self.spot }
    }

    /// Returns where the carrier's anchor should go, which is the middle of the note's top edge.
    pub fn destination(&self) -> Point {
        let note = if self.phase == DeliveryPhase::Collecting { self.rect() } else { self.spot };
        Point::new(note.center().x, note.y)
    }

    /// Places the note below the carrier, or over its head where the floor is in the way.
    fn held_by(&self, Carrier { anchor, height, .. }: Carrier) -> Rect {
        let below = Rect { x: anchor.x - self.spot.width / 2, y: anchor.y, ..self.spot };
        let lift = if below.bottom() > self.area.bottom() { height + below.height } else { 0 };
        below.shifted(0, -lift).moved_inside(self.area)
    }

    /// Moves the note on. Returns whether the delivery is over, and the note belongs at its spot.
    pub fn advance(&mut self, elapsed: Duration, carrier: Carrier) -> bool {
        let step = elapsed.min(LONGEST_STEP);
        self.time_taken += step;
        let goal = match self.phase {
            DeliveryPhase::Collecting => self.rect(),
            DeliveryPhase::Carrying => self.held_by(carrier),
            DeliveryPhase::Placing => self.spot,
        };
        let way = Vector::from(goal.origin()) - self.corner;
        self.corner = self.corner + way.clamp_length(carrier.speed * NOTE_SPEED_FACTOR * step.as_secs_f32());
        match self.phase {
            _ if !carrier.has_arrived || self.rect() != goal => {}
            DeliveryPhase::Collecting => self.phase = DeliveryPhase::Carrying,
            DeliveryPhase::Carrying => self.phase = DeliveryPhase::Placing,
            DeliveryPhase::Placing => return true,
        }
        self.time_taken >= TIME_LIMIT
    }
}
