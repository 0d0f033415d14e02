//! Reads text as people's editors really save it.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::locale::{Message, msg};

/// For settings, themes, pack manifests, levels and scripts.
pub const SMALL_FILE: u64 = 1 << 20;
const NO_BREAK_SPACE: char = '\u{a0}';

/// `None` if there is no such file. Stops reading at `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, Message> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > limit => Err(msg!("file-too-big", file = path.display(), limit = limit >> 20)),
        Ok(_) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(msg!("file-unreadable", file = path.display(), cause = error)),
    }
}

/// UTF-8, UTF-16 with a byte-order mark, or else Windows-1252. `None` for what is not text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let unmarked: &'static Encoding = if std::str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, _, _) = unmarked.decode(bytes);
    (!text.contains('\0')).then(|| text.into_owned())
}

/// A mistake is reported with `file` and its line.
pub fn parse_toml<T: DeserializeOwned>(bytes: &[u8], file: &str) -> Result<T, Message> {
    TomlFile::new(bytes, file)?.parse()
}

/// Kept after parsing, to find the line of a mistake that only shows later.
pub struct TomlFile {
    name: String,
    text: String,
}

impl TomlFile {
    pub fn new(bytes: &[u8], name: &str) -> Result<Self, Message> {
        let text = decode(bytes).ok_or_else(|| msg!("file-not-text", file = name))?;
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        // Text copied from a web page has these, and nobody could see the mistake.
        if text.contains(NO_BREAK_SPACE) && DeTable::parse(&text).is_err() {
            text = text.replace(NO_BREAK_SPACE, " ");
        }
        Ok(Self { name: name.to_owned(), text })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Message> {
        toml::from_str(&self.text).map_err(|error| {
            let line = self.line_at(error.span().map_or(0, |span| span.start));
            msg!("file-mistake", file = &self.name, line = line, cause = error.message())
        })
    }

    /// `key` is a path such as `item.3.id`. One that is not there blames the table that lacks it.
    pub fn blame(&self, key: &str, mistake: Message) -> Message {
        let root = DeTable::parse(&self.text).ok().map(|table| Spanned::new(0..0, DeValue::Table(table.into_inner())));
        let mut parts = key.split('.');
        let nested = std::iter::successors(root.as_ref(), |value| {
            let (value, part) = (value.get_ref(), parts.next()?);
            part.parse::<usize>().map_or_else(|_| value.get(part), |index| value.get(index))
        });
        mistake.at_line(&self.name, self.line_at(nested.last().map_or(0, |value| value.span().start)))
    }

    fn line_at(&self, offset: usize) -> usize {
        self.text.get(..offset).unwrap_or_default().matches('\n').count() + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_reads_alike() {
        let utf16 = |order: fn(u16) -> [u8; 2]| "\u{feff}ação".encode_utf16().flat_map(order).collect::<Vec<u8>>();
        let encodings = [
            "ação".into(),
            "\u{feff}ação".into(),
            b"a\xe7\xe3o".to_vec(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in encodings {
            assert_eq!(decode(&bytes).as_deref(), Some("ação"));
        }
        assert_eq!(decode(b"\x89PNG\0\0"), None);
    }
}
