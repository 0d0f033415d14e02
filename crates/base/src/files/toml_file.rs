//! Parses TOML files, and finds the line that a mistake is on.

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{FileError, text_file::decode};
use crate::locale::Message;

const NO_BREAK_SPACE: char = '\u{a0}';

/// Decodes and parses a TOML file. A mistake is reported with `file` and its line.
pub fn parse_toml<T: DeserializeOwned>(bytes: &[u8], file: &str) -> Result<T, FileError> {
    TomlFile::new(bytes, file)?.parse()
}

/// Keeps the text of a TOML file after parsing, to find the line of a mistake that only shows later.
pub struct TomlFile {
    name: String,
    text: String,
}

impl TomlFile {
    pub fn new(bytes: &[u8], name: &str) -> Result<Self, FileError> {
        let mut text = decode(bytes, name)?.replace("\r\n", "\n").replace('\r', "\n");
        // Text copied from a web page has these, and nobody could see the mistake.
        if text.contains(NO_BREAK_SPACE) && DeTable::parse(&text).is_err() {
            text = text.replace(NO_BREAK_SPACE, " ");
        }
        Ok(Self { name: name.to_owned(), text })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        toml::from_str(&self.text).map_err(|error| {
            let line = self.line_at(error.span().map_or(0, |span| span.start));
            FileError::Syntax { file: self.name.clone(), line, cause: error.message().to_owned() }
        })
    }

    /// Adds the file and the line of `key` to `mistake`. The key is a path such as `item.3.id`. If it is missing, the
    /// line is that of the table that lacks it.
    pub fn locate_mistake(&self, key: &str, mistake: Message) -> Message {
        self.locate_mistakes(vec![(key.to_owned(), mistake)]).swap_remove(0)
    }

    /// Does what `locate_mistake` does for many mistakes, and parses the text only once.
    pub fn locate_mistakes(&self, mistakes: Vec<(String, Message)>) -> Vec<Message> {
        if mistakes.is_empty() {
            return Vec::new();
        }
        let root = DeTable::parse(&self.text).ok().map(|table| Spanned::new(0..0, DeValue::Table(table.into_inner())));
        let add_line = |(key, mistake): (String, Message)| {
            let mut parts = key.split('.');
            let nested = std::iter::successors(root.as_ref(), |value| {
                let value = value.get_ref();
                let part = parts.next()?;
                part.parse::<usize>().map_or_else(|_| value.get(part), |index| value.get(index))
            });
            mistake.at_line(&self.name, self.line_at(nested.last().map_or(0, |value| value.span().start)))
        };
        mistakes.into_iter().map(add_line).collect()
    }

    /// Returns the number of the line that holds the byte at `offset`, counted from 1.
    fn line_at(&self, offset: usize) -> usize {
        self.text.get(..offset).unwrap_or_default().matches('\n').count() + 1
    }
}
