//! Reads the scripts of moves that a game's subcommand replays.

use std::{
    io::{self, Read},
    path::Path,
};

use base::{
    files::{
        FileError,
        text_file::{MAX_SMALL_FILE_BYTES, decode, read_bytes},
    },
    locale::Message,
    terminal::{json, print},
};
use serde::Serialize;

use super::console::CommandError;

/// Messages give this as the file's name when the script is piped in.
const STDIN_NAME: &str = "stdin";

/// A replay script has one step on each line. Blank lines and `#` comments are skipped.
pub struct ReplayScript {
    name: String,
    lowercase_text: String,
}

impl ReplayScript {
    /// Reads the script at `path`, or standard input if the path is `-`.
    pub fn read(path: &Path) -> Result<Self, CommandError> {
        let is_piped = path == Path::new("-");
        let name = if is_piped { STDIN_NAME.to_owned() } else { path.display().to_string() };
        let bytes = if is_piped { read_stdin() } else { read_file(path) };
        let bytes = bytes.map_err(CommandError::mistake)?;
        let text = decode(&bytes, &name).map_err(CommandError::mistake)?;
        Ok(Self { name, lowercase_text: text.replace("\r\n", "\n").replace('\r', "\n").to_lowercase() })
    }

    /// Returns the number and the words, in lower case, of each line that has any.
    pub fn lines(&self) -> impl Iterator<Item = (usize, Vec<&str>)> {
        let words =
            self.lowercase_text.lines().map(|line| line.split('#').next().unwrap_or_default().split_whitespace());
        (1..).zip(words.map(Vec::from_iter)).filter(|(_, words)| !words.is_empty())
    }

    /// Makes the error that reports `mistake` at a line of this script.
    pub fn error_at_line(&self, line: usize, mistake: Message) -> CommandError {
        CommandError::mistake(mistake.at_line(&self.name, line))
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    read_bytes(path, MAX_SMALL_FILE_BYTES)?.ok_or_else(|| FileError::missing(path.display()))
}

fn read_stdin() -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let length = io::stdin()
        .take(MAX_SMALL_FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| FileError::unreadable(STDIN_NAME, cause))?;
    if length as u64 > MAX_SMALL_FILE_BYTES {
        Err(FileError::too_big(STDIN_NAME, MAX_SMALL_FILE_BYTES))
    } else {
        Ok(bytes)
    }
}

/// Prints a subcommand's result to standard output, for `--json`.
pub fn print_json(value: &impl Serialize) {
    print(&json(value));
}
