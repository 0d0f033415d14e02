//! Reads and widens the permissions of a tree of files.

use std::{
    fs::{self},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
};

pub fn mode(path: &Path) -> u32 {
    fs::symlink_metadata(path).unwrap().permissions().mode() & 0o777
}

/// Lists everything in the tree that is neither a link, a folder of mode 700 nor a file of mode 600.
pub fn non_private_paths(path: &Path) -> Vec<PathBuf> {
    if path.is_symlink() {
        return Vec::new();
    }
    let within = fs::read_dir(path).into_iter().flatten().flat_map(|entry| non_private_paths(&entry.unwrap().path()));
    let is_closed = mode(path) == if path.is_dir() { 0o700 } else { 0o600 };
    within.chain((!is_closed).then(|| path.to_owned())).collect()
}

pub fn open_to_all(path: &Path) {
    assert!(Command::new("chmod").args(["-R", "a+rX,u+w"]).arg(path).status().unwrap().success());
}
