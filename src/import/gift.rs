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
    if let Some(gift) = &edition.gift {
        gifts::install(paths, gift).map_err(Stopped::Disk)?;
    }
    let giver = edition.story.values.get("giver").map_or("", String::as_str);
    Ok(Line::new([msg!("gift-received", giver = giver)], []))
}
