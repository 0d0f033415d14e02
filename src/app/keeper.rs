//! Keeps the settings, the save and the theme, and applies commands to them. It needs no display.

use chrono::{NaiveDate, NaiveDateTime};
use rand_pcg::Pcg32;

use crate::{
    adventure::Game,
    command::{FileCommand, Outcome, PetStatus, Refusal, Reply, Snapshot, Status},
    companion::{
        night::is_night,
        pet::PetId,
        progress::{Event, Move, Now, Progress},
        tasks::{Plan, Repeat, Task, TaskCommand, TaskId, TaskList, Today},
    },
    content::{
        adventure::story,
        figures, own_packs,
        themes::{DAY_THEME, NIGHT_THEME, built_in_theme, load_theme, theme_names},
    },
    geometry::Point,
    locale::{Locale, Message, msg},
    platform::autostart::{self, Autostart},
    store::{
        Paths, adventure_file, backups, gifts,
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
    theme: ChosenTheme,
    /// Asking the system can take too long for a menu, so it is asked on `Reload`.
    starts_at_login: bool,
    write_problem: Option<Message>,
    /// Why packs in the user's folder could not move in.
    pack_problems: Vec<Message>,
    packs_edition: u32,
    /// Things that happened once, and lasting problems, that the user has not heard of yet.
    news: Vec<Message>,
    told: Vec<Message>,
    /// What the pets have not yet reacted to.
    events: Vec<Event>,
    /// The earliest reminder, as found on a task day. Looking through every task each second would cost too much.
    reminder: Option<(NaiveDate, Option<(NaiveDateTime, TaskId)>)>,
    day: NaiveDate,
    chance: Pcg32,
}

pub struct ChosenTheme {
    pub theme: Theme,
    /// Why the user's choice gave way to the clock's.
    pub problem: Option<Message>,
    at_night: bool,
}

impl ChosenTheme {
    pub fn new(settings: &Settings, paths: &Paths, now: Now) -> Self {
        let at_night = is_night(now.naive_local(), settings.night_starts, settings.night_ends);
        let chosen = settings.theme.as_ref().map(|name| load_theme(&paths.themes(), name)).transpose();
        let by_clock = || built_in_theme(if at_night { NIGHT_THEME } else { DAY_THEME }).expect("a test loads both");
        match chosen {
            Ok(theme) => Self { theme: theme.unwrap_or_else(by_clock), problem: None, at_night },
            Err(problem) => Self { theme: by_clock(), problem: Some(problem), at_night },
        }
    }
}

impl Keeper {
    /// The caller owns the instance.
    pub fn open(paths: Paths, now: Now) -> Self {
        let settings = SettingsFile::open(&paths);
        let (save, recovery) = SaveFile::open(&paths, now.naive_local(), || new_game(settings.get(), now));
        let theme = ChosenTheme::new(settings.get(), &paths, now);
        let mut keeper = Self {
            paths,
            settings,
            save,
            theme,
            starts_at_login: false,
            write_problem: None,
            pack_problems: Vec::new(),
            packs_edition: 0,
            news: recovery.into_iter().collect(),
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

    /// A change is on disk before this returns `Ok`. One that the disk refuses still applies, and is tried again.
    pub fn apply(&mut self, command: FileCommand, now: Now) -> Outcome {
        let written = match command {
            FileCommand::Status => return self.status().map(Reply::Status),
            FileCommand::ListTasks => return Ok(Reply::Tasks(self.real_progress()?.tasks.all().to_vec())),
            FileCommand::Play(wanted) => return self.play(wanted, now).map(Reply::Played),
            FileCommand::LoadAdventure(gift) => {
                let fits = |saved: &_| Game::resume(&story(), saved).is_some();
                let kept = adventure_file::read(&gifts::save_of(&self.paths, gift), now.naive_local(), fits)?;
                return Ok(Reply::Adventure(gift, kept));
            }
            FileCommand::SaveAdventure(gift, game) => {
                return Ok(adventure_file::write(&gifts::save_of(&self.paths, gift), &game).map(|()| Reply::Done)?);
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
        Ok(written.map(|()| Reply::Done)?)
    }

    /// A pack whose pet was released stays away, unless it is among those just `imported`.
    fn take_in_packs(&mut self, imported: &[String], now: Now) -> Result<(), Refusal> {
        let progress = self.progress();
        let is_new = |species: &str| {
            let is_due = !progress.has_met(species) || imported.iter().any(|one| one == species);
            is_due && !progress.owns(species) && !figures().is_ours(species)
        };
        let (arrivals, problems) = own_packs::arrivals(&self.paths.packs(), self.settings().language(), is_new);
        self.pack_problems = problems;
        if arrivals.is_empty() { Ok(()) } else { self.play(Move::TakeIn(arrivals), now).map(drop) }
    }

    /// Not the stand-in for a save that must be left alone.
    fn real_progress(&self) -> Result<&Progress, Message> {
        self.save.untouchable().cloned().map_or(Ok(self.progress()), Err)
    }

    fn play(&mut self, wanted: Move, now: Now) -> Result<Vec<Event>, Refusal> {
        self.real_progress()?;
        self.pass_time(now);
        // A draw that is not on disk must not be seen, or a restart would draw again.
        let before_draw = (wanted == Move::OpenBox).then(|| self.progress().clone());
        let events = self.save.try_change(|progress| progress.play(wanted, now, figures(), &mut self.chance))?;
        self.reminder = None;
        let written = self.save.write(now.naive_local());
        match (&written, before_draw) {
            (Err(_), Some(before)) => *self.save.change() = before,
            _ => self.events.extend(events.iter().cloned()),
        }
        self.write(now);
        Ok(written.map(|()| events)?)
    }

    /// Returns whether anything changed.
    fn pass_time(&mut self, now: Now) -> bool {
        let is_behind = self.progress().is_behind(now);
        if is_behind {
            self.events.extend(self.save.change().pass_time(now, figures()));
        }
        is_behind
    }

    /// With every pet called back, starting the program would show nothing, not even a way to the menu.
    pub fn send_someone_out(&mut self, now: Now) {
        if self.progress().on_desktop().next().is_none() {
            let _ = self.play(Move::SendOut(PetId::STARTER), now);
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The task whose time has come.
    pub fn due_reminder(&mut self, now: Now) -> Option<&Task> {
        let (today, tasks) = (Today::new(now.naive_local(), &figures().tasks), &self.save.get().tasks);
        self.reminder.take_if(|(day, _)| *day != today.day);
        let (_, earliest) = *self.reminder.get_or_insert_with(|| (today.day, tasks.next_reminder(today)));
        tasks.get(earliest.filter(|(moment, _)| *moment <= today.now)?.1)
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

    /// As it is with no pet running.
    pub fn status(&self) -> Result<Status, Refusal> {
        let progress = self.real_progress()?;
        let pets = progress.pets.iter().map(|pet| PetStatus {
            id: pet.id,
            name: pet.name.clone(),
            species: pet.species.clone(),
            stage: pet.stage(figures()),
            on_desktop: pet.on_desktop,
            rect: None,
        });
        let (pearls, boxes) = (progress.pearls, progress.boxes);
        Ok(Status { running: false, theme_mode: self.theme().mode, pearls, boxes, pets: pets.collect() })
    }

    /// Follows the clock and the user's edits, and tries refused writes again. Returns whether anything changed.
    pub fn keep_up(&mut self, now: Now) -> bool {
        let was_edited = self.settings.was_edited();
        if was_edited {
            self.settings.reread();
        }
        let settings = self.settings.get();
        let theme_is_stale = was_edited
            || self.theme.at_night != is_night(now.naive_local(), settings.night_starts, settings.night_ends);
        if theme_is_stale {
            self.theme = ChosenTheme::new(settings, &self.paths, now);
        }
        let (timer_moved_on, could_not_write) = (self.pass_time(now), self.write_problem.is_some());
        self.write(now);
        let today = Today::new(now.naive_local(), &figures().tasks).day;
        let is_another_day = std::mem::replace(&mut self.day, today) != today;
        theme_is_stale || timer_moved_on || is_another_day || could_not_write != self.write_problem.is_some()
    }

    fn write(&mut self, now: Now) {
        let (save, settings) = (self.save.write(now.naive_local()), self.settings.write(now.naive_local()));
        self.write_problem = save.and(settings).err();
    }

    /// Returns whether this is the first start, and remembers that it no longer is.
    pub fn welcome(&mut self, now: Now) -> bool {
        let is_first = !self.progress().welcomed && self.save.untouchable().is_none();
        if is_first {
            self.save.change().welcomed = true;
            self.write(now);
        }
        is_first
    }

    pub fn remember_places(&mut self, places: impl Iterator<Item = (PetId, Point)>, now: Now) {
        for (id, place) in places {
            let has_moved = self.progress().pets.iter().any(|pet| pet.id == id && pet.place != Some(place));
            if has_moved && let Ok(pet) = self.save.change_places().pet_mut(id) {
                pet.place = Some(place);
            }
        }
        self.write(now);
    }

    fn problems(&self) -> Vec<Message> {
        let single = [self.save.untouchable(), self.write_problem.as_ref(), self.theme.problem.as_ref()];
        single.into_iter().flatten().chain(self.settings.mistakes()).chain(&self.pack_problems).cloned().collect()
    }

    /// Each problem is told once, and again only if it has gone away in between.
    pub fn take_news(&mut self) -> Vec<Message> {
        let problems = self.problems();
        self.news.extend(problems.iter().filter(|problem| !self.told.contains(problem)).cloned());
        self.told = problems;
        std::mem::take(&mut self.news)
    }

    pub fn snapshot(&self, pets_are_hidden: bool) -> Snapshot {
        Snapshot {
            settings: self.settings().clone(),
            theme: self.theme().clone(),
            theme_names: theme_names(&self.paths.themes()),
            starts_at_login: self.starts_at_login,
            backups: backups::list(&self.paths.backups()),
            problems: self.problems(),
            pets_are_hidden,
            progress: self.progress().without_tasks(),
            packs: self.paths.packs(),
            rooms: self.paths.rooms(),
            gifts: self.paths.gifts(),
            stories: gifts::stories(&self.paths),
            packs_edition: self.packs_edition,
        }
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
