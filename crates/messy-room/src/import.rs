//! A level of Messy Room.

use super::{Kind, Line, Parcel, Stopped, install::copies};
use crate::{
    content::rooms::{MAN_FILE, ROOM_FILE, Source},
    locale::msg,
    room::solver,
};

pub fn prepare(source: &Source) -> Result<Parcel, Stopped> {
    let (level, warning) = source.review().map_err(Stopped::Mistakes)?;
    solver::solve(&level).ok_or_else(|| msg!("level-unsolvable").at_line(&source.folder.name_of(ROOM_FILE), 1))?;
    let sentence = msg!("import-level", name = &source.name, items = level.room.items.len());
    let files = copies(&source.folder, |file| {
        let file = file.to_lowercase();
        [ROOM_FILE, MAN_FILE].contains(&file.as_str()) || file.starts_with("pictures/") && file.ends_with(".png")
    });
    let line = Line::new([sentence], warning);
    Ok(Parcel { kind: Kind::Level, name: source.name.clone(), files, line })
}
