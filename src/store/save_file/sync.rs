//! Deals with a save that someone else has put in the place of ours, as a sync program does.

use base::{
    files::access::FileStamp,
    locale::{Locale, Message},
    msg,
};
use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use super::{
    SaveFile, Unwritten,
    format::{self, Digest, Found, Save},
    own_backups,
};
use crate::{
    companion::tasks::{Task, TaskList},
    store::{
        Paths,
        backups::{self, Backup, BackupKind},
    },
};

/// A bubble stays small however many tasks differ.
const TASKS_NAMED: usize = 5;
const LETTERS_NAMED: usize = 60;

/// Describes a backed-up save from elsewhere that has changes which ours lacks.
pub(super) struct Rival {
    pub backup: Backup,
    revision: String,
    tasks: TaskList,
}

impl Rival {
    fn new(backup: Backup, save: Save) -> Self {
        Self { backup, revision: save.digest.revision, tasks: save.progress.tasks }
    }

    fn unanswered(paths: &Paths) -> Vec<Self> {
        let read = |backup: Backup| match format::read(&backup.path(&paths.backups())) {
            Found::Good(save) => Some(Self::new(backup, *save)),
            _ => None,
        };
        backups::unanswered(&paths.backups()).into_iter().filter_map(read).collect()
    }
}

/// Says how the list differs from those in the saves that conflict with it. Each task is given by its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    pub only_there: Vec<String>,
    pub finished_there: Vec<String>,
    pub only_here: Vec<String>,
}

impl Conflict {
    /// Returns the message key of each button, and whether it brings the tasks over.
    pub fn answers(&self) -> &'static [(&'static str, bool)] {
        if self.only_there.is_empty() && self.finished_there.is_empty() {
            &[("ok", false)]
        } else {
            &[("conflict-bring", true), ("conflict-leave", false)]
        }
    }

    /// Names the first few tasks of each kind.
    pub fn describe(&self, locale: &Locale) -> String {
        self.describe_up_to(TASKS_NAMED, locale)
    }

    pub fn describe_up_to(&self, most_tasks: usize, locale: &Locale) -> String {
        let name = |text: &String| {
            let start: String = text.replace(char::is_control, " ").chars().take(LETTERS_NAMED).collect();
            format!("\"{start}{}\"", if text.chars().count() > LETTERS_NAMED { "..." } else { "" })
        };
        let list = |texts: &[String]| {
            let named = texts.iter().take(most_tasks).map(name).collect::<Vec<_>>().join(", ");
            match texts.len().saturating_sub(most_tasks) {
                0 => named,
                more => locale.say(&msg!("conflict-and-more", tasks = named, count = more)),
            }
        };
        let groups = [
            (&self.only_here, msg!("conflict-only-here")),
            (&self.only_there, msg!("conflict-only-there")),
            (&self.finished_there, msg!("conflict-finished-there")),
        ];
        let groups = groups.into_iter().filter(|(texts, _)| !texts.is_empty());
        let mut lines: Vec<_> = groups.map(|(texts, line)| locale.say(&line.with("tasks", list(texts)))).collect();
        if lines.is_empty() {
            lines.push(locale.text("conflict-same-tasks"));
        }
        format!("{}\n\n{}", locale.text("conflict-found"), lines.join("\n"))
    }
}

impl SaveFile {
    /// Notices whatever has happened to the file since we last read or wrote it. After an error it must not be written.
    pub fn follow_disk(&mut self, now: NaiveDateTime) -> Result<(), Message> {
        let stamp = FileStamp::of(&self.paths.save());
        // A file that could not be read may only have been held open by another program.
        let was_unreadable = self.untouchable.as_ref().is_some_and(|reason| reason.key() == "file-unreadable");
        if stamp == self.stamp && !was_unreadable {
            return Ok(());
        }
        let found = format::read(&self.paths.save());
        let is_damaged = matches!(found, Found::Damaged);
        let mut untouchable = None;
        match found {
            Found::Good(theirs) => self.meet(*theirs, now)?,
            Found::TooNew(reason) | Found::Unreadable(reason) => untouchable = Some(reason),
            // A stand-in never becomes the user's game. The next start recovers theirs from the backups.
            Found::Missing | Found::Damaged if self.is_stand_in() => untouchable = self.untouchable.clone(),
            Found::Missing => self.unwritten.file = true,
            Found::Damaged => {}
        }
        self.has_outside_change |= untouchable != self.untouchable;
        self.untouchable = untouchable;
        self.is_damaged = is_damaged;
        self.stamp = stamp;
        Ok(())
    }

    /// Returns whether the progress in memory only stands in for a save that could not be read.
    fn is_stand_in(&self) -> bool {
        self.written.is_none() && self.untouchable.is_some()
    }

    /// Decides what to do with a save that has appeared on disk: ignore it, load it, overwrite it or keep both.
    fn meet(&mut self, theirs: Save, now: NaiveDateTime) -> Result<(), Message> {
        let ours = Digest::of(&self.progress);
        let revision = &theirs.digest.revision;
        if self.written.as_ref() == Some(&theirs.digest) {
            // At most the pets' places differ, and each computer keeps its own.
        } else if self.written.is_none() && self.progress.tasks.is_untouched()
            || theirs.history.contains(&ours.revision)
        {
            self.load(theirs, now)?;
        } else if theirs.only_moved && self.history.contains(revision) {
            self.unwritten.file = true;
        } else if self.rivals.iter().all(|rival| rival.revision != *revision) {
            // Ours is written back only this once. Two computers would otherwise overwrite each other for ever.
            self.keep_both(theirs, &ours, now)?;
            self.unwritten.file = true;
        }
        Ok(())
    }

    /// Goes on with a save that descends from ours.
    fn load(&mut self, mut theirs: Save, now: NaiveDateTime) -> Result<(), Message> {
        for pet in &mut theirs.progress.pets {
            pet.place = self.progress.pet(pet.id).map_or(pet.place, |ours| ours.place);
        }
        let change = self.kind_of_change(&theirs.digest);
        self.progress = theirs.progress;
        self.history = theirs.history;
        self.written = Some(theirs.digest);
        self.unwritten = Unwritten::default();
        self.has_outside_change = true;
        self.refresh_rivals();
        if let Some(kind) = change {
            self.back_up(self.to_json(&self.history, false)?, kind, now);
        }
        Ok(())
    }

    /// Backs up both sides of a conflict. Each copy is marked as unanswered, so that whichever game the next start
    /// finds, the other is offered.
    fn keep_both(&mut self, theirs: Save, ours: &Digest, now: NaiveDateTime) -> Result<(), Message> {
        let folder = self.paths.backups();
        let their_json = format::to_json(&theirs.progress, &theirs.history, false)
            .map_err(|error| msg!("file-unwritable", file = folder.display(), cause = error))?;
        let mut history = self.history.clone();
        history.push(&ours.revision);
        let our_json = self.to_json(&history, false)?;
        let their_copy = self.add_backup(&their_json, BackupKind::OtherSave, now)?;
        let our_copy =
            self.add_backup(&our_json, BackupKind::OwnSave, now).inspect_err(|_| their_copy.remove(&folder))?;
        [their_copy, our_copy].iter().for_each(|copy| copy.mark_unanswered(&folder));
        for outdated in self.rivals.extract_if(.., |rival| theirs.history.contains(&rival.revision)) {
            outdated.backup.mark_answered(&folder);
        }
        self.rivals.push(Rival::new(their_copy, theirs));
        self.has_outside_change = true;
        Ok(())
    }

    /// Notices a save that was replaced while nothing ran. The newest backup is then our last write.
    pub(super) fn compare_with_newest_backup(&mut self, now: NaiveDateTime) {
        let Some(path) = own_backups(&self.paths).next().map(|backup| backup.path(&self.paths.backups())) else {
            return;
        };
        let is_known = |revision: &str| {
            self.history.contains(revision) || self.rivals.iter().any(|rival| rival.revision == revision)
        };
        if format::stated_revision(&path).is_none_or(|revision| is_known(&revision)) {
            return;
        }
        let (Found::Good(last_write), Found::Good(arrived)) = (format::read(&path), format::read(&self.paths.save()))
        else {
            return;
        };
        let kept = if arrived.only_moved && last_write.history.contains(&arrived.digest.revision) {
            self.load(*last_write, now).map(|()| self.unwritten.file = true)
        } else if last_write.progress.tasks.is_untouched() {
            // Someone who brings their save to a new computer has nothing to decide.
            Ok(())
        } else {
            self.keep_both(*last_write, &arrived.digest, now).map(|()| self.refresh_rivals())
        };
        self.news.extend(kept.err());
    }

    /// Reads the unanswered copies. One that ours descends from has nothing to add, and counts as answered.
    pub(super) fn refresh_rivals(&mut self) {
        self.rivals = Rival::unanswered(&self.paths);
        for settled in self.rivals.extract_if(.., |rival| self.history.contains(&rival.revision)) {
            settled.backup.mark_answered(&self.paths.backups());
        }
    }

    pub fn has_conflict(&self) -> bool {
        !self.rivals.is_empty()
    }

    /// Gives the conflict once for each save that has joined it.
    pub fn take_new_conflict(&mut self) -> Option<Conflict> {
        let newest = self.rivals.last()?.backup;
        if self.told_rival.replace(newest) == Some(newest) { None } else { self.conflict() }
    }

    /// Compares the list with those of all unanswered conflicting saves. Returns `None` if there is none.
    pub fn conflict(&self) -> Option<Conflict> {
        let first = self.rivals.first()?;
        let texts = |tasks: Vec<&Task>| tasks.iter().map(|task| task.plan.text.clone()).collect::<Vec<_>>();
        let only_here = texts(self.progress.tasks.compare(&first.tasks).only_here);
        let mut conflict = Conflict { only_there: Vec::new(), finished_there: Vec::new(), only_here };
        let mut merged = self.progress.tasks.clone();
        for rival in &self.rivals {
            let differences = merged.compare(&rival.tasks);
            conflict.only_there.extend(texts(differences.only_there));
            conflict.finished_there.extend(texts(differences.finished_there.iter().map(|&(_, task)| task).collect()));
            merged.bring_over(&rival.tasks, usize::MAX);
        }
        Some(conflict)
    }

    /// Applies the user's answer to a conflict. Ours now descends from the other saves too, so the other computer loads
    /// it without asking. Returns false, and changes nothing, if the list would have more than `most_tasks`.
    pub fn settle_conflict(&mut self, brings_tasks_over: bool, most_tasks: usize) -> bool {
        if brings_tasks_over {
            let mut merged = self.progress.tasks.clone();
            if !self.rivals.iter().all(|rival| merged.bring_over(&rival.tasks, most_tasks)) {
                return false;
            }
            self.change().tasks = merged;
        }
        for rival in &self.rivals {
            self.history.push(&rival.revision);
            self.unwritten.file = true;
        }
        true
    }
}
