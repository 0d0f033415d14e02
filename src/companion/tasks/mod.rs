//! The to-do list.

mod import;
mod schedule;
mod task;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveDateTime, TimeDelta};
use serde::{Deserialize, Serialize};

pub use self::{
    import::Imported,
    schedule::{Due, Repeat, Weekdays},
    task::{Finish, LEAP, Plan, Priority, Task, TaskId, Today},
};
use super::Refused;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TaskCommand {
    Add(Plan),
    Edit(TaskId, Plan),
    Done(TaskId),
    Undo(TaskId),
    Remove(TaskId),
    /// Undoes the last removal.
    BringBack,
    /// Puts it just before another, or last.
    Move {
        id: TaskId,
        before: Option<TaskId>,
    },
    /// Its reminder has been shown.
    Reminded(TaskId),
    Snooze(TaskId),
    Import(Vec<Imported>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskEvent {
    Added(TaskId),
    Finished { pays: bool },
    Imported { added: usize, known: usize },
    Changed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TaskList {
    last_id: u32,
    /// In the user's order.
    list: Vec<Task>,
    /// Each with the place that it had. The last removed is last.
    removed: Vec<(usize, Task)>,
    finished_by_day: BTreeMap<NaiveDate, u32>,
}

impl TaskList {
    pub fn all(&self) -> &[Task] {
        &self.list
    }

    pub fn get(&self, id: TaskId) -> Option<&Task> {
        self.list.iter().find(|task| task.id == id)
    }

    /// What `BringBack` would bring back.
    pub fn last_removed(&self) -> Option<&Task> {
        self.removed.last().map(|(_, task)| task)
    }

    pub fn finished_on(&self, day: NaiveDate) -> u32 {
        self.finished_by_day.get(&day).copied().unwrap_or(0)
    }

    pub fn next_reminder(&self, today: Today) -> Option<(NaiveDateTime, TaskId)> {
        self.list.iter().filter_map(|task| Some((task.next_reminder(today)?, task.id))).min()
    }

    /// A refused command changes nothing.
    pub fn apply(&mut self, command: TaskCommand, today: Today) -> Result<TaskEvent, Refused> {
        match command {
            TaskCommand::Add(plan) => {
                let plan = tidy(plan, today)?;
                self.check_room(1, today)?;
                let id = self.next_id();
                return Ok(TaskEvent::Added(self.push(id, plan, today).id));
            }
            TaskCommand::Import(tasks) => return self.import(tasks, today),
            TaskCommand::Done(id) => return self.finish(id, today),
            TaskCommand::Undo(id) => self.reopen(id, today)?,
            TaskCommand::Edit(id, plan) => self.edit(id, tidy(plan, today)?, today)?,
            TaskCommand::Remove(id) => {
                let place = self.place(id)?;
                self.removed.push((place, self.list.remove(place)));
                self.removed.drain(..self.removed.len().saturating_sub(today.figures.removals_kept));
            }
            TaskCommand::BringBack => {
                self.check_room(1, today)?;
                let (place, task) = self.removed.pop().ok_or(Refused::NothingToBringBack)?;
                self.list.insert(place.min(self.list.len()), task);
            }
            TaskCommand::Move { id, before } => {
                let (from, to) = (self.place(id)?, before.map_or(Ok(self.list.len()), |other| self.place(other))?);
                let task = self.list.remove(from);
                self.list.insert(to - usize::from(from < to), task);
            }
            TaskCommand::Reminded(id) => {
                let task = self.task_mut(id)?;
                (task.reminded_until, task.snoozed_until) = (task.last_reminded(today).max(Some(today.now)), None);
            }
            TaskCommand::Snooze(id) => {
                let task = self.task_mut(id)?;
                task.reminded_until = task.last_reminded(today).max(Some(today.now));
                task.snoozed_until = Some(today.now + TimeDelta::minutes(today.figures.snooze_minutes.into()));
            }
        }
        Ok(TaskEvent::Changed)
    }

    fn place(&self, id: TaskId) -> Result<usize, Refused> {
        self.list.iter().position(|task| task.id == id).ok_or(Refused::NoSuchTask(id))
    }

    fn task_mut(&mut self, id: TaskId) -> Result<&mut Task, Refused> {
        self.place(id).map(|place| &mut self.list[place])
    }

    fn check_room(&self, more: usize, today: Today) -> Result<(), Refused> {
        if self.list.len() + more > today.figures.most_tasks { Err(Refused::TooManyTasks) } else { Ok(()) }
    }

    fn next_id(&mut self) -> TaskId {
        self.last_id += 1;
        TaskId(self.last_id)
    }

    fn push(&mut self, id: TaskId, plan: Plan, today: Today) -> &mut Task {
        // A series that starts in the past has missed nothing yet.
        let reminded_until = plan.repeat.and(plan.due).map(|_| today.now);
        self.list.push_mut(Task {
            id,
            plan,
            created: today.day,
            finish: None,
            paid_for: None,
            unpaid_between: None,
            reminded_until,
            snoozed_until: None,
        })
    }

    fn edit(&mut self, id: TaskId, plan: Plan, today: Today) -> Result<(), Refused> {
        let task = self.task_mut(id)?;
        let (was_done, is_rescheduled) =
            (task.is_done(today), (plan.due, plan.repeat) != (task.plan.due, task.plan.repeat));
        task.plan = plan;
        if is_rescheduled {
            (task.reminded_until, task.snoozed_until) = (Some(today.now), None);
            // A new schedule neither ticks nor unticks it, and does not make a finished one pay again.
            if was_done {
                let occurrence = task.occurrence(today).unwrap_or(today.day);
                task.finish = task.finish.map(|finish| Finish { occurrence, ..finish });
                task.claim_pay(occurrence, today);
            } else if task.is_done(today) {
                task.finish = None;
            }
        }
        Ok(())
    }

    fn finish(&mut self, id: TaskId, today: Today) -> Result<TaskEvent, Refused> {
        let task = self.task_mut(id)?;
        if task.is_done(today) {
            return Ok(TaskEvent::Changed);
        }
        let occurrence = task.occurrence(today).unwrap_or(today.day);
        let pays = task.claim_pay(occurrence, today);
        task.finish = Some(Finish { occurrence, on: today.day, streak: task.streak(today).saturating_add(1) });
        task.snoozed_until = None;
        *self.finished_by_day.entry(today.day).or_default() += 1;
        Ok(TaskEvent::Finished { pays })
    }

    fn reopen(&mut self, id: TaskId, today: Today) -> Result<(), Refused> {
        let task = self.task_mut(id)?;
        let Some(undone) = task.finish.filter(|_| task.is_done(today)) else { return Ok(()) };
        let earlier = task.previous_occurrence(today).filter(|_| undone.streak > 1);
        task.finish = earlier.map(|occurrence| Finish { occurrence, on: occurrence, streak: undone.streak - 1 });
        self.finished_by_day.entry(undone.on).and_modify(|count| *count = count.saturating_sub(1));
        Ok(())
    }
}

/// A task is one line, with single spaces.
fn tidy(plan: Plan, today: Today) -> Result<Plan, Refused> {
    let words: Vec<&str> =
        plan.text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    let text = words.join(" ");
    match text.chars().count() {
        0 => Err(Refused::EmptyTask),
        length if length > today.figures.most_characters => Err(Refused::TaskTooLong(length)),
        _ => Ok(Plan { text, ..plan }),
    }
}
