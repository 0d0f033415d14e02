//! Defines why the Gift Maker's work on a file can fail.

use base::{
    files::{FileError, outputs::OutputError, photos::PhotoError},
    locale::Message,
    msg,
};

use crate::gift::GiftError;

/// Says why the Gift Maker could not read, convert or save something.
#[derive(Debug, thiserror::Error)]
pub enum JobError {
    #[error(transparent)]
    Gift(#[from] GiftError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Photo(#[from] PhotoError),
    #[error(transparent)]
    Output(#[from] OutputError),
    #[error("{file} is not a photo")]
    NotAPhoto { file: String },
    #[error("a prop is out of the player's reach")]
    MisplacedProps,
    #[error("the job's thread ended without a result")]
    Panicked,
}

impl From<JobError> for Message {
    fn from(error: JobError) -> Self {
        match error {
            JobError::Gift(error) => error.into(),
            JobError::File(error) => error.into(),
            JobError::Photo(error) => error.into(),
            JobError::Output(error) => error.into(),
            JobError::NotAPhoto { file } => msg!("photo-unknown-format", file = file),
            JobError::MisplacedProps => msg!("maker-not-saved"),
            JobError::Panicked => msg!("maker-work-failed"),
        }
    }
}
