//! Reads files up to a limit, and decodes them as text. Their encoding is never guessed.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use encoding_rs::{DecoderResult, Encoding, UTF_8};
use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{locale::Message, msg};

/// Settings, themes, pack manifests, levels and scripts may have this many bytes.
pub const SMALL_FILE: u64 = 1 << 20;
const NO_BREAK_SPACE: char = '\u{a0}';

/// Reads a whole file, or returns `None` if it is missing. A file of over `limit` bytes is an error, and is not read
/// on.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, Message> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > limit => Err(msg!("file-too-big", file = path.display(), limit = limit >> 20)),
        Ok(_) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(msg!("file-unreadable", file = path.display(), cause = error)),
    }
}

/// Reads the first `length` bytes of a file, or returns `None` if it cannot be read.
pub(super) fn read_start(path: &Path, length: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(length).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// Reads UTF-8, or what a byte-order mark says. The error names `file`, and the line of a malformed byte.
pub fn decode(bytes: &[u8], file: &str) -> Result<String, Message> {
    decode_as(UTF_8, bytes, file)
}

/// Works like `decode`, for a file that declares its `encoding`. A byte-order mark still wins.
pub fn decode_as(encoding: &'static Encoding, bytes: &[u8], file: &str) -> Result<String, Message> {
    let mut decoder = encoding.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    // Saving a picture or a program as UTF-8 would help nobody, so those get a message of their own.
    if text.contains('\0') || decoder.encoding().is_ascii_compatible() && bytes.contains(&0) {
        return Err(msg!("file-not-text", file = file));
    }
    if result != DecoderResult::InputEmpty {
        let line = 1 + text.matches(['\n', '\r']).count() - text.matches("\r\n").count();
        return Err(msg!("file-malformed", encoding = decoder.encoding().name()).at_line(file, line));
    }
    text.shrink_to_fit();
    Ok(text)
}

/// Decodes and parses a TOML file. A mistake is reported with `file` and its line.
pub fn parse_toml<T: DeserializeOwned>(bytes: &[u8], file: &str) -> Result<T, Message> {
    TomlFile::new(bytes, file)?.parse()
}

/// Keeps the text of a TOML file after parsing, to find the line of a mistake that only shows later.
pub struct TomlFile {
    name: String,
    text: String,
}

impl TomlFile {
    pub fn new(bytes: &[u8], name: &str) -> Result<Self, Message> {
        let mut text = decode(bytes, name)?.replace("\r\n", "\n").replace('\r', "\n");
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

    /// Adds the file and the line of `key` to `mistake`. The key is a path such as `item.3.id`. If it is missing, the
    /// line is that of the table that lacks it.
    pub fn blame(&self, key: &str, mistake: Message) -> Message {
        self.blame_all(vec![(key.to_owned(), mistake)]).swap_remove(0)
    }

    /// Does what `blame` does for many mistakes, and parses the text only once.
    pub fn blame_all(&self, mistakes: Vec<(String, Message)>) -> Vec<Message> {
        if mistakes.is_empty() {
            return Vec::new();
        }
        let root = DeTable::parse(&self.text).ok().map(|table| Spanned::new(0..0, DeValue::Table(table.into_inner())));
        let blame = |(key, mistake): (String, Message)| {
            let mut parts = key.split('.');
            let nested = std::iter::successors(root.as_ref(), |value| {
                let value = value.get_ref();
                let part = parts.next()?;
                part.parse::<usize>().map_or_else(|_| value.get(part), |index| value.get(index))
            });
            mistake.at_line(&self.name, self.line_at(nested.last().map_or(0, |value| value.span().start)))
        };
        mistakes.into_iter().map(blame).collect()
    }

    /// Returns the number of the line that holds the byte at `offset`, counted from 1.
    fn line_at(&self, offset: usize) -> usize {
        self.text.get(..offset).unwrap_or_default().matches('\n').count() + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn utf8_and_whatever_a_byte_order_mark_says_read_alike() {
        let marked = "\u{feff}ação";
        for bytes in ["ação".into(), marked.into(), utf16(marked, u16::to_le_bytes), utf16(marked, u16::to_be_bytes)]
        {
            assert_eq!(decode(&bytes, "list").as_deref(), Ok("ação"));
        }
    }

    #[test]
    fn a_malformed_byte_is_refused_with_its_line() {
        let malformed = |encoding, line| Err(msg!("file-malformed", encoding = encoding).at_line("list", line));
        assert_eq!(decode(b"a\xe7\xe3o", "list"), malformed("UTF-8", 1));
        assert_eq!(decode(b"\xef\xbf\xbd\r\ntwo\rthree\nf\xf6ur\n", "list"), malformed("UTF-8", 4));
        assert_eq!(decode(b"one\ncut off: \xc3", "list"), malformed("UTF-8", 2));
        assert_eq!(decode(b"\xff\xfea\0\n\0\x00\xd8b\0", "list"), malformed("UTF-16LE", 2));
    }

    #[test]
    fn a_file_that_holds_a_nul_is_not_text() {
        for bytes in [b"\x89PNG\0\0".to_vec(), b"a\0b".to_vec(), utf16("\u{feff}a\0", u16::to_le_bytes)] {
            assert_eq!(decode(&bytes, "list"), Err(msg!("file-not-text", file = "list")));
        }
    }
}
