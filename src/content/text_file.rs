//! Reads text as people's editors really save it.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use serde::de::DeserializeOwned;

use crate::locale::{Message, msg};

/// For settings, themes and pack manifests.
pub const SMALL_FILE: u64 = 1 << 20;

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
    let text = decode(bytes).ok_or_else(|| msg!("file-not-text", file = file))?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    toml::from_str(&text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        msg!("file-mistake", file = file, line = before.matches('\n').count() + 1, cause = error.message())
    })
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
