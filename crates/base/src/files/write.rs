//! Writes files so that a crash leaves the old content or the new, and sets damaged ones aside.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use chrono::NaiveDateTime;

use super::{FileError, access};

/// File names hold a time in this format. It has no colons, which Windows forbids.
pub const FILE_NAME_TIME_FORMAT: &str = "%Y-%m-%d-%H%M%S";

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
        // A draft that a crash has left would keep its old mode.
        let _ = fs::remove_file(&draft);
        access::create_folders(folder)?;
        let mut file = access::create_file(&draft)?;
        file.write_all(bytes)?;
        if path.is_symlink()
            && let Ok(old) = fs::metadata(&target)
        {
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()?;
        fs::rename(&draft, &target)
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
    fs::rename(path, &aside).map_err(|error| FileError::unwritable(path.display(), error))?;
    Ok(aside)
}
