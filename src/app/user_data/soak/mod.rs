//! A month of use, a minute at a time: the real keeper on real files, and the pets' real behaviour.

mod aquarium;
mod diary;

use std::{collections::BTreeSet, fs};

use chrono::{Datelike, NaiveDate, TimeDelta, Timelike, Weekday};
use kit::theme::ThemeMode;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use self::{aquarium::Aquarium, diary::Diary};
use super::UserData;
use crate::{
    command::{FileCommand, Reply},
    companion::{
        pet::{PetId, Stage},
        progress::{Event, Move, Now},
        tasks::{Due, Plan, TaskCommand, TaskId, Today},
    },
    content::figures,
    store::{Paths, backups},
};

const MINUTE: TimeDelta = TimeDelta::minutes(1);
/// It holds the end of a long month and of a short one.
const FIRST_MORNING: &str = "2027-01-30T08:00:00-03:00";
const DAYS: i64 = 30;

struct Month {
    user_data: UserData,
    aquarium: Aquarium,
    diary: Diary,
    now: Now,
    chance: Pcg32,
    restarts: u32,
    suspends: u32,
}

impl Month {
    fn begin(paths: Paths, seed: u64) -> Self {
        let now: Now = FIRST_MORNING.parse().unwrap();
        let mut month = Self {
            user_data: UserData::open(paths, now),
            aquarium: Aquarium::new(seed),
            diary: Diary::new(now.naive_local()),
            now,
            chance: Pcg32::seed_from_u64(seed),
            restarts: 0,
            suspends: 0,
        };
        month.user_data.chance = Pcg32::seed_from_u64(seed);
        diary::routines().into_iter().for_each(|(plan, falls_on)| month.add(plan, falls_on));
        month
    }

    fn play(&mut self, wanted: Move) -> Vec<Event> {
        match self.user_data.apply(FileCommand::Play(wanted.clone()), self.now) {
            Ok(Reply::Played(events)) => events,
            other => panic!("{wanted:?} at {}: {other:?}", self.now),
        }
    }

    fn may(&self, wanted: &Move) -> bool {
        self.user_data.progress().check(wanted, figures()).is_ok()
    }

    fn about_every(&mut self, minutes: u32) -> bool {
        self.chance.random_ratio(1, minutes)
    }

    fn add(&mut self, plan: Plan, falls_on: fn(NaiveDate) -> bool) {
        let [Event::TaskAdded(id)] = self.play(Move::Task(TaskCommand::Add(plan.clone())))[..] else { panic!() };
        self.diary.note_task(id, &plan, falls_on);
    }

    fn tick(&mut self, id: TaskId) {
        self.play(Move::Task(TaskCommand::Done(id)));
        self.diary.note_tick(id);
    }

    /// As the overlay does at each turn.
    fn run_the_program(&mut self) {
        self.user_data.poll(self.now);
        let mut reminded = BTreeSet::new();
        while let Some(id) = self.user_data.due_reminder(self.now).map(|task| task.id) {
            assert!(reminded.insert(id), "{id:?} twice at {}", self.now);
            self.play(Move::Task(TaskCommand::Reminded(id)));
        }
        assert_eq!(reminded, self.diary.take_reminders(), "at {}", self.now);
        for id in reminded {
            match self.chance.random_range(0..10) {
                0..6 => self.tick(id),
                6..9 => {
                    self.play(Move::Task(TaskCommand::Snooze(id)));
                    self.diary.note_snooze(id);
                }
                _ => {}
            }
        }
        let events = self.user_data.take_events();
        assert!(events.len() < 30, "a burst at {}: {events:?}", self.now);
        self.aquarium.gather(self.user_data.progress(), &events);
        if self.now.minute().is_multiple_of(5) {
            self.user_data.remember_places(self.aquarium.places(), self.now);
        }
    }

    fn work(&mut self) {
        if self.about_every(100) {
            let at = self.now.naive_local() + MINUTE * self.chance.random_range(1..3000);
            let due = self.about_every(2).then_some(Due { date: at.date(), time: Some(at.time()) });
            self.add(Plan { text: format!("Something from {}", self.now), due, ..Plan::default() }, |_| false);
        }
        if self.about_every(60)
            && let Some(&id) = self.diary.tasks_without_a_time().choose(&mut self.chance)
        {
            self.tick(id);
            if self.about_every(8) {
                self.play(Move::Task(TaskCommand::Undo(id)));
                self.tick(id);
            }
        }
        if self.about_every(600) {
            for id in self.diary.take_finished() {
                self.play(Move::Task(TaskCommand::Remove(id)));
            }
        }
        if self.about_every(240) {
            let minutes = if self.about_every(5) { None } else { Some(self.chance.random_range(15..=50)) };
            self.play(minutes.map_or(Move::StopFocus, |minutes| Move::StartFocus { minutes }));
            self.diary.note_focus(minutes);
        }
    }

    fn spend(&mut self) {
        if self.about_every(200) && self.may(&Move::OpenBox) {
            self.diary.pearls -= if self.user_data.progress().boxes == 0 { 12 } else { 0 };
            let [Event::BoxOpened { pet, .. }] = &self.play(Move::OpenBox)[..] else { panic!() };
            self.diary.pets += 1;
            if !self.may(&Move::SendOut(pet.id)) {
                let out: Vec<PetId> = self.user_data.progress().on_desktop().map(|pet| pet.id).collect();
                let leaving = *out.choose(&mut self.chance).unwrap();
                self.play(Move::CallBack(leaving));
            }
            self.play(Move::SendOut(pet.id));
        }
        if self.about_every(500) && self.may(&Move::BuySnack) {
            self.play(Move::BuySnack);
            self.diary.pearls -= 1;
        }
    }

    fn check(&mut self) {
        let progress = self.user_data.progress();
        let now = self.now;
        assert_eq!((progress.pearls, progress.pets.len()), (self.diary.pearls, self.diary.pets), "at {now}");
        let today = Today::new(now.naive_local(), &figures().tasks);
        let done = progress.tasks.all().iter().map(|task| (task.id, task.is_done(today)));
        assert!(done.clone().eq(self.diary.what_is_done()), "at {now}: {:?}", Vec::from_iter(done));
        assert_eq!(self.user_data.theme().mode == ThemeMode::Halloween, !(6..18).contains(&now.hour()), "at {now}");
        assert_eq!((self.user_data.take_news(), self.user_data.told.len()), (vec![], 0));
    }

    fn pass(&mut self, minutes: i32) {
        for _ in 0..minutes {
            self.now += MINUTE;
            self.diary.turn_to(self.now.naive_local());
        }
    }

    /// Without saving anything first, as after a power cut.
    fn restart(&mut self, minutes: i32) {
        let paths = self.user_data.paths().clone();
        let chance = self.user_data.chance.clone();
        assert_eq!(UserData::open(paths.clone(), self.now).progress(), self.user_data.progress(), "at {}", self.now);
        self.pass(minutes);
        self.user_data = UserData { chance, ..UserData::open(paths, self.now) };
        self.aquarium.empty();
        self.restarts += 1;
    }

    fn stop_for(&mut self, minutes: i32) {
        if self.about_every(3) {
            return self.restart(minutes);
        }
        self.pass(minutes);
        self.suspends += 1;
    }

    fn live_a_minute(&mut self, watched_every: u32) {
        let is_away = !(8..23).contains(&self.now.hour());
        self.run_the_program();
        if !is_away {
            self.work();
            self.spend();
        }
        self.check();
        let is_watched = self.about_every(watched_every);
        self.aquarium.live(is_watched, is_away, self.user_data.progress().focus.is_some());
        let is_bedtime = (self.now.hour(), self.now.minute()) == (23, 0);
        if is_bedtime && self.now.weekday() == Weekday::Fri && self.about_every(2) {
            self.stop_for(57 * 60);
        } else if is_bedtime && !self.about_every(4) {
            let night = self.chance.random_range(8 * 60..11 * 60);
            self.stop_for(night);
        } else if self.about_every(400) {
            let pause = self.chance.random_range(1..180);
            self.stop_for(pause);
        } else {
            self.pass(1);
        }
    }
}

/// The pets move step by step for about one minute in `watched_every`, and take each of the others in one step.
fn soak(seed: u64, watched_every: u32) {
    let home = tempfile::tempdir().unwrap();
    let paths = Paths::all_in(home.path().into());
    let mut month = Month::begin(paths.clone(), seed);
    let end = month.now + TimeDelta::days(DAYS);
    while month.now < end {
        month.live_a_minute(watched_every);
        if month.now.minute() == 0 {
            let kept = backups::list(&paths.backups());
            let of_play = kept.iter().filter(|backup| backup.kind == backups::BackupKind::Play).count();
            assert!(kept.len() - of_play <= 10 + 7 + 2 && of_play <= 5 + 7 + 2);
            assert!(fs::metadata(paths.save()).unwrap().len() < 32 << 10);
        }
    }
    month.run_the_program();
    month.restart(0);
    let files: BTreeSet<_> = fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(files, ["backups".into(), "save.json".into()].into());

    let Month { user_data, diary, aquarium, restarts, suspends, .. } = month;
    let adults = user_data.progress().pets.iter().filter(|pet| pet.stage(figures()) == Stage::Adult).count();
    let reminders = diary.reminders_given;
    let steps = aquarium.steps;
    let bytes = fs::metadata(paths.save()).unwrap().len();
    let story = format!(
        "{reminders} reminders, {adults} adults, {restarts} restarts, {suspends} suspends, {steps} steps, a save of {bytes} bytes"
    );
    println!("{story}");
    assert!(reminders > 100 && adults >= 5 && restarts >= 10 && suspends >= 10, "too quiet a month: {story}");
}

#[test]
fn thirty_days_of_use() {
    soak(1, 500);
}

#[test]
#[ignore = "slow"]
fn three_more_months_with_the_pets_watched_more_closely() {
    (2..5).for_each(|seed| soak(seed, 40));
}
