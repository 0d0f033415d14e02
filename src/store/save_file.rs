//! `save.json`: loaded or recovered, and written with a backup.

use std::path::Path;

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use super::{
    Paths,
    backups::{self, Backup},
    set_aside, write_atomically,
};
use crate::{
    companion::progress::Progress,
    content::text_file::{decode, read_bytes},
    locale::{Message, msg},
};

const SAVE_VERSION: u64 = 1;
const LARGEST_SAVE: u64 = 256 << 20;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize)]
struct Stored<'a> {
    version: u64,
    #[serde(flatten)]
    progress: &'a Progress,
}

enum Found {
    Good(Box<Progress>),
    Missing,
    Damaged,
    /// Not ours to replace: it is from a newer version, or cannot be read at all.
    Untouchable(Message),
}

fn read(path: &Path) -> Found {
    let text = match read_bytes(path, LARGEST_SAVE) {
        Ok(Some(bytes)) => decode(&bytes, "").unwrap_or_default(),
        Ok(None) => return Found::Missing,
        Err(problem) => return Found::Untouchable(problem),
    };
    // We write the version first, which spares a long save a second parse.
    let is_as_we_write_it = text.starts_with(&format!("{{\"version\":{SAVE_VERSION},"));
    match if is_as_we_write_it { Some(SAVE_VERSION) } else { version_of(text.as_bytes()) } {
        Some(version) if version > SAVE_VERSION => {
            Found::Untouchable(msg!("save-too-new", file = path.display(), version = version))
        }
        Some(_) => serde_json::from_str(&text)
            .ok()
            .filter(Progress::is_sound)
            .map(Box::new)
            .map_or(Found::Damaged, Found::Good),
        None => Found::Damaged,
    }
}

pub(super) fn version_of(json: &[u8]) -> Option<u64> {
    serde_json::from_slice(json).ok().map(|Versioned { version }| version)
}

/// A backup that is cut off may be someone's last hope, and one from a newer version is not ours to judge.
fn may_be_thinned(backup: &Path) -> bool {
    let bytes = read_bytes(backup, LARGEST_SAVE).ok().flatten();
    bytes.and_then(|bytes| version_of(&bytes)).is_some_and(|version| version <= SAVE_VERSION)
}

/// With its date.
fn newest_good_backup(paths: &Paths) -> Option<(Progress, String)> {
    backups::list(&paths.backups()).into_iter().find_map(|backup| {
        let Found::Good(progress) = read(&backup.path(&paths.backups())) else { return None };
        Some((*progress, backup.made.format("%Y-%m-%d %H:%M").to_string()))
    })
}

/// What is wrong with the save, without mending it.
pub fn problem(paths: &Paths) -> Option<Message> {
    match read(&paths.save()) {
        Found::Good(_) | Found::Missing => None,
        Found::Damaged => Some(msg!("save-damaged", file = paths.save().display())),
        Found::Untouchable(reason) => Some(reason),
    }
}

/// How much the disk is behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Unwritten {
    Nothing,
    /// Only where pets are, which is not worth a backup.
    Places,
    Progress,
}

pub struct SaveFile {
    paths: Paths,
    progress: Progress,
    unwritten: Unwritten,
    /// Why the last change has no backup yet, with the save that it is to hold.
    owed_backup: Option<(Message, Vec<u8>)>,
    /// Why the file on disk must be left alone. The game in memory is then a stand-in.
    untouchable: Option<Message>,
}

impl SaveFile {
    /// Always gives a game, with what to tell the user if it is not simply the one in the file.
    pub fn open(paths: &Paths, now: NaiveDateTime, new_game: impl FnOnce() -> Progress) -> (Self, Option<Message>) {
        let save = |progress, unwritten, untouchable| Self {
            paths: paths.clone(),
            progress,
            unwritten,
            owed_backup: None,
            untouchable,
        };
        let aside = match read(&paths.save()) {
            Found::Good(progress) => return (save(*progress, Unwritten::Nothing, None), None),
            Found::Untouchable(reason) => return (save(new_game(), Unwritten::Nothing, Some(reason)), None),
            Found::Missing => Ok(None),
            Found::Damaged => set_aside(&paths.save(), now).map(Some),
        };
        let (restored, date) = newest_good_backup(paths).unzip();
        let news = match (&aside, date) {
            (Ok(Some(aside)), Some(date)) => Some(msg!("save-damaged-restored", date = date, file = aside.display())),
            (Ok(Some(aside)), None) => Some(msg!("save-damaged-lost", file = aside.display())),
            (Ok(None), Some(date)) => Some(msg!("save-missing-restored", date = date)),
            (Ok(None), None) | (Err(_), _) => None,
        };
        (save(restored.unwrap_or_else(new_game), Unwritten::Progress, aside.err()), news)
    }

    pub fn get(&self) -> &Progress {
        &self.progress
    }

    pub fn untouchable(&self) -> Option<&Message> {
        self.untouchable.as_ref()
    }

    /// The change reaches the disk, and a backup, with the next `write`.
    pub fn change(&mut self) -> &mut Progress {
        self.unwritten = Unwritten::Progress;
        &mut self.progress
    }

    /// Like `change`, for an `attempt` that changes nothing when it fails.
    pub fn try_change<T, E>(&mut self, attempt: impl FnOnce(&mut Progress) -> Result<T, E>) -> Result<T, E> {
        attempt(&mut self.progress).inspect(|_| self.unwritten = Unwritten::Progress)
    }

    /// Like `change`, without a backup.
    pub fn change_places(&mut self) -> &mut Progress {
        self.unwritten = self.unwritten.max(Unwritten::Places);
        &mut self.progress
    }

    pub fn backup_problem(&self) -> Option<Message> {
        self.owed_backup.as_ref().map(|(problem, _)| problem.clone())
    }

    fn back_up(&mut self, json: Vec<u8>, now: NaiveDateTime) {
        let problem = backups::add(&self.paths.backups(), &json, now, may_be_thinned).err();
        self.owed_backup = problem.map(|problem| (problem, json));
    }

    /// An error means that the file is as it was. A backup that fails is no error, and is tried again.
    pub fn write(&mut self, now: NaiveDateTime) -> Result<(), Message> {
        if self.unwritten == Unwritten::Nothing || self.untouchable.is_some() {
            if let Some((_, json)) = self.owed_backup.take() {
                self.back_up(json, now);
            }
            return Ok(());
        }
        let path = self.paths.save();
        let mut json = serde_json::to_vec(&Stored { version: SAVE_VERSION, progress: &self.progress })
            .map_err(|error| msg!("file-unwritable", file = path.display(), cause = error))?;
        json.push(b'\n');
        write_atomically(&path, &json)?;
        if self.unwritten == Unwritten::Progress {
            self.back_up(json, now);
        }
        self.unwritten = Unwritten::Nothing;
        Ok(())
    }

    /// The game as it was stays among the backups, so this can be undone.
    pub fn restore(&mut self, backup: Backup, now: NaiveDateTime) -> Result<(), Message> {
        if let Some(reason) = &self.untouchable {
            return Err(reason.clone());
        }
        let path = backup.path(&self.paths.backups());
        let progress = match read(&path) {
            Found::Good(progress) => *progress,
            Found::Untouchable(reason) => return Err(reason),
            Found::Missing | Found::Damaged => return Err(msg!("backup-damaged", file = path.display())),
        };
        self.change();
        self.write(now)?;
        self.backup_problem().map_or(Ok(()), Err)?;
        let welcomed = std::mem::replace(self.change(), progress).welcomed;
        self.progress.welcomed = welcomed;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn now() -> NaiveDateTime {
        "2027-03-04T10:00:00".parse().unwrap()
    }

    fn open(paths: &Paths) -> (SaveFile, Option<Message>) {
        SaveFile::open(paths, now(), || Progress::new(crate::content::figures(), Default::default()))
    }

    /// A home whose save has gone through each count of pearls up to `pearls`.
    fn home_with(pearls: u32) -> (tempfile::TempDir, Paths) {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::all_in(home.path().into());
        let (mut save, news) = open(&paths);
        assert_eq!(news, None);
        for count in 1..=pearls {
            save.change().pearls = count;
            save.write(now()).unwrap();
        }
        (home, paths)
    }

    #[test]
    fn a_save_cut_off_anywhere_gives_way_to_the_newest_backup() {
        let (_home, paths) = home_with(3);
        let whole = fs::read(paths.save()).unwrap();
        for length in (0..whole.len() - 1).step_by(17) {
            fs::write(paths.save(), &whole[..length]).unwrap();
            let (save, news) = open(&paths);
            assert!(save.get().pearls == 3 && news.is_some(), "cut at {length}");
        }
    }

    #[test]
    fn damaged_backups_are_passed_over_and_never_thinned() {
        let (_home, paths) = home_with(3);
        let newest = backups::list(&paths.backups())[0].path(&paths.backups());
        fs::write(&newest, [0; 100]).unwrap();
        fs::write(paths.save(), "{\"version\":1}").unwrap();
        let (mut save, _) = open(&paths);
        assert_eq!(save.get().pearls, 2);
        for _ in 0..20 {
            save.change().pearls += 1;
            save.write(now()).unwrap();
        }
        assert!(newest.exists());
        assert_eq!(backups::list(&paths.backups()).len(), 11);
    }

    #[test]
    fn the_newest_backup_is_the_last_written_even_when_the_clock_went_back() {
        let (_home, paths) = home_with(1);
        let (mut save, _) = open(&paths);
        save.change().pearls = 50;
        save.write("1999-01-01T00:00:00".parse().unwrap()).unwrap();
        fs::remove_file(paths.save()).unwrap();
        assert_eq!(open(&paths).0.get().pearls, 50);
    }

    #[test]
    fn restoring_a_backup_keeps_the_game_it_replaces() {
        let (_home, paths) = home_with(3);
        let (mut save, _) = open(&paths);
        save.restore(backups::list(&paths.backups())[2], now()).unwrap();
        save.write(now()).unwrap();
        assert_eq!(open(&paths).0.get().pearls, 1);
        save.restore(backups::list(&paths.backups())[1], now()).unwrap();
        assert_eq!(save.get().pearls, 3);
    }
}
