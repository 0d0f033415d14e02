//! Plays a step's beats one after another. The game itself is already past them all.

use std::collections::VecDeque;

use egui::{Color32, Id, Rect, Ui};
use kit::{
    game::Host,
    layout::{change_screen, now, progress},
};

use super::{
    Layout,
    book::Book,
    talk::{Reading, Talk},
};
use crate::{
    deliveries::fridge_note,
    rules::{Beat, CloseUpId, Cue, ItemId, Position},
};

const FADE_SECONDS: f32 = 0.18;
const FLASH_SECONDS: f32 = 0.35;

pub struct Director {
    pub shown: Position,
    queue: VecDeque<Beat>,
    showing: Option<Showing>,
    arrived: Option<f64>,
    flashed: Option<f64>,
    /// What had the focus before a dialogue took it.
    focused: Option<Id>,
}

enum Showing {
    Talk(Talk),
    Note(Reading),
    Leaving { started: f64, for_where: Position },
}

/// What others animate.
pub enum News {
    Gained(ItemId),
    PetLeft,
}

/// White that fades. With reduced motion there is none.
pub fn flash(ui: &Ui, host: &Host, view: Rect, started: f64) {
    let left = if host.settings.reduced_motion { 0.0 } else { 1.0 - progress(ui, started, FLASH_SECONDS) };
    if left > 0.0 {
        ui.painter().rect_filled(view, 0.0, Color32::from_white_alpha((left * 190.0) as u8));
    }
}

impl Director {
    pub fn new(shown: Position, started: f64) -> Self {
        Self { shown, queue: VecDeque::new(), showing: None, arrived: Some(started), flashed: None, focused: None }
    }

    pub fn is_busy(&self) -> bool {
        self.showing.is_some() || !self.queue.is_empty()
    }

    pub fn note(&self) -> Option<CloseUpId> {
        if let Some(Showing::Note(reading)) = &self.showing { Some(reading.note) } else { None }
    }

    pub fn queue(&mut self, ui: &Ui, beats: Vec<Beat>) {
        self.focused = ui.memory(|memory| memory.focused());
        self.queue.extend(beats);
        ui.request_repaint();
    }

    /// Goes on to the next beat that takes time. After the last, what shows is `end`.
    pub fn advance(&mut self, ui: &Ui, host: &mut Host, book: &mut Book, end: &Position) -> Vec<News> {
        let mut news = Vec::new();
        if let Some(Showing::Leaving { started, for_where }) = &self.showing
            && progress(ui, *started, FADE_SECONDS) >= 1.0
        {
            self.shown = for_where.clone();
            self.arrive(ui, book);
        }
        while self.showing.is_none() {
            let Some(Beat { cue, position }) = self.queue.pop_front() else {
                self.shown.clone_from(end);
                self.focused.take().into_iter().for_each(|id| ui.memory_mut(|memory| memory.request_focus(id)));
                break;
            };
            match cue {
                Cue::Arrival(_) if host.settings.reduced_motion => self.arrive(ui, book),
                Cue::Arrival(_) => {
                    self.showing = Some(Showing::Leaving { started: now(ui), for_where: position });
                    ui.request_repaint();
                    break;
                }
                Cue::Dialogue(dialogue) => self.showing = Some(Showing::Talk(Talk::new(book, &dialogue))),
                Cue::Note(note) => self.showing = Some(Showing::Note(Reading::new(note))),
                Cue::Gain(item) => news.push(News::Gained(item)),
                Cue::Sound(name) => host.sound(&name),
                Cue::Flash => self.flashed = Some(now(ui)),
                Cue::Fetch(codes) => {
                    host.deliver(fridge_note(book.gift, book.edition.story.code(&codes), &book.text, host.locale));
                    news.push(News::PetLeft);
                }
            }
            self.shown = position;
        }
        news
    }

    fn arrive(&mut self, ui: &Ui, book: &mut Book) {
        (self.showing, self.arrived, self.focused) = (None, Some(now(ui)), None);
        book.pictures.forget_layers();
        change_screen(ui);
    }

    /// What the picture is multiplied by.
    pub fn light(&self, ui: &Ui, host: &Host) -> Color32 {
        let share = match (&self.showing, self.arrived) {
            _ if host.settings.reduced_motion => 1.0,
            (Some(Showing::Leaving { started, .. }), _) => 1.0 - progress(ui, *started, FADE_SECONDS),
            (_, Some(arrived)) => progress(ui, arrived, FADE_SECONDS),
            (_, None) => 1.0,
        };
        Color32::from_gray((share * 255.0) as u8)
    }

    /// Over everything else.
    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, book: &mut Book, layout: Layout) {
        self.flashed.into_iter().for_each(|started| flash(ui, host, layout.view, started));
        self.showing.take_if(|showing| match showing {
            Showing::Talk(talk) => talk.show(ui, host, book, layout),
            Showing::Note(reading) => reading.show(ui, host, book, layout),
            Showing::Leaving { .. } => false,
        });
    }
}
