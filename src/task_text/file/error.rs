//! Defines the ways in which a task file fails to be read.

use base::{files::FileError, locale::Message, msg};

use crate::{companion::RuleError, task_text::DueError};

/// Says why a task file was refused. One bad line refuses all of it.
#[derive(Debug, thiserror::Error)]
pub enum TaskFileError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{file} is missing")]
    Missing { file: String },
    #[error("{file} is a document, and not plain text")]
    NotText { file: String },
    #[error("{file}, line {line}: {cause}")]
    BadLine { file: String, line: usize, cause: TaskLineError },
}

impl From<TaskFileError> for Message {
    fn from(error: TaskFileError) -> Self {
        match error {
            TaskFileError::File(error) => error.into(),
            TaskFileError::Missing { file } => msg!("import-no-file", file = file),
            TaskFileError::NotText { file } => msg!("file-not-text", file = file),
            TaskFileError::BadLine { file, line, cause } => Message::from(cause).at_line(&file, line),
        }
    }
}

/// Says why one line of a file cannot become a task.
#[derive(Debug, thiserror::Error)]
pub enum TaskLineError {
    #[error("{0}")]
    Refused(RuleError),
    #[error("{text:?} is not a due date: {cause}")]
    BadDue { text: String, cause: DueError },
}

impl From<TaskLineError> for Message {
    fn from(error: TaskLineError) -> Self {
        match error {
            TaskLineError::Refused(inner) => inner.into(),
            TaskLineError::BadDue { text, cause } => cause.message(&text),
        }
    }
}

impl TaskLineError {
    pub(super) fn bad_due(text: &str, cause: DueError) -> Self {
        Self::BadDue { text: text.to_owned(), cause }
    }
}
