//! The title screen.

use base::{color::Color, locale::Message, msg};
use egui::{Color32, Id, Key, Rect, Role, Ui, UiBuilder, Vec2, ViewportCommand, vec2};
use kit::{
    Answer, Canvas, Font, Label, MessageBox, focus_by_default,
    game::{CommonSettings, Host, LoadedSave, Stage},
    layout::{LINE, Rows, describe, pressed, write},
};
use serde::Deserialize;

use super::{
    Layout, Screen,
    book::{Book, Layer},
    boxes::{self, Pause},
    opening::Opening,
    play::Play,
};
use crate::{
    deliveries, received,
    record::{Achievement, AdventureRecord},
    rules::{Game, Saved},
};

/// From the palette, since they lie on the picture.
const HEADLINE_INK: Color = Color([0xff, 0xc9, 0x4d]);
const HEADLINE_EDGE: Color = Color([0x0d, 0x0b, 0x1a]);

#[derive(Default)]
pub struct Title {
    save: Save,
    open: Option<OpenBox>,
    stage: Stage<String>,
}

#[derive(Default)]
enum Save {
    #[default]
    NotAskedFor,
    AskedFor,
    Known(Option<Game>),
}

enum OpenBox {
    Help,
    Settings(CommonSettings),
    AskingIfNew,
    News(Message),
}

/// Large letters near the top of `view`.
pub fn headline(ui: &mut Ui, view: Rect, text: &str) {
    let canvas = Canvas::new(ui);
    let line = Font::Headline.line(ui, text, view.width());
    let place = Rect::from_min_size(view.center_top() + vec2(-line.size().x / 2.0, 26.0), line.size());
    describe(ui, place, Role::Heading, text);
    for offset in [[-2.0, 0.0], [2.0, 0.0], [0.0, -2.0], [0.0, 2.0], [2.0, 2.0], [-2.0, 2.0], [2.0, 4.0], [0.0, 4.0]] {
        canvas.text(place.min + Vec2::from(offset), &line, HEADLINE_EDGE);
    }
    canvas.text(place.min, &line, HEADLINE_INK);
}

/// A picture with nothing to click in it.
pub fn backdrop(ui: &Ui, host: &Host, book: &mut Book, stage: &mut Stage<String>, name: &str, view: Rect) {
    let beat = Stage::<String>::beat(ui, host.settings.reduced_motion);
    stage.set(name.to_owned(), beat, 0, |name| book.compose(&[Layer::scenery(name)], beat));
    stage.paint(ui, view, Vec::new(), HEADLINE_INK, Color32::WHITE);
}

impl Title {
    pub fn tell(&mut self, news: Message) {
        self.open = Some(OpenBox::News(news));
    }

    pub fn save_loaded(&mut self, book: &mut Book, file: &str, loaded: &LoadedSave) {
        // The player may have chosen another story since.
        if file != received::save_file(book.gift) {
            return;
        }
        let saved = loaded.save.as_ref().and_then(|save| Saved::deserialize(save).ok());
        self.save = Save::Known(saved.and_then(|saved| Game::resume(&book.edition.story, &saved)));
        book.can_save = !loaded.is_untouchable;
        loaded.news.iter().for_each(|news| self.tell(news.clone()));
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, book: &mut Book, layout: Layout) -> Option<Screen> {
        let locale = host.locale;
        let picture = book.edition.story.title.picture.clone();
        backdrop(ui, host, book, &mut self.stage, &picture, layout.view);
        headline(ui, layout.view, &book.text.get("title"));
        let [player, giver] = ["speaker-player", "speaker-giver"].map(|key| book.text.get(key));
        let dedication = book.edition.gift.as_ref().map(|_| msg!("gift-tagline", player = player, giver = giver));
        write(ui, layout.strip.shrink(2.0), Label::new(locale.say(&dedication.unwrap_or(msg!("adventure-tagline")))));
        let game = match &self.save {
            Save::Known(game) => game.as_ref(),
            Save::AskedFor => return None,
            Save::NotAskedFor => {
                let others = received::stories(host.data_folder).into_iter().filter(|&story| story != book.gift);
                others.for_each(|story| host.take_away(&deliveries::note_name(story)));
                host.load_save(&received::save_file(book.gift));
                self.save = Save::AskedFor;
                return None;
            }
        };

        let mut rows = Rows(layout.panel);
        let mut next = None;
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(Id::unique("title buttons")));
        if let Some(game) = game {
            let button = rows.button(ui, locale.text("game-continue"));
            focus_by_default(&button);
            next = button.clicked().then(|| Play::resume(ui, book, game.clone()));
        }
        let new = rows.button(ui, locale.text("adventure-new"));
        if game.is_none() {
            focus_by_default(&new);
        }
        match game.map(|game| game.now.state.is_finished) {
            _ if !new.clicked() => {}
            Some(false) => self.open = Some(OpenBox::AskingIfNew),
            has_finished => {
                // The window may have been closed between the last rhyme and the prize.
                if has_finished.is_some() {
                    host.change_record::<AdventureRecord>(&Achievement::Finished);
                }
                next = Some(Opening::begin(ui, host, book));
            }
        }
        rows.top(LINE / 2.0);
        if rows.button(ui, locale.text("game-help")).clicked() || pressed(ui, Key::F1) {
            self.open = Some(OpenBox::Help);
        }
        if rows.button(ui, locale.text("game-settings")).clicked() {
            self.open = Some(OpenBox::Settings(CommonSettings::default()));
        }
        if !book.is_preview() && rows.button(ui, locale.text("game-close")).clicked() {
            ui.send_viewport_cmd(ViewportCommand::Close);
        }
        next.or_else(|| self.boxes(ui, host, book))
    }

    fn boxes(&mut self, ui: &Ui, host: &mut Host, book: &Book) -> Option<Screen> {
        let locale = host.locale;
        let title = host.locale.text("adventure-title");
        match self.open.as_mut()? {
            OpenBox::Help => boxes::help(ui, host).then_some(())?,
            OpenBox::Settings(common_settings) => {
                boxes::settings(ui, host, common_settings, "game-settings", &[("ok", Pause::Resume)]).map(drop)?;
            }
            OpenBox::News(news) => {
                MessageBox::new(&title, &locale.say(news), &[locale.text("ok")]).show(ui).map(drop)?
            }
            OpenBox::AskingIfNew => {
                let question = locale.text("adventure-ask-new");
                let answers = ["adventure-start-over", "cancel"];
                let answers = answers.map(|key| locale.text(key));
                if MessageBox::new(&title, &question, &answers).default_button(1).show(ui)? == Answer::Button(0) {
                    return Some(Opening::begin(ui, host, book));
                }
            }
        }
        self.open = None;
        None
    }
}
