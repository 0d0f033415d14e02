//! A folder or a zip that someone else made. It is only ever read, and nothing in it leads outside it.

mod archive;
mod names;
#[cfg(test)]
mod tests;
mod walk;

use std::{
    collections::{BTreeMap, HashMap},
    fmt, fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use zip::read::OwnedZipFileEntry;

use self::names::RawName;
pub use self::names::{composed, folded, is_junk, tidy};
use super::{folder::read_start, text_file::read_bytes};
use crate::{locale::Message, msg};

pub const LARGEST_UNPACKED: u64 = 512 << 20;
pub const MOST_ENTRIES: usize = 20_000;

#[derive(Clone)]
pub struct Bundle {
    path: PathBuf,
    files: Vec<String>,
    /// In the order of `files`.
    places: Vec<Place>,
    by_folded_name: HashMap<String, usize>,
}

#[derive(Clone)]
enum Place {
    OnDisk(PathBuf),
    Zipped(Arc<OwnedZipFileEntry>),
}

/// Something listed, before its name is known to be safe.
struct Entry {
    name: RawName,
    size: u64,
    /// `None` for a folder.
    place: Option<Place>,
}

impl Bundle {
    pub fn open(path: &Path) -> Result<Self, Message> {
        let kind = fs::metadata(path).map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => msg!("file-missing", file = path.display()),
            _ => unreadable(path, error),
        })?;
        let entries = match (kind.is_dir(), kind.is_file()) {
            (true, _) => walk::list(path)?,
            (_, true) => archive::list(path)?,
            // Opening a pipe would wait for ever.
            _ => return Err(msg!("bundle-not-zip", file = path.display())),
        };
        Self::of(path, entries)
    }

    fn of(path: &Path, entries: Vec<Entry>) -> Result<Self, Message> {
        if entries.iter().fold(0, |sum, entry| entry.size.saturating_add(sum)) > LARGEST_UNPACKED {
            return Err(msg!("bundle-too-big", file = path.display(), limit = LARGEST_UNPACKED >> 20));
        }
        let names = names::decode(&entries.iter().map(|entry| &entry.name).collect::<Vec<_>>());
        let mut sorted = BTreeMap::new();
        for (name, entry) in names.into_iter().zip(entries) {
            let name = match tidy(&name) {
                Some(name) => name,
                // Some archivers list the root.
                None if name == "/" => continue,
                None => return Err(outside(path, &name)),
            };
            if let Some(place) = entry.place.filter(|_| !name.is_empty() && !name.split('/').any(is_junk)) {
                sorted.insert(name, place);
            }
        }
        Ok(Self::of_sorted(path, sorted))
    }

    fn of_sorted(path: &Path, sorted: impl IntoIterator<Item = (String, Place)>) -> Self {
        let (files, places): (Vec<String>, _) = sorted.into_iter().unzip();
        let by_folded_name = files.iter().enumerate().map(|(index, file)| (folded(file), index)).collect();
        Self { path: path.to_owned(), files, places, by_folded_name }
    }

    /// One loose file, as if it were alone in its folder.
    pub fn of_file(path: &Path) -> Self {
        let name = tidy(&path.file_name().unwrap_or_default().to_string_lossy()).unwrap_or_default();
        Self::of_sorted(path.parent().unwrap_or(path), [(name, Place::OnDisk(path.to_owned()))])
    }

    pub fn keeping(&self, is_wanted: impl Fn(&str) -> bool) -> Self {
        let all = self.files.iter().cloned().zip(self.places.iter().cloned());
        Self::of_sorted(&self.path, all.filter(|(file, _)| is_wanted(file)))
    }

    /// What the folder or zip itself is called, without an ending.
    pub fn name(&self) -> String {
        let path = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        let raw = RawName { bytes: name.unwrap_or_default().as_encoded_bytes().to_vec(), is_utf8: false };
        composed(&names::decode(&[&raw]).concat())
    }

    /// Sorted, with `/` between folders.
    pub fn files(&self) -> &[String] {
        &self.files
    }

    /// In any letter case, composed or not, and with either kind of slash.
    pub fn find(&self, file: &str) -> Option<&str> {
        self.index_of(file).map(|index| self.files[index].as_str())
    }

    fn index_of(&self, file: &str) -> Option<usize> {
        let file = tidy(file)?;
        self.files.binary_search(&file).ok().or_else(|| self.by_folded_name.get(&folded(&file)).copied())
    }

    /// `None` if there is no such file. A path that leads outside is an error.
    pub fn read(&self, file: &str, limit: u64) -> Result<Option<Vec<u8>>, Message> {
        tidy(file).ok_or_else(|| outside(&self.path, file))?;
        self.check_length(file, limit)?;
        match self.index_of(file).map(|index| &self.places[index]) {
            None => Ok(None),
            Some(Place::OnDisk(path)) => read_bytes(path, limit),
            Some(Place::Zipped(entry)) => archive::read(&self.path, entry, u64::MAX)
                .map(Some)
                .map_err(|error| msg!("file-unreadable", file = self.name_of(file), cause = error)),
        }
    }

    /// Refuses a file of over `limit` bytes without reading it.
    pub fn check_length(&self, file: &str, limit: u64) -> Result<(), Message> {
        let length = self.index_of(file).map_or(0, |index| match &self.places[index] {
            Place::OnDisk(path) => path.metadata().map_or(0, |about| about.len()),
            Place::Zipped(entry) => entry.size(),
        });
        if length > limit { Err(msg!("file-too-big", file = self.name_of(file), limit = limit >> 20)) } else { Ok(()) }
    }

    /// The first `length` bytes of `file`, or all of a shorter one. `None` if it is missing or cannot be read.
    pub fn start_of(&self, file: &str, length: u64) -> Option<Vec<u8>> {
        match &self.places[self.index_of(file)?] {
            Place::OnDisk(path) => read_start(path, length),
            Place::Zipped(entry) => archive::read(&self.path, entry, length).ok(),
        }
    }

    /// The file on disk that reading `file` opens, which may be the zip.
    pub fn source_of(&self, file: &str) -> Option<&Path> {
        match &self.places[self.index_of(file)?] {
            Place::OnDisk(path) => Some(path),
            Place::Zipped(_) => Some(&self.path),
        }
    }

    pub fn is_folder(&self) -> bool {
        self.path.is_dir()
    }

    /// For messages.
    pub fn name_of(&self, file: &str) -> String {
        self.path.join(self.find(file).unwrap_or(file)).display().to_string()
    }
}

impl fmt::Debug for Bundle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(formatter)
    }
}

impl PartialEq for Bundle {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, &self.files) == (&other.path, &other.files)
    }
}

impl Eq for Bundle {}

fn unreadable(path: &Path, cause: impl fmt::Display) -> Message {
    msg!("file-unreadable", file = path.display(), cause = cause)
}

fn outside(path: &Path, entry: &str) -> Message {
    msg!("bundle-outside", file = path.display(), entry = entry)
}

fn too_many(path: &Path) -> Message {
    msg!("bundle-too-many", file = path.display(), limit = MOST_ENTRIES)
}
