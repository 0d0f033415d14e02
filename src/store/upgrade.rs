//! Migrates, once, a home that version 0.1 wrote.

use std::{
    fs,
    path::{Path, PathBuf},
};

use base::files::{
    access,
    text_file::{MAX_SMALL_FILE_BYTES, decode, read_bytes},
    write::write_atomically_unlocked,
};
use encoding_rs::{Encoding, WINDOWS_1252};

use super::{
    Paths, StoreError,
    permissions::{self, ScanDepth},
};
use crate::games;

/// If a file of this name exists, the home needs no migration.
const MARKER_FILE: &str = ".pufferpet-upgraded";

/// Converts the files that are not UTF-8, and otherwise writes nothing, so a command that only reads may call it. It
/// needs no lock: each step replaces a file whole, and gives the same result when it is repeated.
pub fn upgrade(paths: &Paths) -> Result<(), StoreError> {
    if paths.data().join(MARKER_FILE).exists() || !paths.folders().any(Path::exists) {
        return Ok(());
    }
    let mut files = vec![paths.settings()];
    let of_games = games::all().flat_map(|game| game.data_files()).map(|file| paths.data().join(file.name));
    for folder in [paths.themes(), paths.packs()].into_iter().chain(of_games) {
        let within = entries(&folder).flat_map(|entry| entries(&entry).chain([entry]));
        files.extend(within.filter(|file| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))));
    }
    // One file that cannot be converted does not hold up the others.
    let converted: Vec<_> = files.iter().map(|file| convert_to_utf8(paths, file)).collect();
    converted.into_iter().collect()
}

/// Makes every file private, and marks the home as migrated unless a file is still to be converted.
pub fn finish(paths: &Paths) {
    if !paths.data().join(MARKER_FILE).exists() {
        permissions::make_existing_private(paths, ScanDepth::Everything);
        if upgrade(paths).is_ok() {
            mark_as_current(paths);
        }
    }
}

/// Marks the home as needing no migration. A home that this version has begun is never migrated, so no file that is put
/// there later has its encoding guessed.
pub fn mark_as_current(paths: &Paths) {
    let _ = access::create_folders(paths.data()).and_then(|()| access::create_file(&paths.data().join(MARKER_FILE)));
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn convert_to_utf8(paths: &Paths, file: &Path) -> Result<(), StoreError> {
    // Version 0.1 could not open a file that is unreadable or too large either.
    let Ok(Some(bytes)) = read_bytes(file, MAX_SMALL_FILE_BYTES) else { return Ok(()) };
    let text = decode_as_version_0_1(&bytes);
    if decode(&bytes, "").is_ok() || text.contains('\0') {
        return Ok(());
    }
    let name = paths.folders().find_map(|folder| file.strip_prefix(folder).ok()).unwrap_or(file);
    write_atomically_unlocked(&paths.originals().join(name), &bytes)?;
    Ok(write_atomically_unlocked(file, text.as_bytes())?)
}

/// Decodes a file as version 0.1 did, which fell back on Windows-1252. A line that is valid UTF-8 stays as it is, so
/// that one stray byte does not garble the accents of a whole file.
fn decode_as_version_0_1(bytes: &[u8]) -> String {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return marked.decode(bytes).0.into_owned();
    }
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    lines.map(|line| str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode(line).0, Into::into)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_lines_that_are_not_utf8_are_read_as_windows_1252() {
        assert_eq!(decode_as_version_0_1(b"Reuni\xc3\xa3o\r\nSof\xe1 \x80\n"), "Reunião\r\nSofá €\n");
    }
}
