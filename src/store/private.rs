//! Keeps the user's files from other users of the computer: folders have mode 700, and files 600.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use super::Paths;
use crate::platform::files::{close_to_others, is_exposed, private_file_options, private_folder_builder};

/// All that we make in the data folder and the settings' folder begins with one of these.
const OUR_NAMES: [&str; 15] = [
    "save.json",
    "adventure.json",
    "settings.toml",
    "backups",
    "gifts",
    "pets",
    "rooms",
    "themes",
    "originals",
    "crash.log",
    "pufferpet.lock",
    "pufferpet.sock",
    ".crash-untold",
    ".pufferpet-",
    ".importing-",
];

/// Makes the folder, and any that are missing above it.
pub fn create_folders(path: &Path) -> io::Result<()> {
    private_folder_builder().recursive(true).create(path)
}

/// Empties a file that is there already.
pub fn create_file(path: &Path) -> io::Result<File> {
    private_file_options().write(true).create(true).truncate(true).open(path)
}

/// Opens a file that is only there to be locked, and makes it if need be.
pub fn open_lock_file(path: &Path) -> io::Result<File> {
    private_file_options().write(true).create(true).truncate(false).open(path)
}

fn is_our_name(name: &str) -> bool {
    OUR_NAMES.iter().any(|ours| {
        let Some(rest) = name.strip_prefix(ours) else { return false };
        rest.is_empty() || ours.ends_with('-') || [".damaged-", ".other-"].iter().any(|it| rest.starts_with(it))
    })
}

/// How far `close_existing` goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// A folder that is closed already is not looked into, which keeps this cheap enough for every start.
    ExposedFolders,
    /// For a home that an older version made.
    Everything,
}

/// Closes what is there already. It follows no link, and leaves alone whatever has a name that is not one of ours.
pub fn close_existing(paths: &Paths, depth: Depth) {
    for folder in paths.folders() {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let (ours, others): (Vec<_>, Vec<_>) =
            entries.partition(|entry| entry.file_name().to_str().is_some_and(is_our_name));
        // `PUFFERPET_HOME` may name a folder with other uses. A stray file in a home that we made is not such a use.
        let is_mostly_ours = depth == Depth::Everything && ours.len() > others.len();
        if !paths.is_chosen_by_user() || others.is_empty() || is_mostly_ours {
            close_to_others(folder);
        }
        ours.iter().for_each(|entry| close_tree(&entry.path(), depth));
    }
}

fn close_tree(path: &Path, depth: Depth) {
    if depth == Depth::ExposedFolders && !is_exposed(path) {
        return;
    }
    if fs::symlink_metadata(path).is_ok_and(|found| found.is_dir()) {
        fs::read_dir(path).into_iter().flatten().flatten().for_each(|entry| close_tree(&entry.path(), depth));
    }
    // The folder comes last, so that work cut short is taken up again at the next start.
    close_to_others(path);
}
