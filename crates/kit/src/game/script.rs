//! Reads the scripts of moves that a game's subcommand replays.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

use base::{
    files::text_file::{SMALL_FILE, decode, read_bytes},
    locale::Message,
    msg,
    terminal::{json, print},
};
use serde::Serialize;

use super::console::CommandError;

/// Messages give this as the file's name when the script is piped in.
const STDIN_NAME: &str = "stdin";

/// Says why the bytes of a replay script could not be read.
#[derive(Debug, thiserror::Error)]
enum ScriptReadError {
    #[error("there is no script at {path:?}")]
    MissingFile { path: PathBuf },
    #[error("cannot read the script: {0:?}")]
    UnreadableFile(Message),
    #[error("standard input is longer than {SMALL_FILE} bytes")]
    StdinTooBig,
    #[error("cannot read standard input: {0}")]
    UnreadableStdin(#[source] io::Error),
}

impl From<ScriptReadError> for Message {
    fn from(error: ScriptReadError) -> Self {
        match error {
            ScriptReadError::MissingFile { path } => msg!("file-missing", file = path.display()),
            ScriptReadError::UnreadableFile(message) => message,
            ScriptReadError::StdinTooBig => msg!("file-too-big", file = STDIN_NAME, limit = SMALL_FILE >> 20),
            ScriptReadError::UnreadableStdin(cause) => msg!("file-unreadable", file = STDIN_NAME, cause = cause),
        }
    }
}

/// A replay script has one step on each line. Blank lines and `#` comments are skipped.
pub struct Script {
    name: String,
    lowercase_text: String,
}

impl Script {
    /// Reads the script at `path`, or standard input if the path is `-`.
    pub fn read(path: &Path) -> Result<Self, CommandError> {
        let is_piped = path == Path::new("-");
        let name = if is_piped { STDIN_NAME.to_owned() } else { path.display().to_string() };
        let bytes = if is_piped { read_stdin() } else { read_file(path) };
        let bytes = bytes.map_err(|error| CommandError::mistake(error.into()))?;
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
    pub fn blame(&self, line: usize, mistake: Message) -> CommandError {
        CommandError::mistake(mistake.at_line(&self.name, line))
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>, ScriptReadError> {
    let bytes = read_bytes(path, SMALL_FILE).map_err(ScriptReadError::UnreadableFile)?;
    bytes.ok_or_else(|| ScriptReadError::MissingFile { path: path.to_owned() })
}

fn read_stdin() -> Result<Vec<u8>, ScriptReadError> {
    let mut bytes = Vec::new();
    let length = io::stdin().take(SMALL_FILE + 1).read_to_end(&mut bytes).map_err(ScriptReadError::UnreadableStdin)?;
    if length as u64 > SMALL_FILE { Err(ScriptReadError::StdinTooBig) } else { Ok(bytes) }
}

/// Prints a subcommand's result to standard output, for `--json`.
pub fn print_json(value: &impl Serialize) {
    print(&json(value));
}
