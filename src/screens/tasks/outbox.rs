//! Commands that have been sent and not yet answered. The window shows their effect without waiting for the pet.

use std::collections::VecDeque;

use kit::settings::Settings;

use super::draft::Draft;
use crate::{
    command::{Command, FileCommand},
    companion::{
        progress::Move,
        tasks::{Plan, Task, TaskCommand, Today},
    },
};

pub struct Sent {
    pub command: Command,
    /// What was typed, to be given back if the command is refused.
    pub draft: Option<Draft>,
}

impl Sent {
    pub fn task_command(&self) -> Option<&TaskCommand> {
        match &self.command {
            Command::Files(FileCommand::Play(Move::Task(command))) => Some(command),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Outbox {
    unanswered: VecDeque<Sent>,
    of_this_pass: Vec<Command>,
}

impl Outbox {
    pub fn send(&mut self, command: impl Into<Command>) {
        self.send_typed(command, None);
    }

    pub fn send_typed(&mut self, command: impl Into<Command>, draft: Option<Draft>) {
        let command = command.into();
        self.of_this_pass.push(command.clone());
        self.unanswered.push_back(Sent { command, draft });
    }

    pub fn end_pass(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.of_this_pass)
    }

    pub fn take_answered(&mut self) -> Option<Sent> {
        self.unanswered.pop_front()
    }

    /// Oldest first.
    pub fn task_commands(&self) -> impl DoubleEndedIterator<Item = &TaskCommand> {
        self.unanswered.iter().filter_map(Sent::task_command)
    }

    pub fn is_done(&self, task: &Task, today: Today) -> bool {
        let wanted = self.task_commands().rev().find_map(|command| match *command {
            TaskCommand::Done(id) if id == task.id => Some(true),
            TaskCommand::Undo(id) if id == task.id => Some(false),
            _ => None,
        });
        wanted.unwrap_or_else(|| task.is_done(today))
    }

    pub fn hides_done(&self, settings: &Settings) -> bool {
        let wanted = self.unanswered.iter().rev().find_map(|sent| match &sent.command {
            Command::Files(FileCommand::Set(setting)) if setting.key == "hide_done" => setting.value.as_bool(),
            _ => None,
        });
        wanted.unwrap_or(settings.hide_done)
    }

    pub fn plan<'a>(&'a self, task: &'a Task) -> &'a Plan {
        let edited = self.task_commands().rev().find_map(|command| match command {
            TaskCommand::Edit(id, plan) if *id == task.id => Some(plan),
            _ => None,
        });
        edited.unwrap_or(&task.plan)
    }
}
