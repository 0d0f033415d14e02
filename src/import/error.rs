//! Why an import has installed nothing.

use base::locale::Message;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// What was given has at least one mistake.
    #[error("what was given has mistakes: {0:?}")]
    Mistakes(Vec<Message>),
    #[error("the disk has refused a write: {0:?}")]
    Disk(Message),
    #[error("the user has cancelled the import")]
    Cancelled,
}

impl From<Message> for ImportError {
    fn from(mistake: Message) -> Self {
        Self::Mistakes(vec![mistake])
    }
}
