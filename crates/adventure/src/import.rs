//! A gift, packed or as a folder.

use std::path::PathBuf;

use super::{
    Line, Stopped,
    moves::{Moves, write_aside},
};
use crate::{
    content::{
        adventure::Edition,
        bundle::Bundle,
        gift::{Gift, holds_gift},
    },
    locale::{Message, msg},
    store::{
        Paths,
        gifts::{self, GiftId},
    },
};

pub fn read(bundle: &Bundle) -> Result<Option<Edition>, Stopped> {
    holds_gift(bundle).then(|| Gift::read_playable(bundle).map_err(Stopped::Mistakes)).transpose()
}

pub struct StagedGift {
    id: GiftId,
    giver: String,
    path: PathBuf,
}

impl StagedGift {
    /// `None` for the original story.
    pub fn write(edition: &Edition, path: PathBuf) -> Result<Option<Self>, Message> {
        let Some(gift) = &edition.gift else { return Ok(None) };
        write_aside(&path, &gift.to_zip()?, true)?;
        let giver = edition.story.values.get("giver").cloned().unwrap_or_default();
        Ok(Some(Self { id: GiftId::of(gift), giver, path }))
    }

    /// The line gives none of its secrets away.
    pub fn move_in(self, paths: &Paths, moves: &mut Moves) -> Result<Line, Message> {
        let Self { id, giver, path } = self;
        moves.replace_last(&path, &id.file_in(&paths.gifts()))?;
        let is_begun = gifts::is_begun(paths, id);
        Ok(Line::new(
            [if is_begun { msg!("gift-begun", giver = giver) } else { msg!("gift-received", giver = giver) }],
            [],
        ))
    }
}
