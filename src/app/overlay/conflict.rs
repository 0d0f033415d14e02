//! Has the pet ask about a save that was changed in two places.

use base::terminal::warn;

use super::PetApp;
use crate::{
    command::FileCommand,
    companion::speech::{BubbleButton, Speech},
};

impl PetApp {
    /// The question is withdrawn when it has been answered elsewhere, or when a later one takes its place.
    pub(super) fn ask_about_conflict(&mut self) {
        let settle = |brings_tasks_over| FileCommand::SettleConflict { brings_tasks_over }.into();
        let conflict = self.user_data.take_new_conflict();
        if conflict.is_some() || !self.user_data.has_conflict() {
            self.bubbles.withdraw_offer(&settle(false));
        }
        let Some(conflict) = conflict else { return };
        let answer = |(key, brings)| BubbleButton { label: self.locale.text(key), action: Some(settle(brings)) };
        let answers = conflict.answers().iter().copied().map(answer).collect();
        let question = conflict.describe(&self.locale);
        warn(&question.replace("\n\n", "\n"));
        self.bubbles.push(Speech::question(question, answers));
    }
}
