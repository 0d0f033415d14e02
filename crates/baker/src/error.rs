//! The baker's one error type: a message and the place it is about.

use std::fmt::Display;
use std::path::Path;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
#[error("{place}: {message}")]
pub struct Error {
    place: String,
    message: String,
}

impl Error {
    pub fn in_file(path: &Path, message: impl Display) -> Self {
        Self { place: path.display().to_string(), message: message.to_string() }
    }

    pub fn at_line(path: &Path, line: usize, message: impl Display) -> Self {
        Self { place: format!("{}:{line}", path.display()), message: message.to_string() }
    }

    /// Adds a second line, for a fault that two files have a part in.
    pub fn with_note(mut self, note: impl Display) -> Self {
        self.message = format!("{}\n  {note}", self.message);
        self
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).map_err(|error| Error::in_file(path, error))
}

/// The line, counted from 1, that holds a byte of `text`.
pub fn line_of(text: &str, byte: usize) -> usize {
    text.get(..byte).map_or(0, |before| before.matches('\n').count()) + 1
}
