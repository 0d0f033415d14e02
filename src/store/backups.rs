//! Dated copies of the save. They are ordered by number, because clocks go backwards.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use chrono::{Datelike, NaiveDateTime};
use serde::{Deserialize, Serialize};

use super::{STAMP, write_atomically};
use crate::locale::Message;

const LATEST_KEPT: usize = 10;
const DAYS_KEPT: usize = 7;
const MONTHS_KEPT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    pub number: u64,
    pub made: NaiveDateTime,
}

impl Backup {
    pub fn path(self, folder: &Path) -> PathBuf {
        folder.join(format!("save-{}-{}.json", self.made.format(STAMP), self.number))
    }

    fn from_name(name: &str) -> Option<Self> {
        let (stamp, number) = name.strip_prefix("save-")?.strip_suffix(".json")?.rsplit_once('-')?;
        Some(Self { number: number.parse().ok()?, made: NaiveDateTime::parse_from_str(stamp, STAMP).ok()? })
    }
}

/// Newest first.
pub fn list(folder: &Path) -> Vec<Backup> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut backups: Vec<_> = entries.filter_map(|entry| Backup::from_name(entry.file_name().to_str()?)).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
    backups
}

/// Older ones are thinned only once the new one is safely there, and only those that `may_remove` allows.
pub fn add(folder: &Path, save: &[u8], now: NaiveDateTime, may_remove: impl Fn(&Path) -> bool) -> Result<(), Message> {
    let mut backups = list(folder);
    let newest = Backup { number: backups.first().map_or(1, |last| last.number.saturating_add(1)), made: now };
    write_atomically(&newest.path(folder), save)?;
    backups.insert(0, newest);
    for path in surplus(&backups).map(|backup| backup.path(folder)).filter(|path| may_remove(path)) {
        let _ = fs::remove_file(path);
    }
    Ok(())
}

/// All but the latest few and the last of each recent day and month. Days without a backup do not count.
fn surplus(newest_first: &[Backup]) -> impl Iterator<Item = Backup> {
    let (mut days, mut months) = (HashSet::new(), HashSet::new());
    newest_first.iter().enumerate().filter_map(move |(index, backup)| {
        let ends_a_day = days.insert(backup.made.date()) && days.len() <= DAYS_KEPT;
        let ends_a_month = months.insert((backup.made.year(), backup.made.month())) && months.len() <= MONTHS_KEPT;
        (index >= LATEST_KEPT && !ends_a_day && !ends_a_month).then_some(*backup)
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
            kept.insert(0, Backup { number, made: start + TimeDelta::hours(6 * number as i64) });
            let removed: Vec<_> = surplus(&kept).collect();
            kept.retain(|backup| !removed.contains(backup));
        }
        assert_eq!(kept[0].number, 730 * 4 - 1);
        assert_eq!(kept.len(), 10 + 4 + 11);
        assert_eq!(kept[kept.len() - 1].made.to_string(), "2028-01-31 18:00:00");
    }
}
