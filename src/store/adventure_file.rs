//! The adventure's save. It is a file of its own, so that harm to it never reaches the tasks and the pets.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use super::{save_file::version_of, set_aside, write_atomically};
use crate::{
    adventure::Saved,
    content::text_file::{decode, read_bytes},
    locale::{Message, msg},
};

const VERSION: u64 = 1;
const LARGEST: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kept {
    Nothing,
    Game(Box<Saved>),
    /// There was a damaged file, and this says where it went.
    SetAside(Message),
}

#[derive(Serialize)]
struct Stored<'a> {
    version: u64,
    #[serde(flatten)]
    game: &'a Saved,
}

/// An error for a file that is not ours to replace.
fn read_text(path: &Path) -> Result<Option<String>, Message> {
    let text = read_bytes(path, LARGEST)?.map(|bytes| decode(&bytes, "").unwrap_or_default());
    match text.as_ref().and_then(|text| version_of(text.as_bytes())) {
        Some(version) if version > VERSION => Err(msg!("adventure-too-new", file = path.display())),
        _ => Ok(text),
    }
}

fn write(path: &Path, game: &Saved) -> Result<(), Message> {
    let json = serde_json::to_string(&Stored { version: VERSION, game })
        .map_err(|error| msg!("file-unwritable", file = path.display(), cause = error))?;
    write_atomically(path, (json + "\n").as_bytes())
}

/// The saves of the original story and of the gifts.
#[derive(Default)]
pub struct AdventureFiles {
    /// Games that the disk has refused so far.
    unwritten: BTreeMap<PathBuf, Box<Saved>>,
}

impl AdventureFiles {
    /// `fits` says whether a game that is well spelt belongs to the story.
    pub fn read(&self, path: &Path, now: NaiveDateTime, fits: impl Fn(&Saved) -> bool) -> Result<Kept, Message> {
        if let Some(game) = self.unwritten.get(path) {
            return Ok(Kept::Game(game.clone()));
        }
        let Some(text) = read_text(path)? else { return Ok(Kept::Nothing) };
        Ok(match serde_json::from_str(&text).ok().filter(fits) {
            Some(saved) => Kept::Game(Box::new(saved)),
            None => Kept::SetAside(msg!("adventure-damaged", file = set_aside(path, now)?.display())),
        })
    }

    /// An error for a file that is not ours to replace, and otherwise how the first attempt to write it went.
    pub fn keep(&mut self, path: PathBuf, game: Box<Saved>) -> Result<Result<(), Message>, Message> {
        read_text(&path)?;
        self.unwritten.insert(path, game);
        Ok(self.write())
    }

    pub fn write(&mut self) -> Result<(), Message> {
        let mut written = Ok(());
        self.unwritten.retain(|path, game| write(path, game).map_err(|problem| written = Err(problem)).is_err());
        written
    }
}
