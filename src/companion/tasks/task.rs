//! One task: what the user wrote, and what has become of it.

use chrono::{NaiveDate, NaiveDateTime, TimeDelta};
use serde::{Deserialize, Serialize};

use super::schedule::{Due, Repeat, task_day};
use crate::companion::figures::TaskFigures;

/// A longer gap between two payments may come from a wrong clock, which will be set right again.
pub const LEAP: TimeDelta = TimeDelta::days(31);
/// No journey sets a clock back by so many days.
const FURTHEST_JOURNEY: TimeDelta = TimeDelta::days(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TaskId(pub u32);

/// A capital letter, as in todo.txt. A is high, B medium, and the rest low.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Priority(u8);

impl Priority {
    pub const HIGH: Self = Self(b'A');
    pub const MEDIUM: Self = Self(b'B');
    pub const LOW: Self = Self(b'C');
}

impl TryFrom<char> for Priority {
    type Error = &'static str;

    fn try_from(letter: char) -> Result<Self, Self::Error> {
        letter.is_ascii_alphabetic().then(|| Self(letter.to_ascii_uppercase() as u8)).ok_or("a priority is a letter")
    }
}

impl From<Priority> for char {
    fn from(priority: Priority) -> Self {
        priority.0.into()
    }
}

/// The part of a task that the user writes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Plan {
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub priority: Option<Priority>,
    /// For a repeating task, where its series starts and at what time of day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<Due>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeat: Option<Repeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// The occurrence that was finished. For a one-off task, the same as `on`.
    pub occurrence: NaiveDate,
    pub on: NaiveDate,
    /// Occurrences finished in a row, up to this one.
    pub streak: u32,
}

/// Dates are task days.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub id: TaskId,
    pub plan: Plan,
    pub created: NaiveDate,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finish: Option<Finish>,
    /// The latest occurrence that has paid. It never goes back, so neither unticking nor the clock pays twice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) paid_for: Option<NaiveDate>,
    /// The occurrences on either side of the last leap that `paid_for` took. None between them has paid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) unpaid_between: Option<[NaiveDate; 2]>,
    /// Every reminder up to this moment has been dealt with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) reminded_until: Option<NaiveDateTime>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) snoozed_until: Option<NaiveDateTime>,
}

/// A moment, with the rules that say which day it counts for.
#[derive(Clone, Copy, Debug)]
pub struct Today<'a> {
    pub now: NaiveDateTime,
    pub day: NaiveDate,
    pub figures: &'a TaskFigures,
}

impl<'a> Today<'a> {
    pub fn new(now: NaiveDateTime, figures: &'a TaskFigures) -> Self {
        Self { now, day: task_day(now, figures), figures }
    }
}

impl Task {
    fn start(&self, today: Today) -> NaiveDate {
        self.plan.due.map_or(self.created, |due| due.task_day(today.figures))
    }

    /// What a tick counts for: a repeating task's latest occurrence, or its first if that is still to come.
    pub fn occurrence(&self, today: Today) -> Option<NaiveDate> {
        let (repeat, start) = (self.plan.repeat?, self.start(today));
        Some(repeat.latest(start, today.day).unwrap_or_else(|| repeat.first(start)))
    }

    pub(super) fn previous_occurrence(&self, today: Today) -> Option<NaiveDate> {
        self.plan.repeat?.latest(self.start(today), self.occurrence(today)?.pred_opt()?)
    }

    pub fn is_done(&self, today: Today) -> bool {
        self.finish
            .is_some_and(|finish| self.occurrence(today).is_none_or(|occurrence| occurrence == finish.occurrence))
    }

    /// For a repeating task, that of its present occurrence.
    pub fn due(&self, today: Today) -> Option<Due> {
        let due = self.plan.due?;
        Some(self.occurrence(today).map_or(due, |day| due.moved_to(day, today.figures)))
    }

    /// It lasts until an occurrence has been missed altogether. Zero for a one-off task.
    pub fn streak(&self, today: Today) -> u32 {
        let is_alive = |finish: &Finish| {
            [self.occurrence(today), self.previous_occurrence(today)].contains(&Some(finish.occurrence))
        };
        self.finish.filter(is_alive).map_or(0, |finish| finish.streak)
    }

    /// Whether it is part of today's progress: finished today, or open and not for a later day.
    pub fn counts_for(&self, today: Today) -> bool {
        if self.is_done(today) {
            return self.finish.is_some_and(|finish| finish.on == today.day);
        }
        let day = self.occurrence(today).or(self.plan.due.map(|due| due.task_day(today.figures)));
        day.is_none_or(|day| day <= today.day)
    }

    /// Returns whether finishing `occurrence` pays, and sees to it that it never does again.
    pub(super) fn claim_pay(&mut self, occurrence: NaiveDate, today: Today) -> bool {
        let (is_repeated, paid) = (self.plan.repeat.is_some(), self.paid_for);
        self.paid_for = paid.max(Some(occurrence));
        if let Some([after, before]) = &mut self.unpaid_between
            && (*after < occurrence && occurrence < *before)
        {
            *after = occurrence;
            return is_repeated;
        }
        let last = paid.or(self.start(today).pred_opt());
        if let Some(last) = last.filter(|&last| is_repeated && occurrence - last > LEAP) {
            self.unpaid_between = Some([last, occurrence]);
        }
        paid.is_none_or(|paid| is_repeated && paid < occurrence)
    }

    /// A reminder that was given while the clock was far ahead does not silence those until then.
    pub(super) fn last_reminded(&self, today: Today) -> Option<NaiveDateTime> {
        self.reminded_until.filter(|moment| moment.date() - today.day <= FURTHEST_JOURNEY)
    }

    /// When the pet should next speak of it, which may be in the past. It holds until the task day changes.
    pub fn next_reminder(&self, today: Today) -> Option<NaiveDateTime> {
        let due = self.plan.due.filter(|due| due.time.is_some() && !self.is_done(today))?;
        let was_missed = |&day: &NaiveDate| self.finish.is_none_or(|finish| finish.occurrence != day);
        let missed = self.previous_occurrence(today).filter(was_missed).map(|day| due.moved_to(day, today.figures));
        let moments = missed.into_iter().chain(self.due(today)).filter_map(Due::moment);
        moments.filter(|&moment| Some(moment) > self.last_reminded(today)).chain(self.snoozed_until).min()
    }
}
