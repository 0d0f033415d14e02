//! Adds the tasks of a file to the list.

use std::collections::HashMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Due, Finish, Plan, Repeat, Task, TaskEvent, TaskList, Today, tidy};
use crate::companion::Refused;

/// The daily tasks that come with a new save.
const STARTER_TASKS: u32 = 3;

/// A task as a file holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub plan: Plan,
    pub created: Option<NaiveDate>,
    pub is_done: bool,
    /// Of a task that is not done, this is a repeating one's last finish, which keeps its streak.
    pub finish: Option<Finish>,
}

impl TaskList {
    /// Each task here accounts for one in the file with the same words and due date, so twins in a file both come in,
    /// and a second import adds nothing.
    pub(super) fn import(&mut self, tasks: Vec<Imported>, today: Today) -> Result<TaskEvent, Refused> {
        let tasks: Vec<Imported> = tasks
            .into_iter()
            .map(|task| Ok(Imported { plan: tidy(task.plan, today)?, ..task }))
            .collect::<Result<_, _>>()?;
        let mut unmatched: HashMap<(&str, Option<Due>), usize> = HashMap::new();
        for task in &self.list {
            *unmatched.entry((&task.plan.text, task.plan.due)).or_default() += 1;
        }
        let is_new: Vec<bool> = (tasks.iter())
            .map(|task| {
                let left = unmatched.entry((&task.plan.text, task.plan.due)).or_default();
                std::mem::replace(left, left.saturating_sub(1)) == 0
            })
            .collect();
        let added = is_new.iter().filter(|&&is_new| is_new).count();
        self.check_room(added, today)?;

        let known = tasks.len() - added;
        let is_new_save = self.last_id == STARTER_TASKS;
        let mut starters = if is_new_save { self.list.len() } else { 0 };
        for (imported, is_new) in tasks.into_iter().zip(is_new) {
            // An untouched starter gives way to its twin, or moving to a new computer would lose that streak.
            let gives_way = |task: &Task| {
                let untouched =
                    Plan { text: imported.plan.text.clone(), repeat: Some(Repeat::Daily), ..Plan::default() };
                task.plan == untouched && task.paid_for.is_none() && imported.plan.repeat.is_some()
            };
            let replaced = self.list[..starters].iter().position(gives_way).map(|place| self.list.remove(place).id);
            if replaced.is_some() {
                starters -= 1;
            } else if !is_new {
                continue;
            }
            let id = replaced.unwrap_or_else(|| self.next_id());
            let task = self.push(id, imported.plan, today);
            task.created = imported.created.unwrap_or(today.day);
            task.reminded_until = task.plan.due.and_then(Due::moment).map(|_| today.now);
            let finished_now =
                Finish { occurrence: task.occurrence(today).unwrap_or(today.day), on: today.day, streak: 1 };
            task.finish = match imported.is_done {
                true => imported.finish.or(Some(finished_now)),
                false => imported.finish.filter(|_| task.plan.repeat.is_some()),
            };
            task.paid_for = task.finish.map(|finish| finish.occurrence);
        }
        Ok(TaskEvent::Imported { added, known })
    }
}
