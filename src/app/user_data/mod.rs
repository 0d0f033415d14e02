//! Keeps the settings, the save and the theme, and applies commands to them. It needs no display.

mod games;
mod moves;
mod reports;
#[cfg(test)]
mod soak;
mod theme;

use base::{locale::Message, msg};
use chrono::{NaiveDate, NaiveDateTime};
use desktop::autostart::{self, Autostart};
use kit::{
    setting,
    settings::{Setting, Settings},
    theme::{Theme, load_theme},
};
use rand_pcg::Pcg32;

pub use self::theme::ChosenTheme;
use crate::{
    command::{FileCommand, Outcome, Refusal, Reply},
    companion::{
        Refused,
        progress::{Event, Now, Progress},
        tasks::{Plan, Repeat, TaskCommand, TaskId, TaskList, Today},
    },
    content::figures,
    store::{
        Paths,
        game_files::GameFiles,
        game_record::GameRecord,
        private::{self, Depth},
        save_file::SaveFile,
        settings_file::SettingsFile,
        staging,
    },
};

pub struct UserData {
    paths: Paths,
    settings: SettingsFile,
    save: SaveFile,
    game_files: GameFiles,
    records: Vec<GameRecord>,
    /// What has happened to the records' files that the user has not been told yet.
    game_news: Vec<Message>,
    theme: ChosenTheme,
    /// Asking the system can take too long for a menu, so it is asked on `Reload`.
    starts_at_login: bool,
    write_problem: Option<Message>,
    /// Why packs in the user's folder could not move in.
    pack_problems: Vec<Message>,
    content_edition: u32,
    /// The lasting problems that the user has heard of.
    told: Vec<Message>,
    /// What the pets have not yet reacted to.
    events: Vec<Event>,
    /// The earliest reminder, as found on a task day. Looking through every task each second would cost too much.
    reminder: Option<(NaiveDate, Option<(NaiveDateTime, TaskId)>)>,
    day: NaiveDate,
    chance: Pcg32,
}

impl UserData {
    /// The caller owns the instance.
    pub fn open(paths: Paths, now: Now) -> Self {
        private::close_existing(&paths, Depth::ExposedFolders);
        let mut settings = SettingsFile::open(&paths);
        settings.mend_at_start(now.naive_local());
        let save = SaveFile::open(&paths, now.naive_local(), || new_game(settings.get(), now));
        let theme = ChosenTheme::new(settings.get(), &paths, now);
        let mut user_data = Self {
            game_files: GameFiles::new(&paths),
            records: crate::games::all().map(GameRecord::new).collect(),
            game_news: Vec::new(),
            paths,
            settings,
            save,
            theme,
            starts_at_login: false,
            write_problem: None,
            pack_problems: Vec::new(),
            content_edition: 0,
            told: Vec::new(),
            events: Vec::new(),
            reminder: None,
            day: NaiveDate::default(),
            chance: super::fresh_chance(),
        };
        staging::sweep(&user_data.paths);
        user_data.poll(now);
        // A save that cannot be changed is among the problems already.
        let _ = user_data.take_in_packs(&[], now);
        user_data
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

    pub fn content_edition(&self) -> u32 {
        self.content_edition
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
            FileCommand::Play(wanted) => {
                let played = self.play(wanted, now);
                // A released pet may have made room for a prize.
                self.pay_wins(now);
                return played.map(Reply::Played);
            }
            FileCommand::Game { id, command } => {
                let game = crate::games::with_id(&id).ok_or_else(|| msg!("instance-older"))?;
                return self.apply_for_game(game, command, now);
            }
            FileCommand::Set(setting) => {
                self.set(setting)?;
                self.settings.write(now.naive_local())
            }
            FileCommand::RestoreBackup(backup) => {
                self.reminder = None;
                self.save.restore(backup, now.naive_local())?;
                self.follow_games(now);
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
                self.content_edition += 1;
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
        let before = self.settings().clone();
        let mut wanted = before.clone();
        // Every setting that is sent has been spelled by this program, but for the name of a theme.
        wanted.apply(&setting).map_err(|_| msg!("instance-older"))?;
        if let Some(name) = wanted.theme.as_ref().filter(|_| setting.key == "theme") {
            load_theme(&self.paths.themes(), name).map_err(Refusal::BadInput)?;
        }
        if wanted.stay_here && wanted.follow_pointer {
            // The one that has just been switched on wins.
            wanted.follow_pointer = setting != setting!(stay_here = true);
            wanted.stay_here = setting != setting!(follow_pointer = true);
        }
        for change in before.changes_to(&wanted).iter().chain([&setting]) {
            self.settings.change(change).map_err(|_| msg!("instance-older"))?;
        }
        Ok(())
    }

    /// Follows the clock and the user's edits, and tries refused writes again. Returns whether anything changed.
    pub fn poll(&mut self, now: Now) -> bool {
        let _ = self.save.follow_disk(now.naive_local());
        let save_has_changed = self.save.take_outside_change();
        if save_has_changed {
            self.reminder = None;
        }
        let games_have_changed = self.follow_games(now);
        let was_edited = self.settings.follow_edits();
        let settings = self.settings.get();
        let theme_is_stale = was_edited || self.theme.is_behind(settings, now);
        if theme_is_stale {
            self.theme = ChosenTheme::new(settings, &self.paths, now);
        }
        let timer_moved_on = self.pass_time(now);
        let could_not_write = self.write_problem.is_some();
        self.write(now);
        let today = Today::new(now.naive_local(), &figures().tasks).day;
        let is_another_day = std::mem::replace(&mut self.day, today) != today;
        save_has_changed
            || games_have_changed
            || theme_is_stale
            || timer_moved_on
            || is_another_day
            || could_not_write != self.write_problem.is_some()
    }

    fn write(&mut self, now: Now) {
        let save = self.save.write(now.naive_local());
        let settings = self.settings.write(now.naive_local());
        self.write_problem = save
            .and(settings)
            .and(self.game_files.write(now.naive_local()))
            .err()
            .or_else(|| self.save.backup_problem());
    }
}

fn new_game(settings: &Settings, now: Now) -> Progress {
    let locale = crate::content::locale(settings.language());
    let mut tasks = TaskList::default();
    for key in ["starter-task-water", "starter-task-stretch", "starter-task-focus"] {
        let plan = Plan { text: locale.text(key), repeat: Some(Repeat::Daily), ..Plan::default() };
        let _ = tasks.apply(TaskCommand::Add(plan), Today::new(now.naive_local(), &figures().tasks));
    }
    Progress::new(figures(), tasks)
}

pub fn set_autostart(on: bool) -> Result<(), Message> {
    autostart::set(on).map_err(|error| msg!("autostart-failed", cause = error))
}
