//! Which tasks show, in what order, and which is selected. All work that grows with the list is here.

use chrono::NaiveDate;

use super::{outbox::Outbox, search::Search};
use crate::companion::tasks::{Task, TaskCommand, TaskId, Today};

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Filter {
    pub query: String,
    pub hides_done: bool,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub id: TaskId,
    /// In the snapshot's list.
    pub place: usize,
}

#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    pub selected: Option<usize>,
    /// Whether the selected row has yet to be scrolled to.
    pub reveal: bool,
    pub done_today: usize,
    pub all_today: usize,
    /// What `entries` were worked out for, unless they are stale.
    basis: Option<(Filter, NaiveDate)>,
    wanted: Option<TaskId>,
}

impl Listing {
    pub fn invalidate(&mut self) {
        self.basis = None;
    }

    /// Selects it and scrolls to it, once it is in the list.
    pub fn go_to(&mut self, id: TaskId) {
        self.wanted = Some(id);
        self.invalidate();
    }

    pub fn refresh(&mut self, tasks: &[Task], filter: &Filter, today: Today, outbox: &Outbox) {
        if self.basis.as_ref().is_some_and(|(known, day)| known == filter && *day == today.day) {
            return;
        }
        let selected = self.selected.and_then(|index| self.entries.get(index)).map(|entry| entry.id);
        let search = Search::new(&filter.query);
        self.entries.clear();
        (self.done_today, self.all_today) = (0, 0);
        for (place, task) in tasks.iter().enumerate() {
            let is_done = task.is_done(today);
            if task.counts_for(today) {
                self.all_today += 1;
                self.done_today += usize::from(is_done);
            }
            if !(filter.hides_done && is_done) && search.finds(&task.plan.text) {
                self.entries.push(Entry { id: task.id, place });
            }
        }
        outbox.task_commands().for_each(|command| self.rearrange(command));

        let is_new_search = self.basis.as_ref().is_some_and(|(known, _)| known.query != filter.query);
        let wanted = self.wanted.and_then(|id| self.index_of(id));
        if wanted.is_some() || outbox.task_commands().next().is_none() {
            self.wanted = None;
        }
        let fallback = if is_new_search { Some(0) } else { self.selected };
        self.select(wanted.or_else(|| self.index_of(selected?)).or(fallback));
        self.reveal |= wanted.is_some() || is_new_search;
        self.basis = Some((filter.clone(), today.day));
    }

    /// Shows a removal or a move before the snapshot does, so that the next key acts on the right row.
    pub fn anticipate(&mut self, command: &TaskCommand) {
        self.rearrange(command);
        match *command {
            TaskCommand::Move { id, .. } => (self.selected, self.reveal) = (self.index_of(id), true),
            _ => self.select(self.selected),
        }
    }

    fn rearrange(&mut self, command: &TaskCommand) {
        match *command {
            TaskCommand::Remove(id) => self.entries.retain(|entry| entry.id != id),
            TaskCommand::Move { id, before } => {
                let to = before.map_or(Some(self.entries.len()), |other| self.index_of(other));
                if let (Some(from), Some(to)) = (self.index_of(id), to) {
                    let entry = self.entries.remove(from);
                    self.entries.insert(to - usize::from(from < to), entry);
                }
            }
            _ => {}
        }
    }

    fn select(&mut self, index: Option<usize>) {
        self.selected = index.zip(self.entries.len().checked_sub(1)).map(|(index, last)| index.min(last));
    }

    fn index_of(&self, id: TaskId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }
}
