//! Keeps the Gift Maker from saving over a file by mistake.

use std::path::{Path, PathBuf};

use base::files::outputs;

use super::{action::FilePurpose, error::JobError};

/// Lists the files that this window has read or saved.
#[derive(Default)]
pub struct UsedFiles {
    photos: Vec<PathBuf>,
    gifts: Vec<PathBuf>,
    notes: Vec<PathBuf>,
}

impl UsedFiles {
    /// Records a file, or refuses to save over one that is in use. Only a gift may replace a gift, which is how one is
    /// edited, and only a note a note.
    pub fn check_and_record(
        &mut self,
        file: &Path,
        purpose: &FilePurpose,
        draft: Option<PathBuf>,
    ) -> Result<(), JobError> {
        let kept = |others: &[PathBuf]| Vec::from_iter(self.photos.iter().chain(others).chain(&draft).cloned());
        let same_kind = match purpose {
            FilePurpose::Photo(_) => &mut self.photos,
            FilePurpose::OpenGift => &mut self.gifts,
            FilePurpose::SaveGift => outputs::check(&[file], &kept(&self.notes)).map(|()| &mut self.gifts)?,
            FilePurpose::SaveNote => outputs::check(&[file], &kept(&self.gifts)).map(|()| &mut self.notes)?,
        };
        same_kind.push(file.to_owned());
        Ok(())
    }
}
