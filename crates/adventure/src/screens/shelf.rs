//! The choice between the original story and the gifts received.

use egui::{Rect, Ui};

use super::book::Book;
use crate::{
    content::{
        adventure::Edition,
        gift::{Gift, Rigour, giver_of},
    },
    kit::{DropDown, Label},
    locale::{Message, msg},
    screens::{
        games::{Rows, write},
        pets::{BUTTON_HEIGHT, Pass, SMALL_LINE},
    },
    store::gifts::GiftId,
};

pub const HEIGHT: f32 = SMALL_LINE + 2.0 + BUTTON_HEIGHT;

#[derive(Default)]
pub struct Shelf {
    /// In the order in which they were first seen, so that playing one does not move it.
    stories: Vec<(Option<GiftId>, Message)>,
}

fn label(pass: &Pass, id: Option<GiftId>) -> Message {
    id.map_or(msg!("gift-original"), |id| msg!("gift-from", giver = giver_of(&id.file_in(&pass.snapshot.gifts))))
}

impl Shelf {
    /// Returns a story to open: the one chosen, or one that has just arrived.
    pub fn show(&mut self, ui: &mut Ui, pass: &Pass, rect: Rect, open: Option<GiftId>) -> Option<Option<GiftId>> {
        let is_new = |id: &&Option<GiftId>| self.stories.iter().all(|(known, _)| known != *id);
        let arrived: Vec<Option<GiftId>> = pass.snapshot.stories.iter().filter(is_new).copied().collect();
        self.stories.extend(arrived.iter().map(|&id| (id, label(pass, id))));
        let mut chosen = self.stories.iter().position(|(id, _)| *id == open).unwrap_or_default();
        let (before, name, mut rows) = (chosen, pass.locale.text("gift-story"), Rows(rect));
        if self.stories.len() > 1 {
            write(ui, rows.top(SMALL_LINE + 2.0), Label::new(&name).small());
            let labels = Vec::from_iter(self.stories.iter().map(|(_, label)| pass.locale.say(label)));
            ui.place(rows.0, DropDown::new(&name, &mut chosen, &labels).width(rect.width()));
        }
        let wanted = if chosen == before { arrived.first().copied() } else { Some(self.stories[chosen].0) };
        wanted.filter(|&wanted| wanted != open)
    }
}

pub fn take_down(pass: &Pass, id: Option<GiftId>) -> Result<Book, Message> {
    let Some(gift) = id else { return Ok(Book::new(Edition::original(), None)) };
    Ok(Book::new(Edition::of(Gift::open(&gift.file_in(&pass.snapshot.gifts), Rigour::Strict)?), id))
}
