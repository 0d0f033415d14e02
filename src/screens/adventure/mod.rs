//! Halloween Anniversary's window.

mod book;
mod boxes;
mod dial;
mod director;
mod hand;
mod opening;
mod panel;
mod play;
mod satchel;
mod scene;
mod talk;
#[cfg(test)]
mod tests;
mod title;
mod view;

use egui::{Rect, Ui, UiBuilder, Vec2, pos2, vec2};

use self::{book::Book, opening::Opening, play::Play, title::Title};
use super::{
    Page,
    games::{WINDOW_SIZE, change_screen},
    pets::{Cache, Pass},
};
use crate::{
    command::{Command, Outcome, Snapshot},
    companion::progress::Now,
    content::adventure::{VIEW, story},
    kit::Bevel,
    locale::Locale,
};

const VIEW_SIZE: Vec2 = vec2(VIEW[0] as f32, VIEW[1] as f32);

enum Screen {
    Title(Box<Title>),
    Opening(Box<Opening>),
    Play(Box<Play>),
}

/// The picture, the strip under it and the panel beside both.
#[derive(Clone, Copy)]
struct Layout {
    whole: Rect,
    view: Rect,
    strip: Rect,
    panel: Rect,
}

impl Layout {
    fn of(whole: Rect) -> Self {
        let view = Rect::from_min_size(whole.min + Vec2::splat(Bevel::WIDTH), VIEW_SIZE);
        let strip =
            Rect::from_min_max(pos2(whole.left(), view.bottom() + 10.0), pos2(view.right() + 2.0, whole.bottom()));
        Self { whole, view, strip, panel: whole.with_min_x(view.right() + 8.0) }
    }
}

pub struct AdventurePage {
    screen: Screen,
    book: Book,
    cache: Cache,
    sounds: Vec<String>,
}

impl Default for AdventurePage {
    fn default() -> Self {
        Self {
            screen: Screen::Title(Box::default()),
            book: Book::new(story()),
            cache: Cache::default(),
            sounds: Vec::new(),
        }
    }
}

impl Page for AdventurePage {
    fn title(&self, locale: &Locale) -> String {
        locale.text("adventure-title")
    }

    fn size(&self) -> [u32; 2] {
        WINDOW_SIZE
    }

    fn is_resizable(&self) -> bool {
        false
    }

    fn answered(&mut self, outcome: &Outcome) {
        match &mut self.screen {
            Screen::Title(title) => title.answered(&mut self.book, outcome),
            Screen::Opening(_) | Screen::Play(_) => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, snapshot: &Snapshot, locale: &Locale, _: Now) -> Vec<Command> {
        let (mut pass, book) = (Pass::new(snapshot, locale, &mut self.cache), &mut self.book);
        book.follow(&pass);
        let layout = Layout::of(ui.available_rect_before_wrap());
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(std::mem::discriminant(&self.screen)));
        let next = match &mut self.screen {
            Screen::Title(title) => title.show(ui, &mut pass, book, layout),
            Screen::Opening(opening) => opening.show(ui, &mut pass, book, layout),
            Screen::Play(play) => play.show(ui, &mut pass, book, layout),
        };
        if let Some(next) = next {
            self.screen = next;
            book.pictures.forget_layers();
            change_screen(ui);
        }
        self.sounds.append(&mut pass.sounds);
        pass.commands
    }

    fn tune(&self) -> Option<&str> {
        let story = &self.book.story;
        match &self.screen {
            Screen::Title(_) | Screen::Opening(_) => Some(&story.title.music),
            Screen::Play(play) => story.music.first(play.shown().state.facts),
        }
    }

    fn take_sounds(&mut self) -> Vec<String> {
        std::mem::take(&mut self.sounds)
    }
}
