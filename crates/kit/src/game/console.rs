//! What a game's subcommand is given, and how it fails.

use std::path::{Path, PathBuf};

use base::locale::{Locale, Message};

use super::services::Services;

pub struct Console<'a> {
    pub locale: &'a Locale,
    pub data_folder: &'a Path,
    pub services: &'static dyn Services,
    /// The host reads these for every command, so no command may write over them.
    pub host_files: Vec<PathBuf>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    /// It holds at least one mistake, and the exit status is 2.
    #[error("the input has mistakes: {0:?}")]
    BadInput(Vec<Message>),
    #[error("the command has failed: {0:?}")]
    Failed(Message),
}

impl CommandError {
    pub fn mistake(mistake: Message) -> Self {
        Self::BadInput(vec![mistake])
    }
}
