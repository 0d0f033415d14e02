//! The `conflict` command shows what two copies of the save disagree on, and takes the user's answer.

use base::terminal::{print, print_lines, warn};

use super::{CliContext, args::SaveConflictAnswer};
use crate::{
    command::{FileCommand, Refusal, Reply},
    store::save_file::Conflict,
};

impl CliContext<'_> {
    pub(super) fn conflict(&self, answer: Option<SaveConflictAnswer>) -> Result<(), Refusal> {
        let Some(conflict) = self.find_conflict()? else {
            print(&self.locale.text("conflict-none"));
            return Ok(());
        };
        let Some(answer) = answer else {
            print_lines(&conflict.describe_up_to(usize::MAX, self.locale));
            print(&self.locale.text("conflict-commands"));
            return Ok(());
        };
        let brings_tasks_over = answer == SaveConflictAnswer::Bring;
        self.apply_without_conflict_warning(FileCommand::SettleConflict { brings_tasks_over })?;
        print(&self.locale.text(if brings_tasks_over { "conflict-brought" } else { "conflict-left" }));
        Ok(())
    }

    pub(super) fn warn_of_conflict(&self) {
        if let Ok(Some(conflict)) = self.find_conflict() {
            warn(&conflict.describe(self.locale).replace("\n\n", "\n"));
            warn(&self.locale.text("conflict-commands"));
        }
    }

    fn find_conflict(&self) -> Result<Option<Conflict>, Refusal> {
        Ok(match self.apply_without_conflict_warning(FileCommand::FindConflict)? {
            Reply::Conflict(conflict) => Some(conflict),
            _ => None,
        })
    }
}
