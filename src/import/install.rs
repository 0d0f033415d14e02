//! Writes each thing aside, and then renames them all into the data folder.

use std::{
    collections::HashMap,
    fs,
    path::{Component, Path, PathBuf},
};

use base::{
    files::{
        bundle::{compose_accents, fold_case, is_junk},
        folder::resolve_ignoring_case,
    },
    locale::Message,
    msg,
};
use kit::game::import::{Destination, PreparedImport};

use super::{
    error::ImportError,
    report::{ImportOutcome, ReportLine},
    transaction::{InstallTransaction, write_staged},
};
use crate::{content::error::PackError, store::StoreError};

const LONGEST_NAME: usize = 40;
/// Windows has no files by these names, with or without a digit.
const WINDOWS_DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// Describes a pet, theme or game's file that has been written to the staging folder, and is not yet installed.
pub struct StagedItem {
    name: String,
    path: PathBuf,
    destination: Destination,
    line: ReportLine,
}

impl StagedItem {
    /// Writes the prepared files under `path`, and refuses any whose name would lead out of it.
    pub fn write(name: &str, prepared: PreparedImport, path: PathBuf) -> Result<Self, ImportError> {
        let PreparedImport { destination, files, sentences, warnings } = prepared;
        for file in files {
            let (file, bytes) = file?;
            if !Path::new(&file).components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(Message::from(PackError::PathOutside { pack: name.to_owned(), file }).into());
            }
            let target = if file.is_empty() { path.clone() } else { path.join(file) };
            write_staged(&target, &bytes, matches!(destination, Destination::Exactly(_))).map_err(ImportError::Disk)?;
        }
        Ok(Self { name: name.to_owned(), path, destination, line: ReportLine::new(sentences, warnings) })
    }
}

/// Tracks the names in use in the folder that things of one kind go to.
struct TargetFolder {
    folder: PathBuf,
    ending: &'static str,
    /// The keys are folded names, since some file systems would mix up `Bob` and `bob`. A reserved name has no path.
    taken: HashMap<String, Option<PathBuf>>,
}

impl TargetFolder {
    fn new(folder: &Path, ending: &'static str, reserved: &[String]) -> Self {
        let own = folder.read_dir().into_iter().flatten().flatten();
        let own = own.map(|entry| (fold_case(&entry.file_name().to_string_lossy()), Some(entry.path())));
        let taken = own.chain(reserved.iter().map(|name| (format!("{name}{ending}"), None))).collect();
        Self { folder: folder.to_owned(), ending, taken }
    }

    /// Moves `staged` in under a free name. Returns the name that it goes by, and whether it was there already.
    fn put(
        &mut self,
        staged: &StagedItem,
        transaction: &mut InstallTransaction,
    ) -> Result<(String, ImportOutcome), StoreError> {
        let wanted = safe_name(&staged.name);
        let mut number = 1;
        loop {
            let name = if number == 1 { wanted.clone() } else { format!("{wanted}-{number}") };
            let file = format!("{name}{}", self.ending);
            let target = self.folder.join(&file);
            match self.taken.get(&fold_case(&file)) {
                Some(Some(there)) if is_contained_in(&staged.path, there) => {
                    let own = there.file_name().filter(|_| self.ending.is_empty());
                    return Ok((
                        own.map_or(name, |own| own.to_string_lossy().into_owned()),
                        ImportOutcome::AlreadyThere,
                    ));
                }
                Some(_) => number += 1,
                None => {
                    self.taken.insert(fold_case(&file), Some(target.clone()));
                    if transaction.add(&staged.path, &target)? {
                        return Ok((name, ImportOutcome::Installed));
                    }
                }
            }
        }
    }
}

/// Moves everything in, or nothing. Returns a line for each thing, and the names of those that went to `packs`.
pub fn install_all(mut all: Vec<StagedItem>, packs: &Path) -> Result<(Vec<ReportLine>, Vec<String>), StoreError> {
    // Replacing a file cannot be taken back, so it comes last.
    all.sort_by_key(|staged| matches!(staged.destination, Destination::Exactly(_)));
    let mut folders = HashMap::new();
    let mut transaction = InstallTransaction::default();
    let mut species = Vec::new();
    for staged in &mut all {
        let (folder, ending, reserved) = match &staged.destination {
            Destination::Named { folder, ending, reserved } => (folder, ending, reserved),
            Destination::Exactly(file) => {
                transaction.replace_last(&staged.path, file)?;
                continue;
            }
        };
        let target = folders.entry(folder.clone()).or_insert_with(|| TargetFolder::new(folder, ending, reserved));
        let (name, outcome) = target.put(staged, &mut transaction)?;
        species.extend((folder == packs).then(|| name.clone()));
        staged.line.outcome_sentence = Some(match outcome {
            ImportOutcome::Installed => msg!("import-installed", name = &name),
            _ => msg!("import-already-there", name = &name),
        });
        staged.line.heading = Some((name, outcome));
    }
    transaction.keep();
    Ok((all.into_iter().map(|staged| staged.line).collect(), species))
}

/// Returns whether `there` has every file of `staged`, unchanged. It may have more.
fn is_contained_in(staged: &Path, there: &Path) -> bool {
    let is_same = |staged: &Path, there: &Path| {
        let length = |path: &Path| path.metadata().ok().map(|about| about.len());
        length(staged) == length(there) && fs::read(staged).ok() == fs::read(there).ok()
    };
    match staged.read_dir() {
        Ok(entries) => entries.flatten().all(|entry| {
            is_contained_in(&entry.path(), &resolve_ignoring_case(there, &entry.file_name().to_string_lossy()))
        }),
        Err(_) => is_same(staged, there),
    }
}

/// Turns `name` into a file name that every system allows, and that is not hidden.
fn safe_name(name: &str) -> String {
    let allowed = compose_accents(name).replace(|c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c), "_");
    let short: String = allowed.chars().take(LONGEST_NAME).collect();
    let name = short.trim_matches(|c: char| c == '.' || c.is_whitespace());
    let stem = name.split('.').next().unwrap_or(name).trim_end_matches(|c: char| c.is_ascii_digit());
    let is_refused = name.is_empty() || is_junk(name) || WINDOWS_DEVICE_NAMES.contains(&stem.to_lowercase().as_str());
    if is_refused { format!("_{name}") } else { name.to_owned() }
}
