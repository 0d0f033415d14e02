//! The adventure's save. It is a file of its own, so that harm to it never reaches the tasks and the pets.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use super::{name_beside, save_file::version_of, set_aside, write_atomically};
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

/// Returns an error for a file that is not ours to replace.
fn read_file(path: &Path) -> Result<Option<Vec<u8>>, Message> {
    let bytes = read_bytes(path, LARGEST)?;
    match bytes.as_ref().and_then(|bytes| version_of(decode(bytes, "").ok()?.as_bytes())) {
        Some(version) if version > VERSION => Err(msg!("adventure-too-new", file = path.display())),
        _ => Ok(bytes),
    }
}

/// The saves of the original story and of the gifts.
#[derive(Default)]
pub struct AdventureFiles {
    /// Games that the disk has refused so far.
    unwritten: BTreeMap<PathBuf, Box<Saved>>,
    /// What each file held when we last read or wrote it. Anything else has been put there by someone else.
    known: BTreeMap<PathBuf, Option<Vec<u8>>>,
    news: Vec<Message>,
}

impl AdventureFiles {
    /// `fits` says whether a game that is well spelt belongs to the story.
    pub fn read(&mut self, path: &Path, now: NaiveDateTime, fits: impl Fn(&Saved) -> bool) -> Result<Kept, Message> {
        if let Some(game) = self.unwritten.get(path) {
            return Ok(Kept::Game(game.clone()));
        }
        let bytes = read_file(path)?;
        self.known.insert(path.to_owned(), bytes.clone());
        let Some(bytes) = bytes else { return Ok(Kept::Nothing) };
        Ok(match decode(&bytes, "").ok().and_then(|text| serde_json::from_str(&text).ok()).filter(fits) {
            Some(saved) => Kept::Game(Box::new(saved)),
            None => Kept::SetAside(msg!("adventure-damaged", file = set_aside(path, now)?.display())),
        })
    }

    /// Returns an error for a file that is not ours to replace, and otherwise how the first attempt to write it went.
    pub fn keep(
        &mut self,
        path: PathBuf,
        game: Box<Saved>,
        now: NaiveDateTime,
    ) -> Result<Result<(), Message>, Message> {
        read_file(&path)?;
        self.unwritten.insert(path, game);
        Ok(self.write(now))
    }

    pub fn write(&mut self, now: NaiveDateTime) -> Result<(), Message> {
        let mut written = Ok(());
        for (path, game) in std::mem::take(&mut self.unwritten) {
            if let Err(problem) = self.write_one(&path, &game, now) {
                self.unwritten.insert(path, game);
                written = Err(problem);
            }
        }
        written
    }

    fn write_one(&mut self, path: &Path, game: &Saved, now: NaiveDateTime) -> Result<(), Message> {
        let mut json = serde_json::to_vec(&Stored { version: VERSION, game })
            .map_err(|error| msg!("file-unwritable", file = path.display(), cause = error))?;
        json.push(b'\n');
        let found = read_file(path)?;
        if found.as_ref() != Some(&json) {
            if let Some(theirs) = found.as_ref().filter(|_| self.known.get(path).is_some_and(|known| *known != found)) {
                let aside = name_beside(path, "other", now);
                write_atomically(&aside, theirs)?;
                self.known.insert(path.to_owned(), found);
                self.news.push(msg!("adventure-replaced", file = aside.display()));
            }
            write_atomically(path, &json)?;
        }
        self.known.insert(path.to_owned(), Some(json));
        Ok(())
    }

    pub fn take_news(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.news)
    }
}
