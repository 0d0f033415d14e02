//! Defines the ways in which an import fails.

use base::locale::Message;

use crate::store::StoreError;

/// Says why an import has installed nothing.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// The given files have at least one mistake. These are messages, since games report theirs so.
    #[error("what was given has mistakes: {0:?}")]
    Mistakes(Vec<Message>),
    #[error("the disk has refused a write: {0}")]
    Disk(StoreError),
    #[error("the user has cancelled the import")]
    Cancelled,
}

impl From<Message> for ImportError {
    fn from(mistake: Message) -> Self {
        Self::Mistakes(vec![mistake])
    }
}
