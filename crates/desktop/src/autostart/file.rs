//! Reads and writes a login entry that is a file.

use std::{
    fs::{self, Permissions},
    io::{self, Write},
    os::unix::fs::PermissionsExt,
    path::Path,
};

use directories::BaseDirs;

pub fn user_folders() -> io::Result<BaseDirs> {
    BaseDirs::new().ok_or_else(|| io::Error::other("the home folder is unknown"))
}

/// Reads the entry's text, or returns `None` if there is no such file.
pub fn read(path: &Path) -> io::Result<Option<String>> {
    unless_missing(fs::read(path)).map(|bytes| bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// Replaces the file in one step, so that a login never finds half an entry. One that is right already stays.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    // launchd refuses an agent that others may write to.
    let mut draft = tempfile::Builder::new().permissions(Permissions::from_mode(0o644)).tempfile_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

pub fn remove(path: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(path)).map(drop)
}

/// Turns the error of a missing file into `None`.
fn unless_missing<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}
