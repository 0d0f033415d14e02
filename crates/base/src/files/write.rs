//! Writes files so that a crash leaves the old content or the new, and sets damaged ones aside.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use chrono::NaiveDateTime;

use super::{FileError, access};

/// File names hold a time in this format. It has no colons, which Windows forbids.
pub const FILE_NAME_TIME_FORMAT: &str = "%Y-%m-%d-%H%M%S";

/// Windows gives these errors for a file that another program has open: access denied, a sharing violation and a lock
/// violation.
const HELD_OPEN_CODES: [i32; 3] = [5, 32, 33];
/// A file that is held open is tried again after each of these many milliseconds, which make two seconds.
const RETRY_PAUSES: [u64; 9] = [10, 20, 40, 80, 150, 300, 400, 500, 500];

/// Works like `fs::rename`, but waits briefly for a virus scanner or an indexer that has either file open. On Windows
/// that makes a rename fail.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while(is_held_open, thread::sleep, || fs::rename(from, to))
}

fn is_held_open(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_OPEN_CODES.contains(&code))
}

fn retry_while<T>(
    may_pass: impl Fn(&io::Error) -> bool,
    mut sleep: impl FnMut(Duration),
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for pause in RETRY_PAUSES {
        match attempt() {
            Err(error) if may_pass(&error) => sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Leaves the old content or the new at `path`, whenever the power fails. The caller holds the instance lock.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    // One fixed name, so that crashes leave one stray file at most.
    write_and_rename(path, bytes, ".pufferpet-draft")
}

/// Works like `write_atomically`, for a file of ours that the instance lock does not cover.
pub fn write_atomically_unlocked(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_and_rename(path, bytes, &format!(".pufferpet-draft-{}", std::process::id()))
}

/// Writes a temporary file called `draft` beside `path`, and then renames it to `path`.
fn write_and_rename(path: &Path, bytes: &[u8], draft: &str) -> Result<(), FileError> {
    // A file that is a link into someone's dotfiles stays one, and keeps the mode that they gave it.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().unwrap_or(Path::new("."));
    let draft = folder.join(draft);
    let write = || -> io::Result<()> {
        access::create_folders(folder)?;
        let mut file = retry_while(is_held_open, thread::sleep, || {
            // A draft that a crash has left would keep its old mode.
            let _ = fs::remove_file(&draft);
            access::create_file(&draft)
        })?;
        file.write_all(bytes)?;
        if path.is_symlink()
            && let Ok(old) = fs::metadata(&target)
        {
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()?;
        rename(&draft, &target)
    };
    write().map_err(|error| {
        let _ = fs::remove_file(&draft);
        FileError::unwritable(path.display(), error)
    })?;
    // Makes the rename itself last. Windows cannot open a folder, and does not need to.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Returns an unused path beside `path`, such as `save.json.damaged-DATE` for the `reason` "damaged".
pub fn unused_path_beside(path: &Path, reason: &str, now: NaiveDateTime) -> PathBuf {
    let mut name = path.with_added_extension(format!("{reason}-{}", now.format(FILE_NAME_TIME_FORMAT)));
    while name.exists() {
        name.add_extension("again");
    }
    name
}

/// Renames a damaged file to a name that nothing else has, and returns that.
pub fn set_aside(path: &Path, now: NaiveDateTime) -> Result<PathBuf, FileError> {
    let aside = unused_path_beside(path, "damaged", now);
    rename(path, &aside).map_err(|error| FileError::unwritable(path.display(), error))?;
    Ok(aside)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns whether it succeeded, and how many milliseconds it waited.
    fn after_failing(times: usize, kind: io::ErrorKind) -> (bool, u128) {
        let mut waited = Duration::ZERO;
        let mut failures = std::iter::repeat_n(kind, times);
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::ResourceBusy;
        let attempt = || failures.next().map_or(Ok(()), |kind| Err(kind.into()));
        let outcome = retry_while(is_busy, |pause| waited += pause, attempt);
        (outcome.is_ok(), waited.as_millis())
    }

    #[test]
    fn only_a_busy_file_is_waited_for_and_not_for_long() {
        assert_eq!(after_failing(2, io::ErrorKind::ResourceBusy), (true, 30));
        assert_eq!(after_failing(99, io::ErrorKind::ResourceBusy), (false, 2000));
        assert_eq!(after_failing(1, io::ErrorKind::StorageFull), (false, 0));
    }
}
