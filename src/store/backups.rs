//! Keeps dated copies of the save. They are ordered by number, because clocks go backwards.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use base::files::{
    access,
    write::{FILE_NAME_TIME_FORMAT, write_atomically},
};
use chrono::{Datelike, NaiveDateTime};
use serde::{Deserialize, Serialize};

use super::StoreError;

const DAYS_KEPT: usize = 7;
const MONTHS_KEPT: usize = 12;
/// An empty file with this ending, beside a conflict's copy, says that the user has yet to answer for it.
const UNANSWERED: &str = "unanswered";

/// Says why a backup was made. Each kind is thinned by itself, so that playing never pushes out a backup of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum BackupKind {
    /// The to-do list had changed since the last backup.
    Tasks,
    /// Only pets, pearls or games had changed.
    Play,
    /// This is the side of a conflict that stayed in use.
    OwnSave,
    /// This is the side of a conflict that was set aside.
    OtherSave,
}

impl BackupKind {
    const ALL: [Self; 4] = [Self::Tasks, Self::Play, Self::OwnSave, Self::OtherSave];

    fn name_ending(self) -> &'static str {
        match self {
            Self::Tasks => ".json",
            Self::Play => "-play.json",
            Self::OwnSave => "-conflict-this.json",
            Self::OtherSave => "-conflict-other.json",
        }
    }

    fn latest_kept(self) -> usize {
        match self {
            Self::Tasks => 10,
            Self::Play => 5,
            Self::OwnSave | Self::OtherSave => usize::MAX,
        }
    }
}

/// Identifies one backup of the save. Its fields make up its file name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    pub number: u64,
    pub made: NaiveDateTime,
    pub kind: BackupKind,
}

impl Backup {
    pub fn path(self, folder: &Path) -> PathBuf {
        folder.join(format!(
            "save-{}-{}{}",
            self.made.format(FILE_NAME_TIME_FORMAT),
            self.number,
            self.kind.name_ending()
        ))
    }

    fn from_name(name: &str) -> Option<Self> {
        BackupKind::ALL.into_iter().find_map(|kind| {
            let (stamp, number) = name.strip_prefix("save-")?.strip_suffix(kind.name_ending())?.rsplit_once('-')?;
            Some(Self {
                number: number.parse().ok()?,
                made: NaiveDateTime::parse_from_str(stamp, FILE_NAME_TIME_FORMAT).ok()?,
                kind,
            })
        })
    }

    pub(super) fn remove(self, folder: &Path) {
        let _ = fs::remove_file(self.path(folder));
    }

    pub(super) fn mark_unanswered(self, folder: &Path) {
        let _ = access::create_file(&self.path(folder).with_extension(UNANSWERED));
    }

    pub(super) fn mark_answered(self, folder: &Path) {
        let _ = fs::remove_file(self.path(folder).with_extension(UNANSWERED));
    }
}

/// Lists the backups in `folder`, with the newest first.
pub fn list(folder: &Path) -> Vec<Backup> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut backups: Vec<_> = entries.filter_map(|entry| Backup::from_name(entry.file_name().to_str()?)).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
    backups
}

/// Lists the copies of conflicts that the user has yet to answer for. The oldest comes first.
pub fn unanswered(folder: &Path) -> Vec<Backup> {
    let copies = list(folder).into_iter().rev().filter(|backup| backup.kind >= BackupKind::OwnSave);
    copies.filter(|copy| copy.path(folder).with_extension(UNANSWERED).exists()).collect()
}

/// Writes a new backup. Older ones are thinned only once the new one is safely there, and only those that `may_remove`
/// allows.
pub fn add(
    folder: &Path,
    save: &[u8],
    kind: BackupKind,
    now: NaiveDateTime,
    may_remove: impl Fn(&Path) -> bool,
) -> Result<Backup, StoreError> {
    let mut backups = list(folder);
    let newest = Backup { number: backups.first().map_or(1, |last| last.number.saturating_add(1)), made: now, kind };
    write_atomically(&newest.path(folder), save)?;
    backups.retain(|backup| backup.kind == kind);
    backups.insert(0, newest);
    backups_to_prune(&backups)
        .filter(|backup| may_remove(&backup.path(folder)))
        .for_each(|backup| backup.remove(folder));
    Ok(newest)
}

/// Picks the backups of one kind to delete: all but the latest few and the last of each recent day and month. Days
/// without a backup do not count.
fn backups_to_prune(newest_first: &[Backup]) -> impl Iterator<Item = Backup> {
    let mut days = HashSet::new();
    let mut months = HashSet::new();
    newest_first.iter().enumerate().filter_map(move |(index, backup)| {
        let ends_a_day = days.insert(backup.made.date()) && days.len() <= DAYS_KEPT;
        let ends_a_month = months.insert((backup.made.year(), backup.made.month())) && months.len() <= MONTHS_KEPT;
        (index >= backup.kind.latest_kept() && !ends_a_day && !ends_a_month).then_some(*backup)
    })
}

#[cfg(test)]
mod tests {
    use chrono::TimeDelta;

    use super::*;

    #[test]
    fn two_years_of_backups_thin_to_the_latest_and_one_a_day_and_month() {
        let start: NaiveDateTime = "2027-01-01T00:00:00".parse().unwrap();
        let mut kept: Vec<Backup> = Vec::new();
        for number in 0..730 * 4 {
            kept.insert(
                0,
                Backup { number, made: start + TimeDelta::hours(6 * number as i64), kind: BackupKind::Tasks },
            );
            let removed: Vec<_> = backups_to_prune(&kept).collect();
            kept.retain(|backup| !removed.contains(backup));
        }
        assert_eq!(kept[0].number, 730 * 4 - 1);
        assert_eq!(kept.len(), 10 + 4 + 11);
        assert_eq!(kept[kept.len() - 1].made.to_string(), "2028-01-31 18:00:00");
    }
}
