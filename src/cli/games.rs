//! Runs the commands that the games have declared.

use base::{locale::Message, msg, terminal::warn};
use kit::game::{CommandError, Console, Game};

use super::CliContext;
use crate::{
    command::Refusal,
    games::{self, SERVICES},
};

/// Finds the game that has declared the subcommand of this name.
pub fn game_with_subcommand(name: &str) -> Option<&'static dyn Game> {
    games::all().find(|game| game.subcommands().iter().any(|command| command.get_name() == name))
}

impl CliContext<'_> {
    /// Gives `work` the console that games print through, and turns its error into a refusal.
    pub(super) fn run_for_game(&self, work: impl FnOnce(&Console) -> Result<(), CommandError>) -> Result<(), Refusal> {
        let host_files = vec![self.paths.settings(), self.paths.save()];
        let console = Console { locale: self.locale, data_folder: self.paths.data(), services: &SERVICES, host_files };
        work(&console).map_err(|error| match error {
            CommandError::BadInput(mistakes) => self.refusal_from_mistakes(mistakes),
            CommandError::Failed(cause) => Refusal::Failure(cause),
        })
    }

    /// Prints every mistake but the last, which becomes the refusal.
    pub(super) fn refusal_from_mistakes(&self, mut mistakes: Vec<Message>) -> Refusal {
        let last = mistakes.pop().unwrap_or_else(|| msg!("import-none-installed"));
        mistakes.iter().for_each(|mistake| warn(&self.locale.say(mistake)));
        Refusal::BadInput(last)
    }
}
