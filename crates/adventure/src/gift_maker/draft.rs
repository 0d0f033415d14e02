//! Holds the gift that is being made, and keeps it on disk.

use std::path::PathBuf;

use base::{locale::Message, msg};
use egui::Context;
use image::RgbaImage;
use kit::game::Host;

use crate::{
    gift::{Gift, GiftError, GiftPlan, MAX_GATE_CODES},
    gift_maker::draft_file::{self, DraftWriter, LoadedDraft},
};

/// Holds the gift as it stands in the Gift Maker. Every change to it is soon on disk.
#[derive(Default)]
pub struct GiftDraft {
    /// Change its pictures only through `set_picture`, so that `revision` follows.
    pub gift: Gift,
    /// These are the fields' texts as typed. The plan has only those that are not empty.
    pub gate_codes: [String; MAX_GATE_CODES],
    pub writer: DraftWriter,
    /// This goes up whenever a picture changes.
    pub revision: u64,
    /// The plan and the revision were these when the draft was last loaded or handed to the writer.
    last_saved: (GiftPlan, u64),
    /// This is `None` until the file is read. An error says why nothing is written.
    file: Option<Result<PathBuf, GiftError>>,
}

impl GiftDraft {
    /// Reads the saved draft on the first call. Returns a notice for the giver if it was damaged.
    pub fn load_once(&mut self, host: &Host) -> Option<Message> {
        if self.file.is_some() {
            return None;
        }
        let file = draft_file::file_in(host.data_folder);
        let found = draft_file::read(&file, host.now, host.services);
        self.file = Some(found.as_ref().map(|_| file).map_err(GiftError::clone));
        match found.ok()? {
            LoadedDraft::Gift(gift) => self.replace(*gift),
            LoadedDraft::SetAside(aside, cause) => {
                return Some(msg!(
                    "maker-draft-damaged",
                    file = aside.display(),
                    cause = host.locale.say(&cause.into())
                ));
            }
        }
        self.last_saved = (self.gift.plan.clone(), self.revision);
        None
    }

    pub fn replace(&mut self, gift: Gift) {
        let mut codes = gift.plan.gate_codes.iter().flatten().cloned();
        self.gate_codes = std::array::from_fn(|_| codes.next().unwrap_or_default());
        self.gift = gift;
        self.revision += 1;
    }

    /// Sets or removes a picture. A room that loses its photo has its props put back.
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

    /// Starts a write if the gift has changed. Call it after each pass.
    pub fn save_if_changed(&mut self, ctx: &Context) {
        if (&self.gift.plan, self.revision) == (&self.last_saved.0, self.last_saved.1) {
            return;
        }
        self.last_saved = (self.gift.plan.clone(), self.revision);
        // Part of the pass was painted before the change.
        ctx.request_repaint();
        if let Some(Ok(file)) = &self.file {
            let ctx = ctx.clone();
            self.writer.write_soon(file, &self.gift, move || ctx.request_repaint());
        }
    }

    /// Returns the path that the draft is saved to, once it is known to be safe to write.
    pub fn file(&self) -> Option<PathBuf> {
        self.file.clone()?.ok()
    }

    /// Returns why the draft is not being saved, if it is not.
    pub fn save_error(&self) -> Option<GiftError> {
        self.file.clone()?.err().or_else(|| self.writer.last_error())
    }
}

impl Drop for GiftDraft {
    fn drop(&mut self) {
        self.writer.flush();
    }
}
