//! Halloween Anniversary's window.

mod book;
mod boxes;
mod dial;
mod director;
mod figure;
mod hand;
mod inventory_bar;
mod opening;
mod panel;
mod play;
mod scene;
mod shelf;
mod talk;
#[cfg(test)]
mod tests;
mod the_end;
mod title;
mod view;

use base::locale::Locale;
use egui::{Rect, Ui, UiBuilder, Vec2, pos2, vec2};
use kit::{
    Bevel, Button,
    game::{GameWindow, Host, HostRequest, LoadedSave},
    layout::{BUTTON_HEIGHT, Rows, change_screen},
};

use self::{book::Book, opening::Opening, play::Play, shelf::Shelf, title::Title};
use crate::{
    gift::{Edition, Gift},
    story::VIEW,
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

pub struct AdventureWindow {
    screen: Screen,
    book: Book,
    /// A preview has none.
    shelf: Option<Shelf>,
    /// The giver has ended the preview.
    pub is_left: bool,
}

impl Default for AdventureWindow {
    fn default() -> Self {
        Self::of(Edition::original(), Some(Shelf::default()))
    }
}

impl AdventureWindow {
    /// Saves nothing and pays nothing.
    pub fn preview(gift: Gift) -> Self {
        Self::of(Edition::of(gift), None)
    }

    fn of(edition: Edition, shelf: Option<Shelf>) -> Self {
        let screen = Screen::Title(Box::default());
        let book = Book::new(edition, None);
        Self { screen, book, shelf, is_left: false }
    }

    /// Answers for the host, and keeps back what would change the user's progress or leave a secret on the desktop.
    fn withhold_requests(&mut self, ui: &Ui, host: &mut Host) {
        for request in std::mem::take(&mut host.requests) {
            if let HostRequest::LoadSave { file } = request {
                self.save_loaded(&file, &LoadedSave::default());
                ui.request_repaint();
            }
        }
    }
}

impl GameWindow for AdventureWindow {
    fn title(&self, locale: &Locale) -> String {
        locale.text("adventure-title")
    }

    fn save_loaded(&mut self, file: &str, save: &LoadedSave) {
        if let Screen::Title(title) = &mut self.screen {
            title.save_loaded(&mut self.book, file, save);
        }
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host) {
        let locale = host.locale;
        let book = &mut self.book;
        let mut layout = Layout::of(ui.available_rect_before_wrap());
        if book.is_preview() {
            let mut rows = Rows(layout.panel);
            self.is_left |=
                ui.place(rows.bottom(BUTTON_HEIGHT), Button::new(locale.text("maker-leave-preview"))).clicked();
            layout.panel.max.y = rows.0.bottom() - 3.0;
        }
        if let (Screen::Title(title), Some(shelf)) = (&mut self.screen, &mut self.shelf) {
            let place = layout.panel.with_min_y(layout.view.bottom() - shelf::HEIGHT).with_max_y(layout.view.bottom());
            match shelf.show(ui, host, place, book.gift).map(|story| shelf::take_down(host, story)) {
                Some(Ok(other)) => (*book, **title) = (other, Title::default()),
                Some(Err(mistake)) => title.tell(mistake),
                None => {}
            }
        }
        book.follow(host);
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(std::mem::discriminant(&self.screen)));
        let next = match &mut self.screen {
            Screen::Title(title) => title.show(ui, host, book, layout),
            Screen::Opening(opening) => opening.show(ui, host, book, layout),
            Screen::Play(play) => play.show(ui, host, book, layout),
        };
        if let Some(next) = next {
            self.screen = next;
            book.pictures.forget_layers();
            change_screen(ui);
        }
        if self.shelf.is_none() {
            self.withhold_requests(ui, host);
        }
    }

    fn tune(&self) -> Option<&str> {
        let story = &self.book.edition.story;
        match &self.screen {
            Screen::Title(_) | Screen::Opening(_) => Some(&story.title.music),
            Screen::Play(play) => story.music.first(play.shown().state.facts),
        }
    }
}
