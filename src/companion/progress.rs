//! What a user has, and every way in which that changes: the content of a save.

use std::collections::BTreeSet;

use chrono::{DateTime, FixedOffset, NaiveDate};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{
    Refused, blind_box,
    figures::{Figures, SpeciesFigures},
    focus::{Focus, Phase},
    pet::{Arrival, Pet, PetId, Stage},
    tasks::{LEAP, TaskCommand, TaskEvent, TaskId, TaskList, Today},
};
use crate::room::{
    self,
    record::{Record, Score},
};

pub type Now = DateTime<FixedOffset>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Task(TaskCommand),
    StartFocus {
        minutes: u32,
    },
    StopFocus,
    OpenBox,
    /// Each comes grown, unless one of its species is here already.
    TakeIn(Vec<Arrival>),
    SendOut(PetId),
    CallBack(PetId),
    Rename(PetId, String),
    Release(PetId),
    BuySnack,
    /// Saves an unfinished game of Messy Room.
    KeepRoom(room::Game),
    FinishRoom {
        level: String,
        score: Score,
    },
    /// One of the adventure's, by its name.
    FindGift(String),
    FinishAdventure,
}

/// What a move or the passing of time has brought about. Bubbles, sounds and animations follow from these.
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
    FreeBox,
    BoxOpened {
        pet: Pet,
        is_new: bool,
    },
    /// A game's prize.
    Earned(Pet),
    FocusEnded,
    BreakEnded,
    SnackBought,
}

/// What tasks have paid on the latest day on which any did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Earnings {
    day: NaiveDate,
    pearls: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub welcomed: bool,
    pub pearls: u32,
    /// Free ones.
    pub boxes: u32,
    pub pets: Vec<Pet>,
    #[serde(default)]
    last_pet_id: u32,
    /// Species that were owned and released, which the collection still shows.
    #[serde(default)]
    released: BTreeSet<String>,
    /// Species whose first adult has brought its free box.
    #[serde(default)]
    raised: BTreeSet<String>,
    #[serde(default)]
    pub duplicates_in_a_row: u32,
    #[serde(default)]
    earnings: Earnings,
    /// As they were before their day last took a leap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    earlier_earnings: Option<Earnings>,
    #[serde(default)]
    pub focus: Option<Focus>,
    #[serde(default)]
    pub tasks: TaskList,
    #[serde(default, skip_serializing_if = "Record::is_empty")]
    pub room: Record,
    /// The adventure's gifts that have paid.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub gifts_found: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub adventure_finished: bool,
}

impl Progress {
    pub fn new(figures: &Figures, tasks: TaskList) -> Self {
        let starter = &figures.starter;
        let (name, species, growth) = (starter.name.clone(), starter.species.clone(), starter.growth);
        Self {
            welcomed: false,
            pearls: 0,
            boxes: 0,
            pets: vec![Pet { id: PetId::STARTER, name, species, shiny: false, growth, on_desktop: true, place: None }],
            last_pet_id: PetId::STARTER.0,
            released: BTreeSet::new(),
            raised: BTreeSet::new(),
            duplicates_in_a_row: 0,
            earnings: Earnings::default(),
            earlier_earnings: None,
            focus: None,
            tasks,
            room: Record::default(),
            gifts_found: BTreeSet::new(),
            adventure_finished: false,
        }
    }

    /// A cheap copy, for what shows no tasks.
    pub fn without_tasks(&self) -> Self {
        let (pets, released, raised) = (self.pets.clone(), self.released.clone(), self.raised.clone());
        let (room, gifts_found) = (self.room.clone(), self.gifts_found.clone());
        Self { pets, released, raised, tasks: TaskList::default(), room, gifts_found, ..*self }
    }

    /// No sequence of moves leads to a game without pets, or with two that share an id.
    pub fn is_sound(&self) -> bool {
        let ids: BTreeSet<PetId> = self.pets.iter().map(|pet| pet.id).collect();
        !ids.is_empty() && ids.len() == self.pets.len()
    }

    pub fn pet(&self, id: PetId) -> Result<&Pet, Refused> {
        self.pets.iter().find(|pet| pet.id == id).ok_or(Refused::NoSuchPet(id))
    }

    pub fn pet_mut(&mut self, id: PetId) -> Result<&mut Pet, Refused> {
        self.pets.iter_mut().find(|pet| pet.id == id).ok_or(Refused::NoSuchPet(id))
    }

    pub fn on_desktop(&self) -> impl Iterator<Item = &Pet> {
        self.pets.iter().filter(|pet| pet.on_desktop)
    }

    /// Those that count towards a full home. Imported ones do not.
    pub fn places_taken(&self, figures: &Figures) -> usize {
        self.pets.iter().filter(|pet| figures.is_ours(&pet.species)).count()
    }

    pub fn owns(&self, species: &str) -> bool {
        self.pets.iter().any(|pet| pet.species == species)
    }

    pub fn has_met(&self, species: &str) -> bool {
        self.owns(species) || self.released.contains(species)
    }

    /// Why `play` would refuse, which both greys a button and explains it. Task commands are checked as they apply.
    pub fn check(&self, wanted: &Move, figures: &Figures) -> Result<(), Refused> {
        let require = |condition: bool, otherwise| if condition { Ok(()) } else { Err(otherwise) };
        let can_pay = |price: u32| require(self.pearls >= price, Refused::TooFewPearls { price, owned: self.pearls });
        match wanted {
            Move::Task(_) | Move::StopFocus | Move::KeepRoom(_) | Move::FinishRoom { .. } => Ok(()),
            Move::FindGift(_) | Move::FinishAdventure | Move::TakeIn(_) => Ok(()),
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

    /// A refused move changes nothing.
    pub fn play(
        &mut self,
        wanted: Move,
        now: Now,
        figures: &Figures,
        chance: &mut impl Rng,
    ) -> Result<Vec<Event>, Refused> {
        self.check(&wanted, figures)?;
        match wanted {
            Move::Task(command) => {
                return self.play_task(command, Today::new(now.naive_local(), &figures.tasks), figures);
            }
            Move::OpenBox => return Ok(self.open_box(figures, chance).into_iter().collect()),
            Move::BuySnack => {
                self.pearls -= figures.pets.snack_price;
                return Ok(vec![Event::SnackBought]);
            }
            Move::StartFocus { minutes } => self.focus = Some(Focus::start(Phase::Work, minutes, now.timestamp())),
            Move::TakeIn(arrivals) => arrivals.into_iter().for_each(|arrival| self.take_in(arrival, figures)),
            Move::StopFocus => self.focus = None,
            Move::SendOut(id) => self.pet_mut(id)?.on_desktop = true,
            Move::CallBack(id) => self.pet_mut(id)?.on_desktop = false,
            Move::Rename(id, name) => self.pet_mut(id)?.name = name.trim().to_owned(),
            Move::Release(id) => {
                self.last_pet_id = self.last_pet_id.max(id.0);
                self.released.extend(self.pets.extract_if(.., |pet| pet.id == id).map(|pet| pet.species));
                return Ok(self.give_prizes(figures));
            }
            Move::KeepRoom(game) => self.room.keep(game),
            Move::FinishRoom { level, score } => {
                let pearls = self.room.finish(level, score) * figures.games.pearls_a_star;
                return Ok([self.pay(pearls), self.give_prizes(figures)].concat());
            }
            Move::FindGift(gift) => {
                let pearls = if self.gifts_found.insert(gift) { figures.games.pearls_a_gift } else { 0 };
                return Ok(self.pay(pearls));
            }
            Move::FinishAdventure => {
                self.adventure_finished = true;
                return Ok(self.give_prizes(figures));
            }
        }
        Ok(Vec::new())
    }

    fn play_task(&mut self, command: TaskCommand, today: Today, figures: &Figures) -> Result<Vec<Event>, Refused> {
        Ok(match self.tasks.apply(command, today)? {
            TaskEvent::Added(id) => vec![Event::TaskAdded(id)],
            TaskEvent::Imported { added, known } => vec![Event::TasksImported { added, known }],
            TaskEvent::Changed => Vec::new(),
            TaskEvent::Finished { pays: false } => vec![Event::TaskFinished],
            TaskEvent::Finished { pays: true } => {
                self.turn_earnings_to(today.day);
                let pearls =
                    figures.tasks.pearls.min(figures.tasks.most_pearls_a_day.saturating_sub(self.earnings.pearls));
                self.earnings.pearls += pearls;
                [vec![Event::TaskFinished], self.reward(pearls, figures)].concat()
            }
        })
    }

    /// A clock that goes back does not start a new day, unless it is only undoing a leap.
    fn turn_earnings_to(&mut self, day: NaiveDate) {
        let is_set_right = |earlier: &mut Earnings| earlier.day <= day && self.earnings.day - day > LEAP;
        if let Some(earlier) = self.earlier_earnings.take_if(is_set_right) {
            self.earnings = earlier;
        }
        if day > self.earnings.day {
            let before = std::mem::replace(&mut self.earnings, Earnings { day, pearls: 0 });
            if day - before.day > LEAP && before.pearls > 0 {
                self.earlier_earnings = Some(before);
            }
        }
    }

    fn pay(&mut self, pearls: u32) -> Vec<Event> {
        self.pearls = self.pearls.saturating_add(pearls);
        (pearls > 0).then_some(Event::Paid { pearls }).into_iter().collect()
    }

    /// Each comes once. In a full home it waits until a pet is released.
    fn give_prizes(&mut self, figures: &Figures) -> Vec<Event> {
        let prize = &figures.games.room_prize;
        let won = [
            (&prize.species, self.room.stars() >= prize.stars),
            (&figures.games.adventure_prize, self.adventure_finished),
        ];
        let mut events = Vec::new();
        for species in figures.species.iter().filter(|species| won.contains(&(&species.id, true))) {
            if !self.has_met(&species.id) && self.places_taken(figures) < figures.pets.most_owned {
                events.push(Event::Earned(self.adopt(species, false)));
            }
        }
        events
    }

    /// Pays, and lets the least-grown young pet on the desktop grow.
    fn reward(&mut self, pearls: u32, figures: &Figures) -> Vec<Event> {
        let mut events = self.pay(pearls);
        let young = self.pets.iter_mut().filter(|pet| pet.on_desktop && pet.stage(figures) != Stage::Adult);
        let Some(pet) = young.min_by_key(|pet| pet.growth) else { return events };
        let before = pet.stage(figures);
        pet.growth += 1;
        let stage = pet.stage(figures);
        if stage != before {
            events.push(Event::Grew(pet.id, stage));
        }
        if stage == Stage::Adult && self.raised.insert(pet.species.clone()) {
            self.boxes = self.boxes.saturating_add(1);
            events.push(Event::FreeBox);
        }
        events
    }

    fn open_box(&mut self, figures: &Figures, chance: &mut impl Rng) -> Option<Event> {
        let species = blind_box::draw(figures, |species| self.owns(species), self.duplicates_in_a_row, chance)?;
        match self.boxes.checked_sub(1) {
            Some(left) => self.boxes = left,
            None => self.pearls -= figures.blind_box.price,
        }
        self.duplicates_in_a_row = if self.owns(&species.id) { self.duplicates_in_a_row.saturating_add(1) } else { 0 };
        let is_new = !self.has_met(&species.id);
        Some(Event::BoxOpened {
            pet: self.adopt(species, chance.random_ratio(1, figures.blind_box.one_shiny_in)),
            is_new,
        })
    }

    fn new_pet_id(&mut self) -> PetId {
        self.last_pet_id = self.pets.iter().map(|pet| pet.id.0).fold(self.last_pet_id, u32::max).saturating_add(1);
        PetId(self.last_pet_id)
    }

    fn take_in(&mut self, Arrival { species, name }: Arrival, figures: &Figures) {
        if figures.is_ours(&species) || self.owns(&species) {
            return;
        }
        let fitted = |name: &str| {
            let letters = name.trim().chars().filter(|letter| !letter.is_control());
            Some(letters.take(figures.pets.longest_name).collect::<String>().trim().to_owned())
                .filter(|it| !it.is_empty())
        };
        let (id, growth) = (self.new_pet_id(), figures.rarity(&species).adult);
        let name = fitted(&name).or_else(|| fitted(&species)).unwrap_or_else(|| id.0.to_string());
        self.pets.push(Pet { id, name, species, shiny: false, growth, on_desktop: false, place: None });
    }

    fn adopt(&mut self, species: &SpeciesFigures, shiny: bool) -> Pet {
        let id = self.new_pet_id();
        let free_name = species.names.iter().find(|&name| self.pets.iter().all(|pet| pet.name != *name));
        let first_name = species.names.first().unwrap_or(&species.id);
        let pet = Pet {
            id,
            name: free_name.cloned().unwrap_or_else(|| format!("{first_name} {}", id.0)),
            species: species.id.clone(),
            shiny,
            growth: 0,
            on_desktop: false,
            place: None,
        };
        self.pets.push(pet.clone());
        pet
    }

    /// Whether `pass_time` would change anything.
    pub fn is_behind(&self, now: Now) -> bool {
        self.focus.is_some_and(|focus| focus.seconds_left(now.timestamp()) == 0 || focus.is_ahead_of(now.timestamp()))
    }

    /// Moves the focus timer on. Work that ended while the program was off still pays, once.
    pub fn pass_time(&mut self, now: Now, figures: &Figures) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(focus) = self.focus.filter(|_| self.is_behind(now)) {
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

#[cfg(test)]
#[path = "progress_tests.rs"]
mod tests;
