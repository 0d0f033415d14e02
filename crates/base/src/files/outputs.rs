//! Writes the files that the user has named as a command's output. None may be a file that was read, and all are
//! written or none.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{self, Component, Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::{FileError, bundle::fold_case, write::rename};
use crate::{locale::Message, msg};

/// Following links stops after this many, since they may go round in circles.
const MAX_LINKS: usize = 40;

/// Says why a path must not be written to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OutputError {
    #[error("{file} is a folder or a device")]
    NotAFile { file: PathBuf },
    #[error("{file} is the input {input}")]
    IsInput { file: PathBuf, input: PathBuf },
    #[error("{first} and {second} are one file")]
    NamedTwice { first: PathBuf, second: PathBuf },
}

impl From<OutputError> for Message {
    fn from(error: OutputError) -> Self {
        match error {
            OutputError::NotAFile { file } => msg!("output-not-a-file", file = file.display()),
            OutputError::IsInput { file, input } => {
                msg!("output-is-input", file = file.display(), input = input.display())
            }
            OutputError::NamedTwice { first, second } => {
                msg!("output-twice", first = first.display(), second = second.display())
            }
        }
    }
}

/// Refuses an output that is one of `inputs`, another output, or no file, by whatever path it is reached.
pub fn check(outputs: &[&Path], inputs: &[PathBuf]) -> Result<(), OutputError> {
    let targets = Vec::from_iter(outputs.iter().map(|output| resolve_target(output)));
    for (index, (output, target)) in outputs.iter().zip(&targets).enumerate() {
        let file = output.to_path_buf();
        let holds_another = targets.iter().any(|other| other != target && other.starts_with(target));
        if target.exists() && !target.is_file()
            || output.to_string_lossy().ends_with(path::is_separator)
            || holds_another
        {
            return Err(OutputError::NotAFile { file });
        }
        if let Some(input) = inputs.iter().find(|input| is_same_file(target, &resolve_target(input))) {
            return Err(OutputError::IsInput { file, input: input.clone() });
        }
        if let Some(first) = targets[..index].iter().position(|earlier| is_same_file(target, earlier)) {
            return Err(OutputError::NamedTwice { first: outputs[first].to_owned(), second: file });
        }
    }
    Ok(())
}

/// Writes each path's bytes, or nothing at all. No file takes its place until every one has been written beside it.
pub fn write(outputs: &[(&Path, Vec<u8>)]) -> Result<(), FileError> {
    let unwritable = |output: &Path, cause| FileError::unwritable(output.display(), cause);
    let mut drafts = Vec::new();
    for (output, bytes) in outputs {
        let target = resolve_target(output);
        drafts.push((output, write_temporary_file(&target, bytes).map_err(|cause| unwritable(output, cause))?, target));
    }
    for (output, mut draft, target) in drafts {
        rename(draft.path(), &target).map_err(|cause| unwritable(output, cause))?;
        draft.disable_cleanup(true);
    }
    Ok(())
}

/// Writes `bytes` to a temporary file in the folder of `target`, with the permissions that `target` has.
fn write_temporary_file(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // A name that is too long shows here, and not when it is too late.
    let old = match fs::metadata(target) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        found => Some(found?),
    };
    let folder = target.parent().unwrap_or(target);
    fs::create_dir_all(folder)?;
    // It is made to be sent to someone, so it gets the permissions of any new file.
    let draft = tempfile::Builder::new().prefix(".pufferpet-draft-").make_in(folder, |path| File::create_new(path))?;
    let mut file = draft.as_file();
    file.write_all(bytes)?;
    old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
    file.sync_all()?;
    Ok(draft)
}

/// Returns whether two paths are the same file. Both must be results of `resolve_target`.
fn is_same_file(one: &Path, other: &Path) -> bool {
    if one.is_file() && other.is_file() {
        return same_file::is_same_file(one, other).unwrap_or(one == other);
    }
    // Some file systems take these for one, and cannot be asked before a file is there.
    !one.exists() && !other.exists() && fold_case(&one.to_string_lossy()) == fold_case(&other.to_string_lossy())
}

/// Returns the absolute path that writing to `path` leads to, even through links, and to folders or a file that are not
/// there yet.
fn resolve_target(path: &Path) -> PathBuf {
    let mut target = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    for _ in 0..MAX_LINKS {
        target = target.components().fold(PathBuf::new(), |mut reached, part| {
            if part == Component::ParentDir {
                reached.pop();
            } else {
                reached.push(part);
            }
            if matches!(part, Component::Normal(_)) { reached.canonicalize().unwrap_or(reached) } else { reached }
        });
        let Ok(link) = target.read_link() else { break };
        target.set_file_name(link);
    }
    target
}
