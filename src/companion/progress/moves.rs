//! Changes a user's progress, by a move or as time passes. Nothing else changes it.

use kit::game::Win;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Now, Progress};
use crate::companion::{
    Refused,
    figures::Figures,
    focus::{Focus, Phase},
    pet::{Arrival, Pet, PetId, Stage},
    tasks::{TaskCommand, TaskEvent, TaskId, Today},
};

/// A move is a request to change the user's progress, which the rules may refuse.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Task(TaskCommand),
    StartFocus {
        minutes: u32,
    },
    StopFocus,
    OpenBox,
    /// Adds imported pets. Each comes grown, unless one of its species is here already.
    TakeIn(Vec<Arrival>),
    /// Puts a pet on the desktop.
    SendOut(PetId),
    /// Takes a pet off the desktop.
    CallBack(PetId),
    Rename(PetId, String),
    /// Gives a pet up for good.
    Release(PetId),
    BuySnack,
    /// Pays those of the games' wins that are due.
    Collect(Vec<Win>),
}

/// Reports what a move or the passing of time has brought about. Bubbles, sounds and animations follow from these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    TaskAdded(TaskId),
    TasksImported {
        added: usize,
        known: usize,
    },
    TaskFinished,
    Paid {
        pearls: u32,
    },
    Grew(PetId, Stage),
    /// A species has grown up for the first time, which earns a free blind box.
    FreeBox,
    BoxOpened {
        pet: Pet,
        is_new: bool,
    },
    /// A game has given this pet as a prize.
    Earned(Pet),
    FocusEnded,
    BreakEnded,
    SnackBought,
}

impl Progress {
    /// Returns why `play` would refuse a move, which both greys a button and explains it. Task commands are checked as
    /// they apply.
    pub fn check(&self, wanted: &Move, figures: &Figures) -> Result<(), Refused> {
        let require = |condition: bool, otherwise| if condition { Ok(()) } else { Err(otherwise) };
        let can_pay = |price: u32| require(self.pearls >= price, Refused::TooFewPearls { price, owned: self.pearls });
        match wanted {
            Move::Task(_) | Move::StopFocus | Move::Collect(_) | Move::TakeIn(_) => Ok(()),
            Move::StartFocus { minutes } => {
                require((1..=figures.focus.most_minutes).contains(minutes), Refused::FocusLength)
            }
            Move::OpenBox => {
                require(self.places_taken(figures) < figures.pets.most_owned, Refused::HomeIsFull)?;
                can_pay(if self.boxes > 0 { 0 } else { figures.blind_box.price })
            }
            Move::SendOut(id) => {
                let has_room = self.pet(*id)?.on_desktop || self.on_desktop().count() < figures.pets.most_on_desktop;
                require(has_room, Refused::DesktopIsFull)
            }
            Move::CallBack(id) => self.pet(*id).map(drop),
            Move::Rename(id, name) => {
                self.pet(*id)?;
                let fits = (1..=figures.pets.longest_name).contains(&name.trim().chars().count());
                require(fits && !name.trim().contains(char::is_control), Refused::BadName)
            }
            Move::Release(id) => require(self.pet(*id)?.id != PetId::STARTER, Refused::StarterStays),
            Move::BuySnack => {
                require(self.on_desktop().any(|pet| pet.stage(figures) != Stage::Dormant), Refused::NobodyToFeed)?;
                can_pay(figures.pets.snack_price)
            }
        }
    }

    /// Makes a move, and returns what it has brought about. A refused move changes nothing.
    pub fn play(
        &mut self,
        wanted: Move,
        now: Now,
        figures: &Figures,
        rng: &mut impl Rng,
    ) -> Result<Vec<Event>, Refused> {
        self.check(&wanted, figures)?;
        match wanted {
            Move::Task(command) => return self.play_task(command, now, figures),
            Move::OpenBox => return Ok(self.open_box(figures, rng).into_iter().collect()),
            Move::BuySnack => {
                self.pearls -= figures.pets.snack_price;
                return Ok(vec![Event::SnackBought]);
            }
            Move::StartFocus { minutes } => self.focus = Some(Focus::start(Phase::Work, minutes, now.timestamp())),
            Move::TakeIn(arrivals) => arrivals.into_iter().for_each(|arrival| self.add_imported_pet(arrival, figures)),
            Move::StopFocus => self.focus = None,
            Move::SendOut(id) => self.pet_mut(id)?.on_desktop = true,
            Move::CallBack(id) => self.pet_mut(id)?.on_desktop = false,
            Move::Rename(id, name) => self.pet_mut(id)?.name = name.trim().to_owned(),
            Move::Release(id) => {
                self.last_pet_id = self.last_pet_id.max(id.0);
                self.released.extend(self.pets.extract_if(.., |pet| pet.id == id).map(|pet| pet.species));
            }
            Move::Collect(wins) => return Ok(self.pay_wins(wins, figures)),
        }
        Ok(Vec::new())
    }

    fn play_task(&mut self, command: TaskCommand, now: Now, figures: &Figures) -> Result<Vec<Event>, Refused> {
        let today = Today::new(now.naive_local(), &figures.tasks);
        let event = self.tasks.apply(command, today)?;
        if matches!(event, TaskEvent::Finished { .. }) {
            self.tasks.note_clock(now);
        }
        Ok(match event {
            TaskEvent::Added(id) => vec![Event::TaskAdded(id)],
            TaskEvent::Imported { added, known } => vec![Event::TasksImported { added, known }],
            TaskEvent::Changed => Vec::new(),
            TaskEvent::Finished { pays: false } => vec![Event::TaskFinished],
            TaskEvent::Finished { pays: true } => {
                [vec![Event::TaskFinished], self.reward_task(today.day, figures)].concat()
            }
        })
    }

    /// Returns whether `pass_time` would change anything.
    pub fn is_behind(&self, now: Now, figures: &Figures) -> bool {
        self.focus.is_some_and(|focus| !focus.is_running_at(now.timestamp()))
            || self.tasks.days_lost(now, &figures.tasks).is_some()
    }

    /// Follows a jump of the clock, and moves the focus timer on. Work that ended while the program was off still
    /// pays, once.
    pub fn pass_time(&mut self, now: Now, figures: &Figures) -> Vec<Event> {
        self.tasks.follow_clock(now, &figures.tasks);
        let mut events = Vec::new();
        while let Some(focus) = self.focus.filter(|focus| !focus.is_running_at(now.timestamp())) {
            self.focus = if focus.is_ahead_of(now.timestamp()) {
                Some(Focus::start(focus.phase, focus.minutes, now.timestamp()))
            } else if focus.phase == Phase::Work {
                events.push(Event::FocusEnded);
                events.extend(self.reward(figures.focus.pearls, figures));
                Some(Focus::start(Phase::Break, figures.focus.break_minutes, focus.ends()))
            } else {
                events.push(Event::BreakEnded);
                None
            };
        }
        events
    }
}
