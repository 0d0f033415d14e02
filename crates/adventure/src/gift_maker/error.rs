//! Defines why the Gift Maker's work on a file can fail.

use base::{locale::Message, msg};

use crate::gift::GiftError;

/// Says why the Gift Maker could not read, convert or save something.
#[derive(Debug, thiserror::Error)]
pub enum JobError {
    #[error(transparent)]
    Gift(#[from] GiftError),
    /// A file could not be read, decoded or written. The message comes from `base` or from the host.
    #[error("a file failed: {0:?}")]
    File(Message),
    #[error("{file} is not a photo")]
    NotAPhoto { file: String },
    #[error("a prop is out of the player's reach")]
    MisplacedProps,
    #[error("the job's thread ended without a result")]
    Panicked,
}

impl From<Message> for JobError {
    fn from(cause: Message) -> Self {
        Self::File(cause)
    }
}

impl From<JobError> for Message {
    fn from(error: JobError) -> Self {
        match error {
            JobError::Gift(error) => error.into(),
            JobError::File(message) => message,
            JobError::NotAPhoto { file } => msg!("photo-unknown-format", file = file),
            JobError::MisplacedProps => msg!("maker-not-saved"),
            JobError::Panicked => msg!("maker-work-failed"),
        }
    }
}
