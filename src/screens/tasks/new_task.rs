//! Adding tasks: by Enter, or by pasting several lines.

use std::collections::VecDeque;

use base::msg;
use egui::{Event, Rect, Ui};
use kit::{Answer, MessageBox};

use super::{
    View,
    bullets::{self, Item},
    draft::{Draft, Field},
    form::{Form, Purpose, Verdict},
    outbox::Outbox,
};
use crate::companion::tasks::{Imported, Plan, TaskCommand};

pub struct NewTask {
    pub form: Form,
    /// Each goes back into the form when that is next empty.
    pub refused: VecDeque<Draft>,
    /// Until the user has said what they are.
    pasted_lines: Vec<Item>,
}

impl Default for NewTask {
    fn default() -> Self {
        Self { form: Form::new(Purpose::Add, Draft::default()), refused: VecDeque::new(), pasted_lines: Vec::new() }
    }
}

impl NewTask {
    pub fn give_back_refused(&mut self) {
        if self.form.draft.text.is_empty()
            && let Some(draft) = self.refused.pop_front()
        {
            self.form = Form::new(Purpose::Add, draft);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, view: View, outbox: &mut Outbox) {
        if self.form.text_has_focus {
            self.catch_pasted_lines(ui);
        }
        if let Some(Verdict::Submitted(plan)) = self.form.show(ui, rect, view) {
            outbox.send_typed(TaskCommand::Add(plan), Some(std::mem::take(&mut self.form.draft)));
            self.form.focus = Some(Field::Text);
        }
        if !self.pasted_lines.is_empty() {
            self.ask_about_lines(ui, view, outbox);
        }
    }

    fn catch_pasted_lines(&mut self, ui: &Ui) {
        ui.input_mut(|input| {
            input.events.retain_mut(|event| {
                let Event::Paste(text) = event else { return true };
                let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
                let mut items = bullets::items(&lines);
                *text = match lines[..] {
                    // It goes on from what is there, so its dash is no bullet.
                    [line] if !self.form.draft.text.is_empty() => line.to_owned(),
                    _ if items.len() == 1 => items.remove(0).text,
                    _ => {
                        self.pasted_lines = items;
                        return false;
                    }
                };
                true
            });
        });
    }

    fn ask_about_lines(&mut self, ui: &Ui, view: View, outbox: &mut Outbox) {
        let locale = view.locale;
        let question = locale.say(&msg!("tasks-paste-question", count = self.pasted_lines.len()));
        let buttons = ["tasks-paste-each", "tasks-paste-join", "cancel"].map(|key| locale.text(key));
        let Some(answer) = MessageBox::new(&locale.text("tasks-new"), &question, &buttons).show(ui) else { return };
        let lines = std::mem::take(&mut self.pasted_lines);
        let draft = &mut self.form.draft;
        match answer {
            Answer::Button(0) => {
                let due = draft.due(view).ok().flatten();
                let repeat = draft.repeat().ok().flatten();
                let tasks = lines.into_iter().map(|Item { text, is_ticked }| Imported {
                    plan: Plan { text, priority: draft.priority, due, repeat },
                    is_done: is_ticked,
                    ..Default::default()
                });
                outbox.send(TaskCommand::Import(tasks.collect()));
            }
            Answer::Button(1) => {
                draft.text += &Vec::from_iter(lines.into_iter().map(|line| line.text)).join(" ");
                self.form.focus = Some(Field::Text);
            }
            Answer::Button(_) | Answer::Cancelled => {}
        }
    }
}
