//! Gets the fridge note from the adventure's window to the desktop, by pet if one can go.

use std::time::Duration;

use winit::window::WindowId;

use super::{
    note_window::{NoteWindow, SIZE},
    pet_window::{Moment, PetWindow},
    school::School,
    surface::Display,
};
use crate::{
    command::FridgeNote,
    companion::{
        behaviour::delivery::{Delivery, free_spot},
        pet::PetId,
        speech::Speech,
    },
    geometry::{Point, Rect},
};

const CARRYING_STEP: Duration = Duration::from_millis(32);

#[derive(Default)]
pub struct Courier {
    window: Option<NoteWindow>,
    delivery: Option<(PetId, Delivery)>,
    /// What is said once the note is in place.
    words: Option<String>,
}

impl Courier {
    /// A note that is out already stays where it is. `game` is the adventure's window.
    pub fn fetch(
        &mut self,
        display: &mut Display,
        moment: &Moment,
        school: &School,
        game: Option<Rect>,
        note: &FridgeNote,
        words: String,
    ) {
        self.words = Some(words);
        if let Some(window) = &mut self.window {
            return window.write(display, note);
        }
        let monitor = game.and_then(|game| moment.scene.monitor_near(game.center()));
        let monitor = monitor.or_else(|| school.spokesman(None)?.monitor(moment)).or(moment.scene.monitors.first());
        let Some(monitor) = monitor else { return };
        let able = school.iter().filter(|pet| pet.monitor(moment) == Some(monitor));
        let able = able.filter_map(|pet| Some((pet, pet.as_carrier(moment)?))).min_by_key(|(pet, _)| pet.id);

        let size = SIZE.map(|side| side * moment.ui_scale(monitor) as i32);
        let pet = able.map(|(pet, _)| pet).or(school.spokesman(None)).and_then(PetWindow::rect);
        let bystanders = school.iter().filter(|other| able.is_none_or(|(pet, _)| pet.id != other.id));
        let bystanders: Vec<Rect> = bystanders.filter_map(PetWindow::rect).collect();
        let spot = free_spot(size, monitor.work_area, game, pet, &bystanders);
        self.window = NoteWindow::open(display, note, spot);
        self.delivery = able.map(|(pet, carrier)| (pet.id, Delivery::new(spot, monitor.work_area, game, carrier)));
    }

    /// Which pet should go where.
    pub fn errand(&self) -> Option<(PetId, Point)> {
        self.delivery.as_ref().map(|(pet, delivery)| (*pet, delivery.errand()))
    }

    pub fn next_step(&self) -> Option<Duration> {
        self.delivery.as_ref().map(|_| CARRYING_STEP)
    }

    pub fn is_dragged(&self) -> bool {
        self.window.as_ref().is_some_and(NoteWindow::is_dragged)
    }

    pub fn in_window(&mut self, window: WindowId) -> Option<&mut NoteWindow> {
        self.window.as_mut().filter(|note| note.window() == window)
    }

    pub fn throw_away(&mut self, display: &mut Display) {
        std::mem::take(self).window.into_iter().for_each(|window| window.close(display));
    }

    /// Call it after the pets have moved. Returns what to say, when the note has just arrived.
    pub fn update<A>(
        &mut self,
        display: &mut Display,
        moment: &Moment,
        school: &mut School,
        elapsed: Duration,
    ) -> Option<Speech<A>> {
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
        self.words.take().map(|words| Speech { speaker, ..Speech::remark(words) })
    }
}
