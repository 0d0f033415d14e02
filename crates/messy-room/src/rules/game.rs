//! One afternoon in one room. It knows items and traits by name, so a save outlives an edit of its level.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Action, Change, FULL_METER, Forecast, Item, Job, Level, Outcome, Quirk, Verdict, worth::worth};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub level: String,
    pub satisfaction: u8,
    pub difference: u8,
    pub budget: u16,
    pub minutes_left: u16,
    /// The hidden traits that have come to light.
    discovered: BTreeSet<String>,
    deeds: Vec<Deed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Deed {
    item: String,
    action: Action,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spot: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    HeIsHome,
    AlreadyDone,
    /// An earlier action has left nothing for this one to do.
    RuledOutBy(Action),
    TooDear,
    TooSlow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The player stopped short of throwing out a keepsake.
    pub was_cancelled: bool,
    /// Before the meters' ends cut it short.
    pub change: Change,
    /// Trait ids.
    pub revealed: Vec<String>,
}

impl Game {
    pub fn new(level: &Level) -> Self {
        Self {
            level: level.id.clone(),
            satisfaction: on_meter(level.rules.starting_satisfaction),
            difference: 0,
            budget: level.room.budget,
            minutes_left: level.room.minutes,
            discovered: BTreeSet::new(),
            deeds: Vec::new(),
        }
    }

    pub fn knows(&self, quirk: &Quirk) -> bool {
        !quirk.hidden || self.discovered.contains(&quirk.id)
    }

    pub fn is_over(&self) -> bool {
        self.minutes_left == 0
    }

    pub fn deed_count(&self) -> usize {
        self.deeds.len()
    }

    /// What was done to `item`, earliest first.
    pub fn done_to<'a>(&self, item: &'a Item) -> impl Iterator<Item = Job<'a>> {
        let own = self.deeds.iter().filter(|deed| deed.item == item.id);
        own.filter_map(|deed| item.job(deed.action, deed.spot.as_deref()))
    }

    /// One of the rulebook's states.
    pub fn state_of<'a>(&self, level: &'a Level, item: &'a Item) -> &'a str {
        let usual = |action| level.rules.actions.get(&action)?.leaves.as_ref();
        let states = self.done_to(item).filter_map(|job| job.offer.leaves.as_ref().or(usual(job.offer.action)));
        states.last().unwrap_or(&item.state)
    }

    /// Why the job cannot be done, which both greys its button and explains it.
    pub fn check(&self, job: Job) -> Result<(), Obstacle> {
        let action = job.offer.action;
        let mut earlier = self.deeds.iter().filter(|deed| deed.item == job.item.id).map(|deed| deed.action);
        match earlier.find(|earlier| earlier.rules_out(action)) {
            _ if self.is_over() => Err(Obstacle::HeIsHome),
            Some(earlier) if earlier == action => Err(Obstacle::AlreadyDone),
            Some(earlier) => Err(Obstacle::RuledOutBy(earlier)),
            None if job.offer.cost > self.budget => Err(Obstacle::TooDear),
            None if job.offer.minutes > self.minutes_left => Err(Obstacle::TooSlow),
            None => Ok(()),
        }
    }

    /// Whether the job is still on its item's menu, affordable or not.
    pub fn offers(&self, job: Job) -> bool {
        matches!(self.check(job), Ok(()) | Err(Obstacle::TooDear | Obstacle::TooSlow))
    }

    /// As far as the player can tell.
    pub fn is_worth_trying(&self, level: &Level, job: Job) -> bool {
        self.check(job).is_ok() && level.guardian(job).is_none_or(|quirk| !self.knows(quirk))
    }

    pub fn has_work_left(&self, level: &Level) -> bool {
        level.jobs().any(|job| self.is_worth_trying(level, job))
    }

    pub fn forecast(&self, level: &Level, job: Job) -> Forecast {
        let change = self.what_is_left(level, job, |quirk| self.knows(quirk));
        match level.guardian(job) {
            Some(quirk) if self.knows(quirk) => Forecast::Hurts(Change { difference: 0, ..change }),
            _ => Forecast::Goes(change),
        }
    }

    /// A deep clean after a quick one gives only the rest.
    fn what_is_left(&self, level: &Level, job: Job, counts: impl Fn(&Quirk) -> bool + Copy) -> Change {
        let is_head_start =
            |earlier: &Job| (earlier.offer.action, job.offer.action) == (Action::Clean, Action::DeepClean);
        let head_start = self.done_to(job.item).find(is_head_start).map(|earlier| worth(level, earlier, counts));
        worth(level, job, counts) - head_start.unwrap_or_default()
    }

    /// A refused job changes nothing.
    pub fn play(&mut self, level: &Level, job: Job) -> Result<Played, Obstacle> {
        let played = match level.guardian(job) {
            // Nothing is spent on what does not happen.
            Some(guardian) if self.offers(job) => match self.forecast(level, job) {
                Forecast::Hurts(change) => Played { was_cancelled: true, change, revealed: Vec::new() },
                Forecast::Goes(_) => {
                    Played { was_cancelled: true, change: Change::default(), revealed: vec![guardian.id.clone()] }
                }
            },
            _ => self.check(job).map(|()| self.carry_out(level, job))?,
        };
        self.satisfaction = on_meter(i32::from(self.satisfaction) + played.change.satisfaction);
        self.difference = on_meter(i32::from(self.difference) + played.change.difference);
        self.discovered.extend(played.revealed.iter().cloned());
        Ok(played)
    }

    fn carry_out(&mut self, level: &Level, job: Job) -> Played {
        let Job { item, offer } = job;
        let stirred = level.traits().filter(|(quirk, meaning)| {
            !self.knows(quirk)
                && (meaning.is_stirred_by(item, offer.action) || offer.with_trait.contains_key(&quirk.id))
        });
        let revealed = stirred.map(|(quirk, _)| quirk.id.clone()).collect();
        let change = self.what_is_left(level, job, |_| true);
        self.budget -= offer.cost;
        self.minutes_left -= offer.minutes;
        self.deeds.push(Deed { item: item.id.clone(), action: offer.action, spot: offer.spot.clone() });
        Played { was_cancelled: false, change, revealed }
    }

    /// If he came home now.
    pub fn verdict(&self, level: &Level) -> Verdict {
        let marks = level.rules.stars.iter().filter(|&&mark| i32::from(self.satisfaction) >= mark).count();
        let (outcome, stars) = match marks {
            _ if self.difference > level.room.tolerance => (Outcome::TooDifferent, 0),
            0 => (Outcome::NotEnough, 0),
            1 => (Outcome::Okay, 1),
            2 => (Outcome::Good, 2),
            _ => (Outcome::Great, 3),
        };
        Verdict { outcome, stars: if self.deeds.is_empty() { 0 } else { stars } }
    }
}

fn on_meter(value: i32) -> u8 {
    value.clamp(0, FULL_METER) as u8
}
