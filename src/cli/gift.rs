//! `gift pack`, and `check` for a gift.

use std::path::Path;

use super::Session;
use crate::{
    command::Refusal,
    content::{
        adventure::Edition,
        bundle::Bundle,
        gift::{Gift, fridge_note_page},
    },
    locale::msg,
    store::write_whole,
    terminal::print,
};

impl Session<'_> {
    pub(super) fn read_gift(&self, path: &Path) -> Result<Edition, Refusal> {
        let bundle = Bundle::open(path).map_err(Refusal::BadInput)?;
        Gift::read_playable(&bundle).map_err(|mistakes| self.refuse_for(mistakes))
    }

    pub(super) fn pack_gift(&self, folder: &Path, file: &Path, note: Option<&Path>) -> Result<(), Refusal> {
        let edition = self.read_gift(folder)?;
        if let Some(gift) = &edition.gift {
            write_whole(file, &gift.to_zip()?)?;
        }
        if let Some(note) = note {
            write_whole(note, fridge_note_page(&edition, &edition.text(self.locale.language(), false)).as_bytes())?;
        }
        print(&self.locale.say(&msg!("gift-packed", file = file.display())));
        Ok(())
    }
}
