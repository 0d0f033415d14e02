//! Says why a file could not be read, decoded or written.

use std::fmt::Display;

use crate::{locale::Message, msg};

/// Says why a file could not be read, decoded or written. Each `file` is the name that the user knows it by.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("there is no {file}")]
    Missing { file: String },
    #[error("{file} has over {max_bytes} bytes")]
    TooBig { file: String, max_bytes: u64 },
    #[error("{file} cannot be read: {cause}")]
    Unreadable { file: String, cause: String },
    #[error("{file} cannot be written: {cause}")]
    Unwritable { file: String, cause: String },
    #[error("{file} is not text")]
    NotText { file: String },
    #[error("{file}, line {line}: not valid {encoding}")]
    BadEncoding { file: String, line: usize, encoding: &'static str },
    #[error("{file}, line {line}: {cause}")]
    Syntax { file: String, line: usize, cause: String },
    #[error("{bundle} names {entry}, which is outside it")]
    OutsideBundle { bundle: String, entry: String },
}

impl FileError {
    pub fn missing(file: impl Display) -> Self {
        Self::Missing { file: file.to_string() }
    }

    pub fn too_big(file: impl Display, max_bytes: u64) -> Self {
        Self::TooBig { file: file.to_string(), max_bytes }
    }

    pub fn unreadable(file: impl Display, cause: impl Display) -> Self {
        Self::Unreadable { file: file.to_string(), cause: cause.to_string() }
    }

    pub fn unwritable(file: impl Display, cause: impl Display) -> Self {
        Self::Unwritable { file: file.to_string(), cause: cause.to_string() }
    }
}

impl From<FileError> for Message {
    fn from(error: FileError) -> Self {
        match error {
            FileError::Missing { file } => msg!("file-missing", file = file),
            FileError::TooBig { file, max_bytes } => msg!("file-too-big", file = file, limit = max_bytes >> 20),
            FileError::Unreadable { file, cause } => msg!("file-unreadable", file = file, cause = cause),
            FileError::Unwritable { file, cause } => msg!("file-unwritable", file = file, cause = cause),
            FileError::NotText { file } => msg!("file-not-text", file = file),
            FileError::BadEncoding { file, line, encoding } => {
                msg!("file-malformed", encoding = encoding).at_line(&file, line)
            }
            FileError::Syntax { file, line, cause } => msg!("file-mistake", file = file, line = line, cause = cause),
            FileError::OutsideBundle { bundle, entry } => msg!("bundle-outside", file = bundle, entry = entry),
        }
    }
}
