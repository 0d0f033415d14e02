//! The gift as it stands. Every change to it is soon on disk.

use std::path::PathBuf;

use base::{locale::Message, msg};
use egui::Context;
use image::RgbaImage;
use kit::game::Host;

use crate::{
    gift::{Gift, MOST_GATE_CODES, Plan},
    gift_maker::draft_file::{self, Found, Writer},
};

#[derive(Default)]
pub struct Draft {
    /// Its pictures change only through `set_picture`.
    pub gift: Gift,
    /// As typed. The plan has only those that are not empty.
    pub gate_codes: [String; MOST_GATE_CODES],
    pub writer: Writer,
    /// Goes up whenever a picture changes.
    pub revision: u64,
    kept: (Plan, u64),
    /// `None` until it is read. An error says why nothing is written.
    file: Option<Result<PathBuf, Message>>,
}

impl Draft {
    /// Returns what the giver should be told.
    pub fn load_once(&mut self, host: &Host) -> Option<Message> {
        if self.file.is_some() {
            return None;
        }
        let file = draft_file::file_in(host.data_folder);
        let found = draft_file::read(&file, host.now, host.services);
        self.file = Some(found.as_ref().map(|_| file).map_err(Message::clone));
        match found.ok()? {
            Found::Gift(gift) => self.replace(*gift),
            Found::SetAside(aside, cause) => {
                return Some(msg!("maker-draft-damaged", file = aside.display(), cause = host.locale.say(&cause)));
            }
        }
        self.kept = (self.gift.plan.clone(), self.revision);
        None
    }

    pub fn replace(&mut self, gift: Gift) {
        let mut codes = gift.plan.gate_codes.iter().flatten().cloned();
        self.gate_codes = std::array::from_fn(|_| codes.next().unwrap_or_default());
        self.gift = gift;
        self.revision += 1;
    }

    /// A room that loses its photo has its props put back.
    pub fn set_picture(&mut self, subject: &str, picture: Option<RgbaImage>) {
        if let Some(picture) = picture {
            self.gift.pictures.insert(subject.to_owned(), picture);
        } else {
            self.gift.pictures.remove(subject);
            self.gift.plan.props.remove(subject);
        }
        self.revision += 1;
    }

    pub fn has_picture(&self, subject: &str) -> bool {
        self.gift.pictures.contains_key(subject)
    }

    /// Call it after each pass.
    pub fn keep(&mut self, ctx: &Context) {
        if (&self.gift.plan, self.revision) == (&self.kept.0, self.kept.1) {
            return;
        }
        self.kept = (self.gift.plan.clone(), self.revision);
        // Part of the pass was painted before the change.
        ctx.request_repaint();
        if let Some(Ok(file)) = &self.file {
            let ctx = ctx.clone();
            self.writer.write_soon(file, &self.gift, move || ctx.request_repaint());
        }
    }

    pub fn file(&self) -> Option<PathBuf> {
        self.file.clone()?.ok()
    }

    /// Why the draft is not being kept.
    pub fn trouble(&self) -> Option<Message> {
        self.file.clone()?.err().or_else(|| self.writer.failure())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.writer.flush();
    }
}
