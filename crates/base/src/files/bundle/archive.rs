//! Lists and reads a zip, without trusting what it says of itself.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
    sync::Arc,
};

use zip::{
    SUPPORTED_COMPRESSION_METHODS, ZipReadOptions,
    read::{Config, OwnedZipFileEntry},
    unstable::read::ZipIterable,
};

use super::{FileLocation, ListedEntry, MOST_ENTRIES, names::RawName, too_many, unreadable};
use crate::{locale::Message, msg};

/// A zip's index may have this many bytes. Names and comments are held in memory, and each may be 64 KB long.
const MAX_INDEX_BYTES: u64 = 16 << 20;
const UTF8_FLAG: u16 = 1 << 11;
/// Files of the formats rar, 7z, gzip and xz begin with these bytes.
const OTHER_ARCHIVE_SIGNATURES: [&[u8]; 4] = [b"Rar!\x1a\x07", b"7z\xbc\xaf\x27\x1c", b"\x1f\x8b", b"\xfd7zXZ\0"];

/// Lists a zip's entries. It refuses links, passwords, unknown compression and an index that is too large.
pub fn list(path: &Path) -> Result<Vec<ListedEntry>, Message> {
    let mut start = Vec::new();
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    (&file).take(6).read_to_end(&mut start).map_err(|error| unreadable(path, error))?;
    if OTHER_ARCHIVE_SIGNATURES.iter().any(|signature| start.starts_with(signature)) {
        return Err(msg!("bundle-unpack-first", file = path.display()));
    }
    if !start.starts_with(b"PK") {
        // Whoever is sent a file with an ending of ours does not know that it is a zip.
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        return Err(match ending.strip_prefix("puffer") {
            Some(_) => msg!("bundle-not-ours", file = path.display()),
            None => msg!("bundle-not-zip", file = path.display()),
        });
    }

    let damaged = |error| msg!("bundle-damaged", file = path.display(), cause = error);
    // `ZipArchive` would load every entry before they could be counted.
    let mut zip = ZipIterable::try_new(BufReader::with_capacity(512, file), Config::default())
        .map_err(|_| msg!("bundle-no-index", file = path.display()))?;
    if zip.len() > MOST_ENTRIES {
        return Err(too_many(path));
    }
    let mut entries = Vec::new();
    let mut index_start = None;
    for entry in zip.files().map_err(damaged)? {
        let entry = OwnedZipFileEntry::from(entry.map_err(damaged)?);
        let at = entry.central_header_start();
        if at - *index_start.get_or_insert(at) > MAX_INDEX_BYTES {
            return Err(msg!("bundle-long-names", file = path.display(), limit = MAX_INDEX_BYTES >> 20));
        }
        if entry.is_symlink() {
            let name = String::from_utf8_lossy(entry.name_raw());
            return Err(msg!("bundle-link", file = path.display(), entry = name));
        }
        if entry.encrypted() || !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
            return Err(msg!("bundle-unpack-first", file = path.display()));
        }
        let name = RawName { bytes: entry.name_raw().to_vec(), is_utf8: entry.flags().as_u16() & UTF8_FLAG != 0 };
        // A Shift-JIS letter may end in the byte of a backslash, but then the file has contents.
        let is_folder = name.bytes.ends_with(b"/") || name.bytes.ends_with(b"\\") && entry.size() == 0;
        entries.push(ListedEntry {
            name,
            size: entry.size(),
            location: (!is_folder).then(|| FileLocation::Zipped(Arc::new(entry))),
        });
    }
    Ok(entries)
}

/// Unpacks one entry. It opens the zip anew, so that threads read side by side. Stops at `length` bytes, and never
/// unpacks more than the entry declares.
pub fn read(path: &Path, entry: &OwnedZipFileEntry, length: u64) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let expected = entry.size().min(length);
    let mut bytes = Vec::with_capacity(expected as usize);
    let reader = entry.as_ref().with_reader(&mut file, ZipReadOptions::new())?;
    reader.take(length.min(entry.size() + 1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == expected { Ok(bytes) } else { Err(io::ErrorKind::InvalidData.into()) }
}
