//! Keeps the to-do list, and applies commands to it.

mod finish;
mod import;
mod list_change;
mod merge;
mod reminder;
mod schedule;
mod streak;
mod task;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, TimeDelta};
use serde::{Deserialize, Serialize};

pub use self::{
    finish::Finish,
    import::ImportedTask,
    list_change::ListChange,
    schedule::{Due, Repeat, Weekdays},
    task::{Priority, Task, TaskId, TaskPlan, Today},
};
use super::{RuleError, tuning::TaskTuning};

/// A time zone that is this many seconds further ahead lies over the date line.
const DATE_LINE_SECONDS: i32 = 12 * 3600;

/// A task command is one change that can be asked of the to-do list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TaskCommand {
    Add(TaskPlan),
    Edit(TaskId, TaskPlan),
    Done(TaskId),
    Undo(TaskId),
    Remove(TaskId),
    /// Puts the task that was removed last back in the list.
    BringBack,
    /// Puts it just before another, or last.
    Move {
        id: TaskId,
        before: Option<TaskId>,
    },
    /// Records that the task's reminder has been shown.
    Reminded(TaskId),
    /// Finishes what its reminder is about, which may be the occurrence before the present one.
    DoneAsReminded(TaskId),
    Snooze(TaskId),
    Import(Vec<ImportedTask>),
}

/// Reports what a task command has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskEvent {
    Added(TaskId),
    Finished { pays: bool },
    Imported { added: usize, known: usize },
    Changed,
}

/// Holds the user's tasks, the last few that were removed, and how many were finished each day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TaskList {
    last_id: u32,
    /// The tasks are in the user's order.
    list: Vec<Task>,
    /// Each removed task comes with the index that it had. The last removed is last.
    removed: Vec<(usize, Task)>,
    finished_by_day: BTreeMap<NaiveDate, u32>,
    /// The clock said this at the last tick, or when it was last seen to have jumped.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock_seen: Option<DateTime<FixedOffset>>,
}

impl TaskList {
    pub fn all(&self) -> &[Task] {
        &self.list
    }

    pub fn get(&self, id: TaskId) -> Option<&Task> {
        self.list.iter().find(|task| task.id == id)
    }

    /// Returns the task that `BringBack` would restore.
    pub fn last_removed(&self) -> Option<&Task> {
        self.removed.last().map(|(_, task)| task)
    }

    /// Counts the tasks that were finished on `day`.
    pub fn finished_on(&self, day: NaiveDate) -> u32 {
        self.finished_by_day.get(&day).copied().unwrap_or(0)
    }

    /// Returns the earliest reminder of any task, which may be in the past.
    pub fn next_reminder(&self, today: Today) -> Option<(NaiveDateTime, TaskId)> {
        self.list.iter().filter_map(|task| Some((task.next_reminder(today)?, task.id))).min()
    }

    /// Lists the tasks whose reminders have had no answer. The one that has waited longest is first.
    pub fn unanswered_reminders(&self, today: Today) -> Vec<&Task> {
        let mut tasks: Vec<_> = self.list.iter().filter(|task| task.unanswered_reminder(today).is_some()).collect();
        tasks.sort_by_key(|task| task.unanswered_reminder(today));
        tasks
    }

    /// Remembers the time, so that `days_lost` can notice a jump of the clock.
    pub fn note_clock(&mut self, now: DateTime<FixedOffset>) {
        self.clock_seen = Some(now);
    }

    /// Returns the days on which nobody can tick: the one that a journey over the date line has skipped, or those that
    /// a clock which has gone back will skip when it is set right.
    pub fn days_lost(&self, now: DateTime<FixedOffset>, tuning: &TaskTuning) -> Option<TimeDelta> {
        let seen = self.clock_seen?;
        if now.offset().local_minus_utc() - seen.offset().local_minus_utc() >= DATE_LINE_SECONDS {
            return Some(TimeDelta::days(1));
        }
        let day = |moment: DateTime<FixedOffset>| schedule::task_day(moment.naive_local(), tuning);
        // The last tick may have been yesterday's.
        (day(now) < day(seen)).then(|| day(seen) - day(now) + TimeDelta::days(1))
    }

    /// Keeps lost days from ending a streak.
    pub fn follow_clock(&mut self, now: DateTime<FixedOffset>, tuning: &TaskTuning) {
        if let Some(days) = self.days_lost(now, tuning) {
            let today = Today::new(now.naive_local(), tuning);
            self.list.iter_mut().for_each(|task| task.excuse(days, today));
            self.note_clock(now);
        }
    }

    /// Carries out a command. A refused command changes nothing.
    pub fn apply(&mut self, command: TaskCommand, today: Today) -> Result<TaskEvent, RuleError> {
        match command {
            TaskCommand::Add(plan) => {
                let plan = validate_plan(plan, today)?;
                self.check_capacity(1, today)?;
                let id = self.next_id();
                return Ok(TaskEvent::Added(self.push(id, plan, today).id));
            }
            TaskCommand::Import(tasks) => return self.import(tasks, today),
            TaskCommand::Done(id) => return self.finish(id, Task::occurrence, today),
            TaskCommand::DoneAsReminded(id) => return self.finish(id, Task::reminded_occurrence, today),
            TaskCommand::Undo(id) => self.reopen(id, today)?,
            TaskCommand::Edit(id, plan) => {
                let plan = validate_plan(plan, today)?;
                self.task_mut(id)?.edit(plan, today);
            }
            TaskCommand::Remove(id) => {
                let index = self.index_of(id)?;
                self.list[index].is_unanswered = false;
                self.removed.push((index, self.list.remove(index)));
                self.removed.drain(..self.removed.len().saturating_sub(today.tuning.removals_kept));
            }
            TaskCommand::BringBack => {
                self.check_capacity(1, today)?;
                let (index, task) = self.removed.pop().ok_or(RuleError::NothingToBringBack)?;
                self.list.insert(index.min(self.list.len()), task);
            }
            TaskCommand::Move { id, before } => {
                let from = self.index_of(id)?;
                let to = before.map_or(Ok(self.list.len()), |other| self.index_of(other))?;
                let task = self.list.remove(from);
                self.list.insert(to - usize::from(from < to), task);
            }
            TaskCommand::Reminded(id) => self.task_mut(id)?.note_reminder(today),
            TaskCommand::Snooze(id) => self.task_mut(id)?.snooze(today),
        }
        Ok(TaskEvent::Changed)
    }

    fn index_of(&self, id: TaskId) -> Result<usize, RuleError> {
        self.list.iter().position(|task| task.id == id).ok_or(RuleError::NoSuchTask(id))
    }

    fn task_mut(&mut self, id: TaskId) -> Result<&mut Task, RuleError> {
        self.index_of(id).map(|index| &mut self.list[index])
    }

    fn check_capacity(&self, more: usize, today: Today) -> Result<(), RuleError> {
        if self.list.len() + more > today.tuning.most_tasks { Err(RuleError::TooManyTasks) } else { Ok(()) }
    }

    fn next_id(&mut self) -> TaskId {
        self.last_id += 1;
        TaskId(self.last_id)
    }

    fn push(&mut self, id: TaskId, plan: TaskPlan, today: Today) -> &mut Task {
        self.list.push_mut(Task::new(id, plan, today))
    }

    fn finish(
        &mut self,
        id: TaskId,
        occurrence_of: fn(&Task, Today) -> Option<NaiveDate>,
        today: Today,
    ) -> Result<TaskEvent, RuleError> {
        let task = self.task_mut(id)?;
        if task.is_done(today) {
            return Ok(TaskEvent::Changed);
        }
        let pays = task.tick(occurrence_of(task, today).unwrap_or(today.day), today);
        *self.finished_by_day.entry(today.day).or_default() += 1;
        Ok(TaskEvent::Finished { pays })
    }

    fn reopen(&mut self, id: TaskId, today: Today) -> Result<(), RuleError> {
        if let Some(undone) = self.task_mut(id)?.untick(today) {
            self.finished_by_day.entry(undone.on).and_modify(|count| *count = count.saturating_sub(1));
        }
        Ok(())
    }
}

/// Makes a task's text one line with single spaces, and refuses one that is empty or too long.
fn validate_plan(plan: TaskPlan, today: Today) -> Result<TaskPlan, RuleError> {
    let words: Vec<&str> =
        plan.text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    let text = words.join(" ");
    match text.chars().count() {
        0 => Err(RuleError::EmptyTask),
        length if length > today.tuning.most_characters => Err(RuleError::TaskTooLong(length)),
        _ => Ok(TaskPlan { text, ..plan }),
    }
}
