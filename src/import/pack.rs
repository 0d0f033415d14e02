//! A pet that is already in our format.

use super::{Kind, Line, Parcel, install::copies, pets::ignored_keys};
use crate::{
    content::{
        bundle::folded,
        folder::Folder,
        pack::{MANIFEST, review},
    },
    locale::{Message, msg},
};

pub fn prepare(name: &str, folder: &Folder) -> Result<Parcel, Message> {
    let review = review(name, folder)?;
    let sentence = msg!("import-pack", name = name, animations = review.animations, pictures = review.pictures.len());
    let files = copies(folder, |file| file.eq_ignore_ascii_case(MANIFEST) || review.pictures.contains(&folded(file)));
    let ignored = ignored_keys(MANIFEST, &review.ignored_keys);
    let line = Line::new(Vec::from_iter([sentence].into_iter().chain(ignored)), []);
    Ok(Parcel { kind: Kind::Pet, name: name.to_owned(), files, line })
}
