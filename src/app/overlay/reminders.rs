//! Reminders: each comes by itself once, and then waits to be asked for until it is answered.

use base::{msg, sound::Effect};

use super::{Overlay, Stale};
use crate::{
    clock,
    command::FileCommand,
    companion::{
        progress::Move,
        speech::{Answer, Speech},
        tasks::{Task, TaskCommand, TaskId, Today},
    },
    content::figures,
    task_text::describe_due,
};

fn today() -> Today<'static> {
    Today::new(clock::now().naive_local(), &figures().tasks)
}

impl Overlay {
    /// One reminder shows at a time, and is withdrawn if it is answered elsewhere meanwhile.
    pub(super) fn remind(&mut self) {
        if let Some(id) = self.voice.reminder() {
            let waits = |task: &Task| task.unanswered_reminder(today()).is_some();
            if self.user_data.progress().tasks.get(id).is_some_and(waits) || self.has_come(id) {
                return;
            }
            self.voice.withdraw_reminder();
        }
        let Some(task) = self.user_data.due_reminder(clock::now()) else { return };
        let id = task.id;
        let text = self.locale.say(&msg!("reminder", task = &task.plan.text));
        self.ask_about(id, text);
    }

    /// Whether a task's reminder is due and not yet given. One that is only asked for again is not.
    fn has_come(&mut self, id: TaskId) -> bool {
        self.user_data.due_reminder(clock::now()).is_some_and(|task| task.id == id)
    }

    fn ask_about(&mut self, id: TaskId, text: String) {
        let answer = |key, command: TaskCommand| Answer { label: self.locale.text(key), action: Some(command.into()) };
        let done = answer("reminder-done", TaskCommand::DoneAsReminded(id));
        let snooze = answer("reminder-snooze", TaskCommand::Snooze(id));
        self.voice.push(Speech { reminds_of: Some(id), ..Speech::question(text, vec![done, snooze]) });
    }

    /// Only a reminder that the user could see counts as given. One that waited through a shutdown comes again.
    pub(super) fn note_shown_reminder(&mut self) {
        if !self.senses.user_is_away
            && let Some(id) = self.voice.take_shown_reminder()
            && self.has_come(id)
        {
            // A refused write is reported, and tried again, with the keeper's other problems.
            let _ = self.user_data.apply(FileCommand::Play(Move::Task(TaskCommand::Reminded(id))), clock::now());
            self.sound(Effect::Chime);
            self.invalidate(Stale::State);
        }
    }

    /// Looking through every task is too slow for each turn, so this follows changes to the save and the day.
    pub(super) fn find_unanswered_reminders(&mut self) {
        let tasks = self.user_data.progress().tasks.unanswered_reminders(today());
        let has_shrunk = tasks.len() < self.unanswered.len();
        self.unanswered = tasks.into_iter().cloned().collect();
        // Its bubble says how many there are.
        if let Some(id) = self.voice.reminder().filter(|_| has_shrunk) {
            self.recall_reminder(id);
        }
    }

    /// Brings back the reminder that has waited longest or, if one shows, the next.
    pub(super) fn recall_next_reminder(&mut self) {
        let shown = self.unanswered.iter().position(|task| Some(task.id) == self.voice.reminder());
        if let Some(next) = shown.and_then(|place| self.unanswered.get(place + 1)).or(self.unanswered.first()) {
            self.recall_reminder(next.id);
        }
    }

    pub(super) fn recall_reminder(&mut self, id: TaskId) {
        let today = today();
        let Some(place) = self.unanswered.iter().position(|task| task.id == id) else { return };
        let task = &self.unanswered[place];
        let Some(due) = task.unanswered_reminder(today).map(|due| describe_due(due, today.now, &self.locale)) else {
            return;
        };
        let mut text = self.locale.say(&msg!("reminder-again", task = &task.plan.text, due = due));
        if self.unanswered.len() > 1 {
            let which = msg!("reminder-one-of", number = place + 1, count = self.unanswered.len());
            text = format!("{text}\n\n{}", self.locale.say(&which));
        }
        self.voice.withdraw_reminder();
        self.ask_about(id, text);
        self.invalidate(Stale::Desktop);
    }
}
