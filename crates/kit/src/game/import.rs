//! Lets a game tell `import` and `check` about the kinds of file that it takes.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use base::{
    files::{bundle::Bundle, folder::ContentFolder},
    locale::Message,
    terminal::{print, warn},
};

use super::{
    console::{CommandError, Console},
    services::Services,
};

/// A file of more bytes than this is refused, and not installed.
const MAX_COPIED_FILE_BYTES: u64 = 64 << 20;
/// Files whose names begin with one of these are installed too, for their author's sake.
const NOTICE_PREFIXES: [&str; 5] = ["readme", "license", "licence", "copying", "credits"];

/// Recognises a game's own content, such as levels, among the files that the user imports.
pub trait Importer: Sync {
    /// Lists the names of the files that, given alone, stand for their folder.
    fn main_files(&self) -> &'static [&'static str];

    /// Lists the endings of the game's own archives, for the file dialog.
    fn archive_endings(&self) -> &'static [&'static str] {
        &[]
    }

    /// Finds the game's things in a folder or an archive, without reading them.
    fn find(&self, bundle: &Arc<Bundle>) -> Vec<Box<dyn Importable>>;

    /// Runs `check` if `argument` means one of the game's things by itself, such as a level by its id.
    fn check_named(&self, _argument: &Path, _console: &Console) -> Option<Result<(), CommandError>> {
        None
    }
}

/// Stands for one piece of content that has been found in a bundle, and may be installed.
pub trait Importable: Send + Sync {
    fn name(&self) -> &str;

    /// Gives the path, within the bundle, of the file by which it was recognised.
    fn found_by(&self) -> &str;

    /// Returns whether everything in the folder of that file belongs to it, so that none of it is taken for something
    /// else.
    fn owns_its_folder(&self) -> bool {
        true
    }

    /// Reads and validates the content, and returns what to install. An error holds at least one mistake.
    fn prepare(&self, data_folder: &Path, services: &dyn Services) -> Result<PreparedImport, Vec<Message>>;

    /// Examines the content for `check`, and prints what it finds.
    fn report(&self, console: &Console) -> Result<(), CommandError> {
        let prepared = self.prepare(console.data_folder, console.services).map_err(CommandError::BadInput)?;
        prepared.sentences.iter().for_each(|sentence| print(&console.locale.say(sentence)));
        prepared.warnings.iter().for_each(|warning| warn(&console.locale.say(warning)));
        Ok(())
    }
}

/// Yields each file to install, as its path within the content's folder and its bytes. Content that is a single file
/// has an empty path.
pub type ImportedFiles = Box<dyn Iterator<Item = Result<(String, Vec<u8>), Message>>>;

/// Holds content that has passed its checks, and is ready to be installed.
pub struct PreparedImport {
    pub destination: Destination,
    pub files: ImportedFiles,
    /// These describe the content to the user.
    pub sentences: Vec<Message>,
    pub warnings: Vec<Message>,
}

/// Tells where imported content is installed.
pub enum Destination {
    /// It goes into `folder` under its own name and `ending`, or under another name if that is taken or `reserved`.
    Named { folder: PathBuf, ending: &'static str, reserved: Vec<String> },
    /// It replaces this file, whose name is made from its contents.
    Exactly(PathBuf),
}

/// Makes the list of files for content that is one file, and not a folder.
pub fn single_file(bytes: Vec<u8>) -> ImportedFiles {
    Box::new([Ok((String::new(), bytes))].into_iter())
}

/// Reads the wanted files of `folder` one at a time, with any readme or licence.
pub fn files_to_copy(folder: &ContentFolder, is_wanted: impl Fn(&str) -> bool) -> ImportedFiles {
    let ContentFolder::InBundle { bundle, prefix } = folder.clone() else { return Box::new(std::iter::empty()) };
    let is_notice =
        |file: &str| !file.contains('/') && NOTICE_PREFIXES.iter().any(|it| file.to_lowercase().starts_with(it));
    let inside = bundle.files().iter().filter_map(|file| file.strip_prefix(&prefix));
    let wanted: Vec<String> = inside.filter(|file| is_wanted(file) || is_notice(file)).map(str::to_owned).collect();
    Box::new(wanted.into_iter().map(move |file| {
        let bytes = bundle.read(&format!("{prefix}{file}"), MAX_COPIED_FILE_BYTES)?;
        Ok((file, bytes.unwrap_or_default()))
    }))
}

/// Describes a file that was found in a bundle, and the folder that it lies in.
pub struct FoundFile {
    pub path: String,
    /// For a file at the top of the bundle, this is the bundle's own name.
    pub folder_name: String,
    pub folder: ContentFolder,
}

/// Finds every file that is called `name`, at any depth and in any letter case.
pub fn files_named(bundle: &Arc<Bundle>, name: &str) -> Vec<FoundFile> {
    let find = |path: &String| {
        let (prefix, own_name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        own_name.eq_ignore_ascii_case(name).then(|| FoundFile {
            path: path.clone(),
            folder_name: prefix.rsplit('/').nth(1).map_or_else(|| bundle.name(), str::to_owned),
            folder: ContentFolder::InBundle { bundle: bundle.clone(), prefix: prefix.to_owned() },
        })
    };
    bundle.files().iter().filter_map(find).collect()
}

/// Returns whether the file name in `path` is one of `names`, in any letter case.
pub fn has_one_of_the_names(path: &Path, names: &[&str]) -> bool {
    path.file_name().is_some_and(|own| names.iter().any(|name| own.eq_ignore_ascii_case(name)))
}
