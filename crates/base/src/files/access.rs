//! Keeps the user's files private, and tells when a file has been replaced.

use std::{
    fs::{self, DirBuilder, File, Metadata, OpenOptions},
    io,
    path::Path,
    time::SystemTime,
};

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

/// Identifies one version of a file without reading it. It differs whenever the file has been written or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    length: u64,
    modified: Option<SystemTime>,
    /// Sync programs keep a file's time of change, so the stamp also holds what they cannot set.
    identity: FileIdentity,
}

impl FileStamp {
    /// Returns the file's present stamp, or `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        Some(Self { length: metadata.len(), modified: metadata.modified().ok(), identity: identity(&metadata) })
    }
}

/// Makes the folder, and any that are missing above it, for the user alone.
pub fn create_folders(path: &Path) -> io::Result<()> {
    private_folder_builder().recursive(true).create(path)
}

/// Makes a file for the user alone. It empties a file that is there already.
pub fn create_file(path: &Path) -> io::Result<File> {
    private_file_options().write(true).create(true).truncate(true).open(path)
}

/// Opens a file that is only there to be locked, and makes it if need be.
pub fn open_lock_file(path: &Path) -> io::Result<File> {
    private_file_options().write(true).create(true).truncate(false).open(path)
}

#[cfg(unix)]
mod unix {
    use std::{
        fs::Permissions,
        os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt},
        path::PathBuf,
    };

    use rustix::process::geteuid;

    use super::*;

    const GROUP_AND_OTHERS: u32 = 0o077;

    /// Holds the inode, and the time of its last change in seconds and nanoseconds.
    pub(super) type FileIdentity = (u64, i64, i64);

    pub(super) fn identity(metadata: &Metadata) -> FileIdentity {
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
    }

    /// Returns a builder of folders that only the user may open.
    pub fn private_folder_builder() -> DirBuilder {
        let mut builder = DirBuilder::new();
        builder.mode(0o700);
        builder
    }

    /// Returns options under which a new file is for the user alone.
    pub fn private_file_options() -> OpenOptions {
        let mut options = OpenOptions::new();
        options.mode(0o600);
        options
    }

    /// Returns whether `path` is the user's own file or folder, under its only name, and open to other users.
    pub fn is_exposed(path: &Path) -> bool {
        fs::symlink_metadata(path).is_ok_and(|found| {
            let is_no_link = found.is_dir() || found.is_file() && found.nlink() == 1;
            is_no_link && found.uid() == geteuid().as_raw() && found.mode() & GROUP_AND_OTHERS != 0
        })
    }

    /// Takes away other users' access to `path`. It leaves links, and what belongs to other users, as they are.
    pub fn close_to_others(path: &Path) {
        if is_exposed(path)
            && let Ok(found) = fs::symlink_metadata(path)
        {
            let _ = fs::set_permissions(path, Permissions::from_mode(found.mode() & !GROUP_AND_OTHERS));
        }
    }

    /// Returns a private folder that all the user's processes agree on. Cron jobs have no `XDG_RUNTIME_DIR` or
    /// `TMPDIR`.
    pub fn runtime_folder() -> Option<PathBuf> {
        let user = geteuid().as_raw();
        let folder = PathBuf::from(format!("/tmp/pufferpet-{user}"));
        let _ = private_folder_builder().create(&folder);
        // Another user could have taken the name first.
        let found = fs::symlink_metadata(&folder).ok()?;
        (found.is_dir() && found.uid() == user && found.mode() & GROUP_AND_OTHERS == 0).then_some(folder)
    }
}

/// On Windows the user's profile is private as a whole, and a named pipe outlives its folder.
#[cfg(not(unix))]
mod elsewhere {
    use super::*;

    pub(super) type FileIdentity = Option<SystemTime>;

    pub(super) fn identity(metadata: &Metadata) -> FileIdentity {
        metadata.created().ok()
    }

    pub fn private_folder_builder() -> DirBuilder {
        DirBuilder::new()
    }

    pub fn private_file_options() -> OpenOptions {
        OpenOptions::new()
    }

    pub fn is_exposed(_: &Path) -> bool {
        false
    }

    pub fn close_to_others(_: &Path) {}

    pub fn runtime_folder() -> Option<std::path::PathBuf> {
        None
    }
}
