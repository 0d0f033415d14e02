//! `gift pack`, and `check` for a gift.

use std::path::Path;

use super::Session;
use crate::{
    command::Refusal,
    content::{
        adventure::Edition,
        bundle::Bundle,
        gift::{Gift, fridge_note_page, sources_of},
    },
    locale::msg,
    store::outputs,
    terminal::print,
};

impl Session<'_> {
    pub(super) fn read_gift(&self, path: &Path) -> Result<Edition, Refusal> {
        let bundle = Bundle::open(path).map_err(Refusal::BadInput)?;
        Gift::read_playable(&bundle).map_err(|mistakes| self.refuse_for(mistakes))
    }

    pub(super) fn pack_gift(&self, folder: &Path, file: &Path, note: Option<&Path>) -> Result<(), Refusal> {
        let bundle = Bundle::open(folder).map_err(Refusal::BadInput)?;
        let inputs = [sources_of(&bundle), vec![self.paths.settings(), self.paths.save()]].concat();
        outputs::check(&Vec::from_iter([file].into_iter().chain(note)), &inputs).map_err(Refusal::BadInput)?;
        let edition = Gift::read_playable(&bundle).map_err(|mistakes| self.refuse_for(mistakes))?;
        let zip = edition.gift.as_ref().map(Gift::to_zip).transpose()?;
        let page = || fridge_note_page(&edition, &edition.text(self.locale.language(), false)).into_bytes();
        let files = zip.map(|zip| (file, zip)).into_iter().chain(note.map(|note| (note, page())));
        outputs::write(&Vec::from_iter(files))?;
        print(&self.locale.say(&msg!("gift-packed", file = file.display())));
        Ok(())
    }
}
