//! Lists the folders and files that the file chooser shows, and resolves the paths that are typed into it.

use std::path::{Path, PathBuf};

use directories::UserDirs;

use super::error::FileChooserError;

/// Describes one file or folder in the chooser's list.
pub struct ListedPath {
    pub path: PathBuf,
    pub is_folder: bool,
    /// The list shows this name. A folder's ends in a slash.
    pub label: String,
}

impl AsRef<str> for ListedPath {
    fn as_ref(&self) -> &str {
        &self.label
    }
}

/// Lists what is in `folder`, with the folders first. Hidden entries are left out, and so are files with none of
/// `extensions`, if any are given.
pub fn list_folder(folder: &Path, extensions: &[impl AsRef<str>]) -> Result<Vec<ListedPath>, FileChooserError> {
    let entries = folder
        .read_dir()
        .map_err(|error| FileChooserError::UnreadableFolder { folder: folder.to_owned(), cause: error.to_string() })?;
    let item = |entry: std::fs::DirEntry| {
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_folder = path.is_dir();
        let is_wanted = is_folder
            || extensions.is_empty()
            || extensions.iter().any(|extension| has_extension(&path, extension.as_ref()));
        (is_wanted && !name.starts_with('.')).then(|| ListedPath {
            path,
            is_folder,
            label: if is_folder { name + "/" } else { name },
        })
    };
    let mut items: Vec<ListedPath> = entries.flatten().filter_map(item).collect();
    items.sort_by_cached_key(|item| (!item.is_folder, item.label.to_lowercase()));
    Ok(items)
}

/// Lists the other drives if `folder` is the top of one, where Up leads nowhere.
pub fn other_drives(folder: &Path, drives: Vec<PathBuf>) -> impl Iterator<Item = ListedPath> {
    let others = drives.into_iter().filter(move |drive| folder.parent().is_none() && drive != folder);
    others.map(|path| ListedPath { label: path.display().to_string(), is_folder: true, path })
}

/// Compares the extension in any letter case. `extension` may begin with a dot.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension.trim_start_matches('.')))
}

/// Lists those of the user's usual folders that exist, each with the message key of its caption. Home comes first.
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

/// Turns typed text into a path. It may be a name in `folder` or a whole path, perhaps with a `~` or in the quotes that
/// a file manager copies it with.
pub fn resolve_typed_path(folder: &Path, typed: &str) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches('"'));
    match (typed.strip_prefix("~"), UserDirs::new()) {
        (Ok(rest), Some(user)) => user.home_dir().join(rest),
        _ => folder.join(typed),
    }
}
