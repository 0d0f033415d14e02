//! Defines the ways in which the user's files fail to be read or written.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use base::{files::FileError, locale::Message, msg};

/// Says why one of the user's files cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the system names no home folder")]
    NoHomeFolder,
    #[error("the save {path:?} is damaged")]
    SaveDamaged { path: PathBuf },
    #[error("the save {path:?} is in the newer format {version}")]
    SaveTooNew { path: PathBuf, version: u64 },
    #[error("the backup {path:?} is missing or damaged")]
    BackupDamaged { path: PathBuf },
    #[error("the game's save {path:?} is in a newer format")]
    GameSaveTooNew { path: PathBuf },
    /// The change must have come from a newer version of the program than the one that runs.
    #[error("a game does not understand a change to its record")]
    UnknownGameChange,
}

impl From<StoreError> for Message {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::File(error) => error.into(),
            StoreError::NoHomeFolder => msg!("no-home-folder"),
            StoreError::SaveDamaged { path } => msg!("save-damaged", file = path.display()),
            StoreError::SaveTooNew { path, version } => msg!("save-too-new", file = path.display(), version = version),
            StoreError::BackupDamaged { path } => msg!("backup-damaged", file = path.display()),
            StoreError::GameSaveTooNew { path } => msg!("game-save-too-new", file = path.display()),
            StoreError::UnknownGameChange => msg!("instance-older"),
        }
    }
}

impl StoreError {
    pub fn unwritable(path: impl AsRef<Path>, cause: impl Display) -> Self {
        FileError::unwritable(path.as_ref().display(), cause).into()
    }

    /// Returns whether the system has refused to read the file, which may pass without the file changing.
    pub(super) fn is_read_failure(&self) -> bool {
        matches!(self, Self::File(FileError::Unreadable { .. }))
    }
}
