//! A pet that is already in our format.

use super::{Kind, Line, Parcel, install::copies};
use crate::{
    content::{
        folder::Folder,
        pack::{Costume, MANIFEST},
    },
    locale::{Message, msg},
};

pub fn prepare(name: &str, folder: &Folder) -> Result<Parcel, Message> {
    let review = Costume::review(name, folder)?;
    let sentence = msg!("import-pack", name = name, animations = review.animations, pictures = review.pictures.len());
    let files =
        copies(folder, |file| file.eq_ignore_ascii_case(MANIFEST) || review.pictures.contains(&file.to_lowercase()));
    Ok(Parcel { kind: Kind::Pet, name: name.to_owned(), files, line: Line::new([sentence], []) })
}
