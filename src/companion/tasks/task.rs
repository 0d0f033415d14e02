//! Defines one task: what the user wrote, and what has become of it.

use chrono::{NaiveDate, NaiveDateTime, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{
    finish::Finish,
    schedule::{Due, Repeat, Series, task_day},
    streak::EarlierStreaks,
};
use crate::companion::tuning::TaskTuning;

/// A journey over the date line sets the calendar back by this much.
const A_DAY: TimeDelta = TimeDelta::days(1);

/// Identifies a task within one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TaskId(pub u32);

/// A priority is a capital letter, as in todo.txt. A is high, B medium, and the rest low.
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

/// Holds the part of a task that the user writes: its text, priority, due date and repeat rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TaskPlan {
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub priority: Option<Priority>,
    /// For a repeating task, this says where its series starts and at what time of day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<Due>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeat: Option<Repeat>,
}

impl TaskPlan {
    fn series(&self, created: NaiveDate, tuning: &TaskTuning) -> Option<Series> {
        Some(Series::new(self.repeat?, self.due.unwrap_or(Due { date: created, time: None }), tuning))
    }

    /// Returns the occurrence that a tick on `day` counts for, in a task that was `created` on that day.
    pub fn occurrence_on(&self, day: NaiveDate, created: NaiveDate, tuning: &TaskTuning) -> NaiveDate {
        self.series(created, tuning).map_or(day, |series| series.latest(day).unwrap_or(day).max(series.first()))
    }
}

/// Holds one entry of the to-do list, with its ticks, pay and reminders. Its dates are task days (see `task_day`).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub id: TaskId,
    pub plan: TaskPlan,
    pub created: NaiveDate,
    /// Its due date or its rule last changed on this day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rescheduled: Option<NaiveDate>,
    /// It was ticked while it ran early, so it does not stop again to wait for its start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_begun_early: bool,
    /// This is the tick that was made last, whatever its date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finish: Option<Finish>,
    #[serde(default, skip_serializing_if = "EarlierStreaks::is_empty")]
    earlier_streaks: EarlierStreaks,
    /// This occurrence paid last, whatever its date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) paid_for: Option<NaiveDate>,
    /// This occurrence paid before that one, and the clock may come back to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paid_before: Option<NaiveDate>,
    /// Older saves hold `paid_before` as the first of these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unpaid_between: Option<[NaiveDate; 2]>,
    /// Every reminder up to this moment has been dealt with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) reminded_until: Option<NaiveDateTime>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) snoozed_until: Option<NaiveDateTime>,
    /// Its reminder has been shown, and it has not been ticked, snoozed or rescheduled since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_unanswered: bool,
}

/// Holds the present moment, the day that it counts for, and the limits that tasks follow.
#[derive(Clone, Copy, Debug)]
pub struct Today<'a> {
    pub now: NaiveDateTime,
    pub day: NaiveDate,
    pub tuning: &'a TaskTuning,
}

impl<'a> Today<'a> {
    pub fn new(now: NaiveDateTime, tuning: &'a TaskTuning) -> Self {
        Self { now, day: task_day(now, tuning), tuning }
    }
}

impl Task {
    pub(super) fn new(id: TaskId, plan: TaskPlan, today: Today) -> Self {
        Self {
            id,
            // A series that starts in the past has missed nothing yet.
            reminded_until: plan.repeat.and(plan.due).map(|_| today.now),
            plan,
            created: today.day,
            rescheduled: None,
            has_begun_early: false,
            finish: None,
            earlier_streaks: EarlierStreaks::default(),
            paid_for: None,
            paid_before: None,
            unpaid_between: None,
            snoozed_until: None,
            is_unanswered: false,
        }
    }

    fn series(&self, today: Today) -> Option<Series> {
        self.plan.series(self.created, today.tuning)
    }

    /// Returns the day on which the task's start was chosen. In older saves, an edit left no trace but
    /// `reminded_until`.
    pub(super) fn planned_on(&self) -> NaiveDate {
        let Some(due) = self.plan.due else { return self.created };
        let edited = self.reminded_until.map(|moment| moment.date()).filter(|&day| day <= due.date);
        self.rescheduled.or(edited).unwrap_or(self.created)
    }

    /// Returns whether the task repeats even before its start. A series that was planned on a day still to come was
    /// planned by a wrong clock, or is read by one. Either way its start means nothing, and only its rhythm is kept.
    pub(super) fn repeats_before_start(&self, today: Today) -> bool {
        // Someone who chose a later start and then crossed the date line still wants it.
        let leeway = if self.plan.due.is_some() { A_DAY } else { TimeDelta::zero() };
        self.has_begun_early || self.planned_on() - today.day > leeway
    }

    /// Returns what a tick counts for: a repeating task's latest occurrence, or its first if that is still to come.
    pub fn occurrence(&self, today: Today) -> Option<NaiveDate> {
        let series = self.series(today)?;
        let latest = series.latest(today.day).filter(|&day| day >= series.first() || self.repeats_before_start(today));
        Some(latest.unwrap_or_else(|| series.first()))
    }

    pub(super) fn previous_occurrence(&self, today: Today) -> Option<NaiveDate> {
        let series = self.series(today)?;
        series.before(self.occurrence(today)?).filter(|&day| day >= series.first() || self.repeats_before_start(today))
    }

    pub(super) fn last_tick(&self, today: Today) -> Option<Finish> {
        self.finish.map(|finish| Finish { occurrence: self.resolve_saved_day(finish.occurrence, today), ..finish })
    }

    fn resolve_saved_day(&self, saved: NaiveDate, today: Today) -> NaiveDate {
        self.series(today).map_or(saved, |series| series.resolve_saved_day(saved))
    }

    /// Returns whether the task is ticked. A repeating one is open again at its next occurrence.
    pub fn is_done(&self, today: Today) -> bool {
        let Some(tick) = self.last_tick(today) else { return false };
        let Some((series, occurrence)) = self.series(today).zip(self.occurrence(today)) else { return true };
        // A day that comes twice, over the date line, was done if tomorrow's streak runs through it. If that streak was
        // a wrong clock's, a longer one waits for a tick.
        let comes_twice = || {
            let is_longest = self.earlier_streaks.length_at(None, series, occurrence) < tick.streak;
            tick.on - today.day == A_DAY && tick.streak > 1 && is_longest
        };
        let is_passed =
            || series.before(tick.occurrence) == Some(occurrence) && (tick.on <= today.day || comes_twice());
        tick.occurrence == occurrence || is_passed()
    }

    /// Returns the due date. For a repeating task, it is that of the present occurrence.
    pub fn due(&self, today: Today) -> Option<Due> {
        let due = self.plan.due?;
        Some(self.occurrence(today).map_or(due, |day| due.moved_to(day, today.tuning)))
    }

    /// Counts the occurrences finished in a row, until one is missed altogether. It is zero for a one-off task.
    pub fn streak(&self, today: Today) -> u32 {
        let Some((series, occurrence)) = self.series(today).zip(self.occurrence(today)) else { return 0 };
        match self.last_tick(today) {
            Some(tick) if self.is_done(today) => tick.streak,
            last => self.earlier_streaks.length_at(last, series, occurrence),
        }
    }

    /// Returns whether the task is part of today's progress: finished today, or open and not for a later day.
    pub fn counts_for(&self, today: Today) -> bool {
        if self.is_done(today) {
            return self.finish.is_some_and(|finish| finish.on == today.day);
        }
        let day = self.occurrence(today).or(self.plan.due.map(|due| due.task_day(today.tuning)));
        day.is_none_or(|day| day <= today.day)
    }

    /// Marks `occurrence` as done, and returns whether that earns a reward.
    pub(super) fn tick(&mut self, occurrence: NaiveDate, today: Today) -> bool {
        let last = self.last_tick(today);
        let series = self.series(today);
        let streak = series.map_or(1, |series| self.earlier_streaks.tick(last, series, occurrence));
        self.has_begun_early |= series.is_some_and(|series| occurrence < series.first());
        self.finish = Some(Finish { occurrence, on: today.day, streak });
        self.close_reminder();
        self.claim_reward(occurrence, today)
    }

    /// Opens the task again. Returns the tick that was taken back, if it was done.
    pub(super) fn untick(&mut self, today: Today) -> Option<Finish> {
        let undone = self.finish.filter(|_| self.is_done(today))?;
        let before = self.series(today).zip(self.occurrence(today)).and_then(|(series, day)| series.before(day));
        let earlier = before.filter(|_| undone.streak > 1);
        self.finish = earlier.map(|occurrence| Finish { occurrence, on: occurrence, streak: undone.streak - 1 });
        self.earlier_streaks.untick();
        Some(undone)
    }

    /// Returns whether `occurrence` has yet to pay, and records that it has. Only the last two occurrences that paid
    /// are remembered. Coming back to the earlier one shows that the later was a wrong clock's, so that one pays again
    /// when it really comes.
    fn claim_reward(&mut self, occurrence: NaiveDate, today: Today) -> bool {
        if self.plan.repeat.is_none() {
            return self.paid_for.replace(occurrence).is_none();
        }
        let last = self.paid_for.map(|day| self.resolve_saved_day(day, today));
        if last == Some(occurrence) {
            return false;
        }
        let before = self.unpaid_between.take().map(|[day, _]| day).or(self.paid_before);
        let pays = before.map(|day| self.resolve_saved_day(day, today)) != Some(occurrence);
        self.paid_for = Some(occurrence);
        self.paid_before = last.filter(|_| pays);
        pays
    }

    /// Replaces what the user wrote. A new schedule neither ticks nor unticks it, and does not make one that has just
    /// paid pay again.
    pub(super) fn edit(&mut self, plan: TaskPlan, today: Today) {
        let present = |task: &Self| task.occurrence(today).unwrap_or(today.day);
        let was_done = self.is_done(today);
        let has_paid = was_done || self.paid_for.is_some_and(|day| self.resolve_saved_day(day, today) == present(self));
        let old = std::mem::replace(&mut self.plan, plan);
        if (old.due, old.repeat) == (self.plan.due, self.plan.repeat) {
            return;
        }
        if old.repeat != self.plan.repeat {
            self.earlier_streaks = EarlierStreaks::default();
        }
        // A new time of day for a series that runs early leaves its start as meaningless as it was.
        if old.due.map(|due| due.date) != self.plan.due.map(|due| due.date) {
            self.rescheduled = Some(today.day);
            self.has_begun_early = false;
        } else {
            self.rescheduled = Some(self.planned_on());
        }
        self.reminded_until = Some(today.now);
        self.close_reminder();
        let occurrence = present(self);
        if has_paid {
            self.paid_for = Some(occurrence);
        }
        if was_done {
            self.finish = self.finish.map(|finish| Finish { occurrence, ..finish });
        } else if self.is_done(today) {
            self.finish = None;
        }
    }

    /// Lets the streak pass over the occurrences of that many `days`, which the calendar will not show.
    pub(super) fn excuse(&mut self, days: TimeDelta, today: Today) {
        if let Some((series, last)) = self.series(today).zip(self.last_tick(today)) {
            let from = today.day.checked_sub_signed(days).unwrap_or(today.day);
            self.earlier_streaks.excuse(last, series.steps(from, today.day).try_into().unwrap_or(0));
        }
    }
}
