use std::path::PathBuf;

use base::{locale::Message, msg};

/// The chooser stays open after each of these errors, and shows it at its foot.
#[derive(Clone, Debug, thiserror::Error)]
pub enum FileChooserError {
    #[error("cannot list {folder:?}: {cause}")]
    UnreadableFolder { folder: PathBuf, cause: String },
    #[error("there is no file or folder called {name}")]
    NotFound { name: String },
}

impl From<FileChooserError> for Message {
    fn from(error: FileChooserError) -> Self {
        match error {
            FileChooserError::UnreadableFolder { folder, cause } => {
                msg!("file-unreadable", file = folder.display(), cause = cause)
            }
            FileChooserError::NotFound { name } => msg!("file-missing", file = name),
        }
    }
}
