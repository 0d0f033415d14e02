//! Keeps the settings, the save and the theme, and applies commands to them. It needs no display.

mod moves;
mod reports;
#[cfg(test)]
mod soak;
mod theme;

use chrono::{NaiveDate, NaiveDateTime};
use rand_pcg::Pcg32;

pub use self::theme::ChosenTheme;
use crate::{
    adventure::Game,
    command::{FileCommand, Outcome, Refusal, Reply},
    companion::{
        Refused,
        progress::{Event, Now, Progress},
        tasks::{Plan, Repeat, TaskCommand, TaskId, TaskList, Today},
    },
    content::{adventure::story, figures, themes::load_theme},
    locale::{Locale, Message, msg},
    platform::autostart::{self, Autostart},
    store::{
        Paths,
        adventure_file::AdventureFiles,
        gifts,
        private::{self, Depth},
        save_file::SaveFile,
        settings::{Setting, Settings, Switch},
        settings_file::SettingsFile,
        staging,
    },
    theme::Theme,
};

pub struct Keeper {
    paths: Paths,
    settings: SettingsFile,
    save: SaveFile,
    adventures: AdventureFiles,
    theme: ChosenTheme,
    /// Asking the system can take too long for a menu, so it is asked on `Reload`.
    starts_at_login: bool,
    write_problem: Option<Message>,
    /// Why packs in the user's folder could not move in.
    pack_problems: Vec<Message>,
    packs_edition: u32,
    /// The lasting problems that the user has heard of.
    told: Vec<Message>,
    /// What the pets have not yet reacted to.
    events: Vec<Event>,
    /// The earliest reminder, as found on a task day. Looking through every task each second would cost too much.
    reminder: Option<(NaiveDate, Option<(NaiveDateTime, TaskId)>)>,
    day: NaiveDate,
    chance: Pcg32,
}

impl Keeper {
    /// The caller owns the instance.
    pub fn open(paths: Paths, now: Now) -> Self {
        private::close_existing(&paths, Depth::ExposedFolders);
        let mut settings = SettingsFile::open(&paths);
        settings.mend_at_start(now.naive_local());
        let save = SaveFile::open(&paths, now.naive_local(), || new_game(settings.get(), now));
        let theme = ChosenTheme::new(settings.get(), &paths, now);
        let mut keeper = Self {
            paths,
            settings,
            save,
            adventures: AdventureFiles::default(),
            theme,
            starts_at_login: false,
            write_problem: None,
            pack_problems: Vec::new(),
            packs_edition: 0,
            told: Vec::new(),
            events: Vec::new(),
            reminder: None,
            day: NaiveDate::default(),
            chance: super::fresh_chance(),
        };
        staging::sweep(&keeper.paths);
        keeper.keep_up(now);
        // A save that cannot be changed is among the problems already.
        let _ = keeper.take_in_packs(&[], now);
        keeper
    }

    pub fn paths(&self) -> &Paths {
        &self.paths
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub fn progress(&self) -> &Progress {
        self.save.get()
    }

    pub fn theme(&self) -> &Theme {
        &self.theme.theme
    }

    pub fn packs_edition(&self) -> u32 {
        self.packs_edition
    }

    /// A change is on disk before this returns `Ok`. Of those that fail, only an `Unsaved` one applies.
    pub fn apply(&mut self, command: FileCommand, now: Now) -> Outcome {
        // If this fails, so does the write that follows, and that is reported.
        let _ = self.save.follow_disk(now.naive_local());
        let written = match command {
            FileCommand::FindConflict => return Ok(self.save.conflict().map_or(Reply::Done, Reply::Conflict)),
            FileCommand::SettleConflict { brings_tasks_over } => {
                self.real_progress()?;
                if !self.save.settle_conflict(brings_tasks_over, figures().tasks.most_tasks) {
                    return Err(Refused::TooManyTasks.into());
                }
                self.reminder = None;
                self.save.write(now.naive_local())
            }
            FileCommand::Status => return self.status().map(Reply::Status),
            FileCommand::ListTasks => return Ok(Reply::Tasks(self.real_progress()?.tasks.all().to_vec())),
            FileCommand::Play(wanted) => return self.play(wanted, now).map(Reply::Played),
            FileCommand::LoadAdventure(gift) => {
                let fits = |saved: &_| Game::resume(&story(), saved).is_some();
                let kept = self.adventures.read(&gifts::save_of(&self.paths, gift), now.naive_local(), fits)?;
                return Ok(Reply::Adventure(gift, kept));
            }
            FileCommand::SaveAdventure(gift, game) => {
                let written = self.adventures.keep(gifts::save_of(&self.paths, gift), game, now.naive_local())?;
                return written.map(|()| Reply::Done).map_err(Refusal::Unsaved);
            }
            FileCommand::Set(setting) => {
                self.set(setting)?;
                self.settings.write(now.naive_local())
            }
            FileCommand::RestoreBackup(backup) => {
                self.reminder = None;
                self.save.restore(backup, now.naive_local())?;
                self.save.write(now.naive_local())
            }
            FileCommand::StartAtLogin(on) => {
                let switched = set_autostart(on);
                self.read_login_entry();
                switched?;
                Ok(())
            }
            FileCommand::Reload => {
                self.settings.reread();
                self.read_login_entry();
                let _ = self.take_in_packs(&[], now);
                Ok(())
            }
            FileCommand::ReloadContent { imported } => {
                self.packs_edition += 1;
                self.take_in_packs(&imported, now)?;
                return self.apply(FileCommand::Reload, now);
            }
        };
        self.theme = ChosenTheme::new(self.settings.get(), &self.paths, now);
        self.write(now);
        written.map(|()| Reply::Done).map_err(Refusal::Unsaved)
    }

    pub fn read_login_entry(&mut self) {
        self.starts_at_login = autostart::status().is_ok_and(|status| status == Autostart::On);
    }

    fn set(&mut self, setting: Setting) -> Result<(), Refusal> {
        let rival = match &setting {
            Setting::Theme(Some(name)) => {
                load_theme(&self.paths.themes(), name).map(|_| None).map_err(Refusal::BadInput)?
            }
            Setting::Switch(Switch::StayHere, true) => Some(Switch::FollowPointer),
            Setting::Switch(Switch::FollowPointer, true) => Some(Switch::StayHere),
            _ => None,
        };
        if let Some(rival) = rival.filter(|&rival| self.settings().is_on(rival)) {
            self.settings.change(Setting::Switch(rival, false));
        }
        self.settings.change(setting);
        Ok(())
    }

    /// Follows the clock and the user's edits, and tries refused writes again. Returns whether anything changed.
    pub fn keep_up(&mut self, now: Now) -> bool {
        let _ = self.save.follow_disk(now.naive_local());
        let save_has_changed = self.save.take_outside_change();
        if save_has_changed {
            self.reminder = None;
        }
        let was_edited = self.settings.follow_edits();
        let settings = self.settings.get();
        let theme_is_stale = was_edited || self.theme.is_behind(settings, now);
        if theme_is_stale {
            self.theme = ChosenTheme::new(settings, &self.paths, now);
        }
        let (timer_moved_on, could_not_write) = (self.pass_time(now), self.write_problem.is_some());
        self.write(now);
        let today = Today::new(now.naive_local(), &figures().tasks).day;
        let is_another_day = std::mem::replace(&mut self.day, today) != today;
        save_has_changed
            || theme_is_stale
            || timer_moved_on
            || is_another_day
            || could_not_write != self.write_problem.is_some()
    }

    fn write(&mut self, now: Now) {
        let (save, settings) = (self.save.write(now.naive_local()), self.settings.write(now.naive_local()));
        self.write_problem = save
            .and(settings)
            .and(self.adventures.write(now.naive_local()))
            .err()
            .or_else(|| self.save.backup_problem());
    }
}

fn new_game(settings: &Settings, now: Now) -> Progress {
    let (locale, mut tasks) = (Locale::new(settings.language()), TaskList::default());
    for key in ["starter-task-water", "starter-task-stretch", "starter-task-focus"] {
        let plan = Plan { text: locale.text(key), repeat: Some(Repeat::Daily), ..Plan::default() };
        let _ = tasks.apply(TaskCommand::Add(plan), Today::new(now.naive_local(), &figures().tasks));
    }
    Progress::new(figures(), tasks)
}

pub fn set_autostart(on: bool) -> Result<(), Message> {
    autostart::set(on).map_err(|error| msg!("autostart-failed", cause = error))
}
