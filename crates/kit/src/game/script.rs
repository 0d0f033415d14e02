//! A replay script: one step a line, with blank lines and `#` comments skipped.

use std::{
    io::{self, Read},
    path::Path,
};

use base::{
    files::text_file::{SMALL_FILE, decode, read_bytes},
    locale::Message,
    msg,
    terminal::{json, print},
};
use serde::Serialize;

use super::console::CommandError;

pub struct Script {
    name: String,
    /// In lower case.
    text: String,
}

impl Script {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Self, CommandError> {
        let is_piped = path == Path::new("-");
        let name = if is_piped { "stdin".to_owned() } else { path.display().to_string() };
        let bytes = if is_piped { read_input(&name).map(Some) } else { read_bytes(path, SMALL_FILE) };
        let text = bytes
            .and_then(|bytes| bytes.ok_or_else(|| msg!("file-missing", file = &name)))
            .and_then(|bytes| decode(&bytes, &name))
            .map_err(CommandError::mistake)?;
        Ok(Self { name, text: text.replace("\r\n", "\n").replace('\r', "\n").to_lowercase() })
    }

    /// The number and the words of each line that has any.
    pub fn lines(&self) -> impl Iterator<Item = (usize, Vec<&str>)> {
        let words = self.text.lines().map(|line| line.split('#').next().unwrap_or_default().split_whitespace());
        (1..).zip(words.map(Vec::from_iter)).filter(|(_, words)| !words.is_empty())
    }

    pub fn blame(&self, line: usize, mistake: Message) -> CommandError {
        CommandError::mistake(mistake.at_line(&self.name, line))
    }
}

fn read_input(name: &str) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    match io::stdin().take(SMALL_FILE + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 > SMALL_FILE => Err(msg!("file-too-big", file = name, limit = SMALL_FILE >> 20)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(msg!("file-unreadable", file = name, cause = error)),
    }
}

pub fn print_json(value: &impl Serialize) {
    print(&json(value));
}
