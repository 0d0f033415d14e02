//! A gift, packed or as a folder.

use super::{Line, Stopped};
use crate::{
    content::{
        adventure::Edition,
        bundle::Bundle,
        gift::{Gift, holds_gift},
    },
    locale::msg,
    store::{Paths, gifts},
};

pub fn read(bundle: &Bundle) -> Result<Option<Edition>, Stopped> {
    holds_gift(bundle).then(|| Gift::read_playable(bundle).map_err(Stopped::Mistakes)).transpose()
}

/// The line gives none of its secrets away.
pub fn install(edition: &Edition, paths: &Paths) -> Result<Line, Stopped> {
    let id = edition.gift.as_ref().map(|gift| gifts::install(paths, gift)).transpose().map_err(Stopped::Disk)?;
    let giver = edition.story.values.get("giver").map_or("", String::as_str);
    let is_begun = id.is_some_and(|id| gifts::is_begun(paths, id));
    Ok(Line::new([if is_begun { msg!("gift-begun", giver = giver) } else { msg!("gift-received", giver = giver) }], []))
}
