//! `gift pack`, and reading a gift for `adventure replay`.

use std::path::Path;

use base::{
    files::{bundle::Bundle, outputs},
    msg,
    terminal::print,
};
use kit::game::{CommandError, Console};

use crate::gift::{Edition, Gift, fridge_note_page, sources_of};

pub fn read(path: &Path, console: &Console) -> Result<Edition, CommandError> {
    let bundle = Bundle::open(path).map_err(CommandError::mistake)?;
    Edition::read_playable(&bundle, console.services).map_err(CommandError::BadInput)
}

pub fn pack(folder: &Path, file: &Path, note: Option<&Path>, console: &Console) -> Result<(), CommandError> {
    let bundle = Bundle::open(folder).map_err(CommandError::mistake)?;
    let inputs = [sources_of(&bundle), console.host_files.clone()].concat();
    outputs::check(&Vec::from_iter([file].into_iter().chain(note)), &inputs).map_err(CommandError::mistake)?;
    let edition = Edition::read_playable(&bundle, console.services).map_err(CommandError::BadInput)?;
    let zip = edition.gift.as_ref().map(Gift::to_zip).transpose().map_err(CommandError::Failed)?;
    let page = || fridge_note_page(&edition, &edition.text(console.locale.language(), false)).into_bytes();
    let files = zip.map(|zip| (file, zip)).into_iter().chain(note.map(|note| (note, page())));
    outputs::write(&Vec::from_iter(files)).map_err(CommandError::Failed)?;
    print(&console.locale.say(&msg!("gift-packed", file = file.display())));
    Ok(())
}
