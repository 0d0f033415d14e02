//! The files that this window has read or saved, so that it saves over none by mistake.

use std::path::{Path, PathBuf};

use base::{files::outputs, locale::Message};

use super::boxes::Purpose;

#[derive(Default)]
pub struct UsedFiles {
    photos: Vec<PathBuf>,
    gifts: Vec<PathBuf>,
    notes: Vec<PathBuf>,
}

impl UsedFiles {
    /// Only a gift may replace a gift, which is how one is edited, and only a note a note.
    pub fn admit(&mut self, file: &Path, purpose: &Purpose, draft: Option<PathBuf>) -> Result<(), Message> {
        let kept = |others: &[PathBuf]| Vec::from_iter(self.photos.iter().chain(others).chain(&draft).cloned());
        let same_kind = match purpose {
            Purpose::Photo(_) => &mut self.photos,
            Purpose::OpenGift => &mut self.gifts,
            Purpose::SaveGift => outputs::check(&[file], &kept(&self.notes)).map(|()| &mut self.gifts)?,
            Purpose::SaveNote => outputs::check(&[file], &kept(&self.gifts)).map(|()| &mut self.notes)?,
        };
        same_kind.push(file.to_owned());
        Ok(())
    }
}
