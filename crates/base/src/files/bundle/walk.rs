//! Lists a folder at every depth.

use std::{fs, path::Path};

use super::{BundleError, FileLocation, ListedEntry, MAX_ENTRIES, is_junk, names::RawName, too_many, unreadable};

/// Lists the files under `root`, without junk. It refuses a link that leads outside `root`.
pub fn list(root: &Path) -> Result<Vec<ListedEntry>, BundleError> {
    let real_root = root.canonicalize().map_err(|error| unreadable(root, error))?;
    let mut entries = Vec::new();
    let mut waiting = vec![(root.to_owned(), Vec::new())];
    let mut seen = 0;
    while let Some((folder, prefix)) = waiting.pop() {
        for found in fs::read_dir(&folder).map_err(|error| unreadable(&folder, error))? {
            let found = found.map_err(|error| unreadable(&folder, error))?;
            seen += 1;
            if seen > MAX_ENTRIES {
                return Err(too_many(root));
            }
            if is_junk(&found.file_name().to_string_lossy()) {
                continue;
            }
            let path = found.path();
            let bytes = [&prefix, found.file_name().as_encoded_bytes()].concat();
            let is_link = found.file_type().is_ok_and(|kind| kind.is_symlink());
            if is_link && !path.canonicalize().is_ok_and(|target| target.starts_with(&real_root)) {
                return Err(BundleError::Link {
                    file: root.to_owned(),
                    entry: String::from_utf8_lossy(&bytes).into_owned(),
                });
            }
            let metadata = fs::metadata(&path).map_err(|error| unreadable(&path, error))?;
            // A linked folder is listed under its own name, and following it might go round in circles.
            if metadata.is_dir() && !is_link {
                waiting.push((path, [&bytes[..], b"/"].concat()));
            } else if metadata.is_file() {
                let name = RawName { is_utf8: str::from_utf8(&bytes).is_ok(), bytes };
                entries.push(ListedEntry { name, size: metadata.len(), location: Some(FileLocation::OnDisk(path)) });
            }
        }
    }
    Ok(entries)
}
