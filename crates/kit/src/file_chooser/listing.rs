//! What the chooser shows of the disk.

use std::path::{Path, PathBuf};

use directories::UserDirs;

use super::error::FileChooserError;

pub struct Item {
    pub path: PathBuf,
    pub is_folder: bool,
    /// A folder's ends in a slash.
    pub label: String,
}

impl AsRef<str> for Item {
    fn as_ref(&self) -> &str {
        &self.label
    }
}

/// Folders first. Hidden ones are left out, and so are files with none of `endings`, if there are any.
pub fn items_in(folder: &Path, endings: &[impl AsRef<str>]) -> Result<Vec<Item>, FileChooserError> {
    let entries = folder.read_dir().map_err(|error| FileChooserError::UnreadableFolder { folder: folder.to_owned(), cause: error.to_string() })?;
    let item = |entry: std::fs::DirEntry| {
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_folder = path.is_dir();
        let is_wanted = is_folder || endings.is_empty() || endings.iter().any(|ending| ends_in(&path, ending.as_ref()));
        (is_wanted && !name.starts_with('.')).then(|| Item {
            path,
            is_folder,
            label: if is_folder { name + "/" } else { name },
        })
    };
    let mut items: Vec<Item> = entries.flatten().filter_map(item).collect();
    items.sort_by_cached_key(|item| (!item.is_folder, item.label.to_lowercase()));
    Ok(items)
}

/// To list at the top of a drive, where Up leads nowhere.
pub fn other_drives(folder: &Path, drives: Vec<PathBuf>) -> impl Iterator<Item = Item> {
    let others = drives.into_iter().filter(move |drive| folder.parent().is_none() && drive != folder);
    others.map(|path| Item { label: path.display().to_string(), is_folder: true, path })
}

pub fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending.trim_start_matches('.')))
}

/// Those that exist, each with the key of its caption. Home comes first.
pub fn shortcuts() -> Vec<(&'static str, PathBuf)> {
    let Some(user) = UserDirs::new() else { return Vec::new() };
    let or_usual = |known: Option<&Path>, usual| known.map_or_else(|| user.home_dir().join(usual), Path::to_owned);
    let all = [
        ("chooser-home", user.home_dir().to_owned()),
        ("chooser-desktop", or_usual(user.desktop_dir(), "Desktop")),
        ("chooser-pictures", or_usual(user.picture_dir(), "Pictures")),
        ("chooser-downloads", or_usual(user.download_dir(), "Downloads")),
    ];
    all.into_iter().filter(|(_, path)| path.is_dir()).collect()
}

/// A name in `folder`, or a whole path, perhaps with a `~` or in the quotes that a file manager copies it with.
pub fn resolve(folder: &Path, typed: &str) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches('"'));
    match (typed.strip_prefix("~"), UserDirs::new()) {
        (Ok(rest), Some(user)) => user.home_dir().join(rest),
        _ => folder.join(typed),
    }
}
