//! Gets the fridge note or a parcel to the desktop, by pet if one can go.

use std::time::Duration;

use winit::window::WindowId;

use super::{
    cargo::Cargo,
    cargo_window::CargoWindow,
    pet_window::{Moment, PetWindow},
    school::School,
    surface::Display,
};
use crate::{
    command::Command,
    companion::{
        behaviour::delivery::{Delivery, free_spot},
        pet::PetId,
        speech::Speech,
    },
    geometry::{Point, Rect},
    store::gifts::GiftId,
};

const CARRYING_STEP: Duration = Duration::from_millis(32);

#[derive(Default)]
pub struct Courier {
    window: Option<CargoWindow>,
    delivery: Option<(PetId, Delivery)>,
    /// What is said once the cargo is in place.
    speech: Option<Speech<Command>>,
    /// The one that the adventure last loaded.
    story: Option<GiftId>,
    parcel_due: Option<GiftId>,
    parcels_brought: Vec<GiftId>,
}

impl Courier {
    /// Cargo that is out already stays where it is, and any other makes way. `game` is the adventure's window.
    pub fn fetch(
        &mut self,
        display: &mut Display,
        moment: &Moment,
        school: &School,
        game: Option<Rect>,
        cargo: Cargo,
        speech: Speech<Command>,
    ) {
        if self.holds(&cargo) {
            self.speech = Some(speech);
            return;
        }
        self.throw_away(display);
        self.speech = Some(speech);
        let monitor = game.and_then(|game| moment.scene.monitor_near(game.center()));
        let monitor = monitor.or_else(|| school.spokesman(None)?.monitor(moment)).or(moment.scene.monitors.first());
        let Some(monitor) = monitor else { return };
        let able = school.iter().filter(|pet| pet.monitor(moment) == Some(monitor));
        let able = able.filter_map(|pet| Some((pet, pet.as_carrier(moment)?))).min_by_key(|(pet, _)| pet.id);

        let pet = able.map(|(pet, _)| pet).or(school.spokesman(None)).and_then(PetWindow::rect);
        let bystanders = school.iter().filter(|other| able.is_none_or(|(pet, _)| pet.id != other.id));
        let bystanders: Vec<Rect> = bystanders.filter_map(PetWindow::rect).collect();
        // With no game to come out of, it is brought to where the user will see it.
        let middle = Rect { width: 1, height: 1, ..monitor.work_area }
            .shifted(monitor.work_area.width / 2, monitor.work_area.height / 2);
        let near = if cargo == Cargo::Parcel { Some(middle) } else { pet };
        let spot_at = |scale: u32| {
            free_spot(cargo.size().map(|side| side * scale as i32), monitor.work_area, game, near, &bystanders)
        };
        // Better small than over the game.
        let (usual, covers_game) =
            (moment.ui_scale(monitor), |spot| game.and_then(|it| it.intersection(spot)).is_some());
        let scale = (2..=usual).rev().find(|&scale| !covers_game(spot_at(scale))).unwrap_or(1);
        let spot = spot_at(scale);
        self.window = CargoWindow::open(display, cargo, spot, (scale < usual).then_some(scale));
        self.delivery = able.map(|(pet, carrier)| (pet.id, Delivery::new(spot, monitor.work_area, game, carrier)));
    }

    pub fn holds(&self, cargo: &Cargo) -> bool {
        self.window.as_ref().is_some_and(|window| window.cargo == *cargo)
    }

    /// Which pet should go where.
    pub fn errand(&self) -> Option<(PetId, Point)> {
        self.delivery.as_ref().map(|(pet, delivery)| (*pet, delivery.errand()))
    }

    pub fn next_step(&self) -> Option<Duration> {
        self.delivery.as_ref().map(|_| CARRYING_STEP)
    }

    pub fn is_dragged(&self) -> bool {
        self.window.as_ref().is_some_and(CargoWindow::is_dragged)
    }

    pub fn in_window(&mut self, window: WindowId) -> Option<&mut CargoWindow> {
        self.window.as_mut().filter(|note| note.window() == window)
    }

    pub fn throw_away(&mut self, display: &mut Display) {
        (self.delivery, self.speech) = (None, None);
        self.window.take().into_iter().for_each(|window| window.close(display));
    }

    /// Another story's note would show the wrong code.
    pub fn follow_story(&mut self, display: &mut Display, story: Option<GiftId>) {
        if std::mem::replace(&mut self.story, story) != story && !self.holds(&Cargo::Parcel) {
            self.throw_away(display);
        }
    }

    /// Each gift's parcel comes once in a run.
    pub fn order_parcel(&mut self, gift: GiftId) {
        if !self.parcels_brought.contains(&gift) {
            self.parcels_brought.push(gift);
            self.parcel_due = Some(gift);
        }
    }

    pub fn take_order(&mut self) -> Option<GiftId> {
        self.parcel_due.take()
    }

    /// Call it after the pets have moved. Returns what to say, when the cargo has just arrived.
    pub fn update(
        &mut self,
        display: &mut Display,
        moment: &Moment,
        school: &mut School,
        elapsed: Duration,
    ) -> Option<Speech<Command>> {
        let mut speaker = None;
        if let (Some(window), Some((id, mut delivery))) = (&mut self.window, self.delivery.take()) {
            let pet = school.iter_mut().find(|pet| pet.id == id);
            let carrier = pet.as_ref().and_then(|pet| pet.as_carrier(moment)).filter(|_| !window.is_dragged());
            if carrier.is_some_and(|carrier| !delivery.advance(elapsed, carrier)) {
                if let Some(place) = delivery.note() {
                    window.move_to(place);
                    window.show(display, moment);
                }
                self.delivery = Some((id, delivery));
                return None;
            }
            window.move_to(delivery.spot());
            pet.into_iter().for_each(|pet| pet.cheer(1));
            speaker = Some(id);
        }
        self.window.iter_mut().for_each(|window| window.show(display, moment));
        self.speech.take().map(|speech| Speech { speaker, ..speech })
    }
}
