//! Halloween Anniversary's window.

mod book;
mod boxes;
mod dial;
mod director;
mod figure;
mod hand;
mod opening;
mod panel;
mod play;
mod satchel;
mod scene;
mod shelf;
mod talk;
#[cfg(test)]
mod tests;
mod the_end;
mod title;
mod view;

use egui::{Rect, Ui, UiBuilder, Vec2, pos2, vec2};

use self::{book::Book, opening::Opening, play::Play, shelf::Shelf, title::Title};
use super::{
    Page,
    games::{Rows, WINDOW_SIZE, change_screen},
    pets::{BUTTON_HEIGHT, Cache, Pass},
};
use crate::{
    command::{Command, FileCommand, Outcome, Reply, Snapshot},
    companion::progress::Now,
    content::{
        adventure::{Edition, VIEW},
        gift::Gift,
    },
    kit::{Bevel, Button},
    locale::Locale,
    store::adventure_file::Kept,
};

pub(super) const VIEW_SIZE: Vec2 = vec2(VIEW[0] as f32, VIEW[1] as f32);

enum Screen {
    Title(Box<Title>),
    Opening(Box<Opening>),
    Play(Box<Play>),
}

/// The picture, the strip under it and the panel beside both.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    whole: Rect,
    pub view: Rect,
    pub strip: Rect,
    pub panel: Rect,
}

impl Layout {
    pub fn of(whole: Rect) -> Self {
        let view = Rect::from_min_size(whole.min + Vec2::splat(Bevel::WIDTH), VIEW_SIZE);
        let strip =
            Rect::from_min_max(pos2(whole.left(), view.bottom() + 10.0), pos2(view.right() + 2.0, whole.bottom()));
        Self { whole, view, strip, panel: whole.with_min_x(view.right() + 8.0) }
    }
}

pub struct AdventurePage {
    screen: Screen,
    book: Book,
    /// A preview has none.
    shelf: Option<Shelf>,
    cache: Cache,
    sounds: Vec<String>,
    /// The giver has ended the preview.
    pub is_left: bool,
}

impl Default for AdventurePage {
    fn default() -> Self {
        Self::of(Edition::original(), Some(Shelf::default()))
    }
}

impl AdventurePage {
    /// Saves nothing and pays nothing.
    pub fn preview(gift: Gift) -> Self {
        Self::of(Edition::of(gift), None)
    }

    fn of(edition: Edition, shelf: Option<Shelf>) -> Self {
        let (screen, book) = (Screen::Title(Box::default()), Book::new(edition, None));
        Self { screen, book, shelf, cache: Cache::default(), sounds: Vec::new(), is_left: false }
    }

    /// Answers for the pet, and keeps back what would change the user's progress or leave a secret on the desktop.
    fn rehearse(&mut self, ui: &Ui, mut commands: Vec<Command>) -> Vec<Command> {
        if commands.contains(&FileCommand::LoadAdventure(None).into()) {
            self.answered(&Ok(Reply::Adventure(None, Kept::Nothing)));
            ui.request_repaint();
        }
        commands.retain(|command| matches!(command, Command::Files(FileCommand::Set(_))));
        commands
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
        let mut layout = Layout::of(ui.available_rect_before_wrap());
        if book.is_preview() {
            let mut rows = Rows(layout.panel);
            self.is_left |=
                ui.place(rows.bottom(BUTTON_HEIGHT), Button::new(locale.text("maker-leave-preview"))).clicked();
            layout.panel.max.y = rows.0.bottom() - 3.0;
        }
        if let (Screen::Title(title), Some(shelf)) = (&mut self.screen, &mut self.shelf) {
            let place = layout.panel.with_min_y(layout.view.bottom() - shelf::HEIGHT).with_max_y(layout.view.bottom());
            match shelf.show(ui, &pass, place, book.gift).map(|story| shelf::take_down(&pass, story)) {
                Some(Ok(other)) => (*book, **title) = (other, Title::default()),
                Some(Err(mistake)) => title.tell(mistake),
                None => {}
            }
        }
        book.follow(&pass);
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
        let commands = pass.commands;
        if self.shelf.is_some() { commands } else { self.rehearse(ui, commands) }
    }

    fn tune(&self) -> Option<&str> {
        let story = &self.book.edition.story;
        match &self.screen {
            Screen::Title(_) | Screen::Opening(_) => Some(&story.title.music),
            Screen::Play(play) => story.music.first(play.shown().state.facts),
        }
    }

    fn take_sounds(&mut self) -> Vec<String> {
        std::mem::take(&mut self.sounds)
    }
}
