//! Runs `gift pack`, and reads the gift for `adventure replay`.

use std::path::Path;

use base::{
    files::{bundle::Bundle, outputs},
    msg,
    terminal::print,
};
use kit::game::{CommandError, Console};

use crate::gift::{Gift, GiftError, StoryEdition, fridge_note_page, source_files};

/// Reports a gift's errors as the user's bad input.
pub fn bad_input(errors: Vec<GiftError>) -> CommandError {
    CommandError::BadInput(GiftError::into_messages(errors))
}

/// Reads the gift at `path`, packed or as a folder, and refuses one that cannot be played.
pub fn read(path: &Path, console: &Console) -> Result<StoryEdition, CommandError> {
    let bundle = Bundle::open(path).map_err(CommandError::mistake)?;
    StoryEdition::read_playable(&bundle, console.services).map_err(bad_input)
}

/// Packs the gift in `folder` into `file`, and saves its fridge note if asked to. It writes over none of its inputs.
pub fn pack(folder: &Path, file: &Path, note: Option<&Path>, console: &Console) -> Result<(), CommandError> {
    let bundle = Bundle::open(folder).map_err(CommandError::mistake)?;
    let inputs = [source_files(&bundle), console.host_files.clone()].concat();
    outputs::check(&Vec::from_iter([file].into_iter().chain(note)), &inputs).map_err(CommandError::mistake)?;
    let edition = StoryEdition::read_playable(&bundle, console.services).map_err(bad_input)?;
    let zip =
        edition.gift.as_ref().map(Gift::to_zip).transpose().map_err(|error| CommandError::Failed(error.into()))?;
    let page = || fridge_note_page(&edition, &edition.text(console.locale.language(), false)).into_bytes();
    let files = zip.map(|zip| (file, zip)).into_iter().chain(note.map(|note| (note, page())));
    outputs::write(&Vec::from_iter(files)).map_err(|error| CommandError::Failed(error.into()))?;
    print(&console.locale.say(&msg!("gift-packed", file = file.display())));
    Ok(())
}
