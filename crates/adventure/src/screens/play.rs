//! A game in progress: its clock, its saves and its boxes.

use egui::{Key, Ui};
use kit::{
    Answer, MessageBox,
    game::{CommonSettings, Host, PetGesture},
    layout::{Rows, buttons, now, pressed},
};

use super::{
    Layout, Screen,
    book::Book,
    boxes::{self, Pause},
    director::{Director, News},
    panel::{Panel, Wish},
    scene::{Scene, Showing},
    the_end,
};
use crate::{
    received,
    record::{Achievement, AdventureRecord},
    rules::{Beat, Cue, Game, Position, Step},
};

/// A longer gap between two passes is a computer that slept.
const LONGEST_TICK: f64 = 2.0;

pub struct Play {
    game: Game,
    director: Director,
    scene: Scene,
    panel: Panel,
    open: Option<OpenBox>,
    /// When the clock last counted a second, while it runs.
    ticked: Option<f64>,
    has_claimed_prize: bool,
}

enum OpenBox {
    Paused(CommonSettings),
    Help,
    Log,
    TooLate,
    StartingOver,
}

impl OpenBox {
    /// These open even while someone speaks.
    fn wished(wish: Wish) -> Option<Self> {
        match wish {
            Wish::Log => Some(Self::Log),
            Wish::Help => Some(Self::Help),
            Wish::Pause => Some(Self::Paused(CommonSettings::default())),
            Wish::Hint | Wish::Examine => None,
        }
    }
}

impl Play {
    pub fn begin(ui: &Ui, host: &mut Host, book: &Book) -> Screen {
        let (game, beats) = Game::begin(&book.edition.story);
        let mut play = Self::of(ui, game);
        play.tell(ui, host, book, beats);
        Screen::Play(Box::new(play))
    }

    pub fn resume(ui: &Ui, book: &Book, game: Game) -> Screen {
        let mut play = Self::of(ui, game);
        if play.game.now.state.is_finished {
            play.director.queue(ui, play.game.retell_ending(&book.edition.story));
        }
        Screen::Play(Box::new(play))
    }

    fn of(ui: &Ui, game: Game) -> Self {
        let director = Director::new(game.now.clone(), now(ui));
        let scene = Scene::default();
        let panel = Panel::default();
        Self { game, director, scene, panel, open: None, ticked: None, has_claimed_prize: false }
    }

    pub fn shown(&self) -> &Position {
        &self.director.shown
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, book: &mut Book, layout: Layout) -> Option<Screen> {
        self.keep_time(ui, host, book);
        for news in self.director.advance(ui, host, book, &self.game.now) {
            match news {
                News::PetLeft => self.panel.send_pet_away(ui),
                News::Gained(item) => {
                    self.scene.inventory_bar.fly(ui, host, item, self.scene.touched.unwrap_or(layout.view.center()));
                    self.panel.watching_pet.react(ui, PetGesture::Happy);
                }
            }
        }
        let is_idle = !self.director.is_busy();
        let is_over = self.shown().state.is_finished;
        let takes_steps = is_idle && self.open.is_none();
        let position = &self.director.shown;
        let mut rows = Rows(layout.panel);
        let gifts = Panel::heading(ui, host, book, position, &mut rows);
        let note = self.director.note();
        let light = self.director.light(ui, host);
        let showing = Showing { position, note, light, outlines_all: self.panel.outlines_all, takes_steps };
        let step = self.scene.show(ui, host, book, layout, gifts, &showing);
        let next = if is_over && is_idle { self.farewell(ui, host, book, layout) } else { None };
        self.scene.paint_flights(ui, book);
        self.director.show(ui, host, book, layout);
        let wish = self.panel.show(ui, host, rows.0, self.scene.hand.item.is_some(), !is_over);
        if takes_steps {
            self.scene.paint_pointer(ui, host, book, layout);
        }
        self.open = self.open.take().or_else(|| wish.and_then(OpenBox::wished));

        if let Some(step) = step.or_else(|| takes_steps.then(|| self.grant(ui, host, book, wish)).flatten()) {
            self.take(ui, host, book, step);
        }
        let waits_for_the_gloat = matches!(self.open, Some(OpenBox::TooLate)) && self.director.is_busy();
        if waits_for_the_gloat { None } else { next.or_else(|| self.boxes(ui, host, book)) }
    }

    fn keep_time(&mut self, ui: &Ui, host: &mut Host, book: &Book) {
        self.game.is_relaxed = book.is_relaxed(host);
        let story = &book.edition.story;
        let state = &self.game.now.state;
        let is_answering = state.view(story).is_some_and(|near| !story[near].is_drawn());
        let is_stopped = self.game.is_relaxed || state.is_finished || is_answering;
        if is_stopped || self.director.is_busy() || self.open.is_some() || !ui.input(|input| input.focused) {
            self.ticked = None;
            return;
        }
        let since = self.ticked.filter(|ticked| now(ui) - ticked < 1.0 + LONGEST_TICK).unwrap_or(now(ui));
        let seconds = (now(ui) - since).floor();
        let minute = self.game.now.seconds / 60;
        self.ticked = Some(since + seconds);
        self.game.pass(&book.edition.story, seconds as u32);
        ui.request_repaint_after_secs(LONGEST_TICK as f32 / 2.0);
        if self.game.is_too_late(&book.edition.story) {
            let beats = self.game.gloat(&book.edition.story);
            self.tell(ui, host, book, beats);
            self.open = Some(OpenBox::TooLate);
        } else if self.game.now.seconds / 60 != minute {
            self.save(host, book);
        }
    }

    /// Returns a step, if that is what is wished for.
    fn grant(&mut self, ui: &Ui, host: &mut Host, book: &Book, wish: Option<Wish>) -> Option<Step> {
        let story = &book.edition.story;
        let state = &self.game.now.state;
        let is_escape = pressed(ui, Key::Escape);
        if is_escape && self.scene.hand.item.take().is_some() {
            ui.request_repaint();
            return None;
        }
        let goes_back = pressed(ui, Key::Backspace);
        if state.can_close() && (is_escape || goes_back) {
            return Some(Step::Close);
        }
        if goes_back {
            return super::view::way_back(story, state).map(Step::Click);
        }
        match wish {
            Some(Wish::Examine) => return self.scene.hand.item.map(Step::Inspect),
            Some(Wish::Hint) => self.game.hint(story).into_iter().for_each(|beats| self.tell(ui, host, book, beats)),
            None if is_escape => self.open = OpenBox::wished(Wish::Pause),
            _ => {}
        }
        None
    }

    fn take(&mut self, ui: &Ui, host: &mut Host, book: &Book, step: Step) {
        let Ok(beats) = self.game.play(&book.edition.story, step) else { return };
        if matches!(step, Step::Use(..) | Step::Combine(..) | Step::Inspect(_)) {
            self.scene.hand.item = None;
        }
        self.tell(ui, host, book, beats);
    }

    /// Saves and pays first, since the window may close in the middle of the telling.
    fn tell(&mut self, ui: &Ui, host: &mut Host, book: &Book, beats: Vec<Beat>) {
        for beat in &beats {
            if let Cue::Gain(item) = beat.cue
                && book.edition.story[item].is_gift
            {
                host.change_record::<AdventureRecord>(&Achievement::FoundGift(book.edition.story[item].id.clone()));
            }
        }
        self.save(host, book);
        self.director.queue(ui, beats);
    }

    fn save(&self, host: &mut Host, book: &Book) {
        if book.can_save {
            host.write_save(&received::save_file(book.gift), &self.game.saved(&book.edition.story));
        }
    }

    fn farewell(&mut self, ui: &mut Ui, host: &mut Host, book: &mut Book, layout: Layout) -> Option<Screen> {
        // Only now, or the news of the prize would talk over the message.
        if !std::mem::replace(&mut self.has_claimed_prize, true) {
            host.change_record::<AdventureRecord>(&Achievement::Finished);
        }
        the_end::paint(ui, host, book, layout.view);
        let choices = [("adventure-read-again", true), ("adventure-leave", false)];
        if !buttons(ui, layout.view.shrink(8.0), &choices.map(|(key, again)| (host.locale.text(key), again)))? {
            return Some(Screen::Title(Box::default()));
        }
        self.director.queue(ui, self.game.retell_ending(&book.edition.story));
        None
    }

    fn boxes(&mut self, ui: &Ui, host: &mut Host, book: &Book) -> Option<Screen> {
        let locale = host.locale;
        let ask = |question, answers: &[&str]| {
            let answers = Vec::from_iter(answers.iter().map(|key| locale.text(key)));
            MessageBox::new(&locale.text("adventure-midnight"), &locale.text(question), &answers).show(ui)
        };
        self.open = match self.open.as_mut()? {
            OpenBox::Help => boxes::help(ui, host).then_some(None)?,
            OpenBox::Log => boxes::log(ui, host, book, &self.game).then_some(None)?,
            OpenBox::Paused(common_settings) => {
                let choices = [("adventure-leave", Pause::Leave), ("game-continue", Pause::Resume)];
                if boxes::settings(ui, host, common_settings, "game-paused", &choices)? == Pause::Leave {
                    self.save(host, book);
                    return Some(Screen::Title(Box::default()));
                }
                None
            }
            OpenBox::TooLate => {
                match ask("adventure-too-late", &["adventure-turn-back", "adventure-start-over", "adventure-leave"])? {
                    Answer::Button(0) | Answer::Cancelled => {
                        let beats = self.game.turn_back(&book.edition.story);
                        self.tell(ui, host, book, beats);
                        None
                    }
                    Answer::Button(1) => Some(OpenBox::StartingOver),
                    Answer::Button(_) => return Some(Screen::Title(Box::default())),
                }
            }
            OpenBox::StartingOver
                if ask("adventure-ask-new", &["cancel", "adventure-start-over"])? == Answer::Button(1) =>
            {
                return Some(Self::begin(ui, host, book));
            }
            OpenBox::StartingOver => Some(OpenBox::TooLate),
        };
        None
    }
}
