//! Defines what a game's subcommand is given, and how it fails.

use std::path::{Path, PathBuf};

use base::locale::{Locale, Message};

use super::services::Services;

/// Gives a game's subcommand what it needs from the host while it runs in a terminal.
pub struct Console<'a> {
    pub locale: &'a Locale,
    pub data_folder: &'a Path,
    pub services: &'static dyn Services,
    /// The host reads these files for every command, so no command may write over them.
    pub host_files: Vec<PathBuf>,
}

/// Tells why a game's subcommand has failed, in the messages that the host will print.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    /// The user's input is wrong. The list holds at least one mistake, and the exit status is 2.
    #[error("the input has mistakes: {0:?}")]
    BadInput(Vec<Message>),
    /// The command could not be carried out, through no mistake in its input.
    #[error("the command has failed: {0:?}")]
    Failed(Message),
}

impl CommandError {
    /// Makes the error for input that has a single mistake.
    pub fn mistake(mistake: impl Into<Message>) -> Self {
        Self::BadInput(vec![mistake.into()])
    }
}
