//! Defines the dialogs that can be open over the wizard, and the results of the jobs that they wait for.

use std::path::PathBuf;

use base::locale::Message;
use image::RgbaImage;
use kit::game::FileDialog;

use super::{action::FilePurpose, background_job::BackgroundJob, cropper::PhotoCropper};
use crate::gift::Gift;

/// Holds the state of the dialog that is open over the wizard.
pub enum MakerDialog {
    ChooseFile(Box<dyn FileDialog>, FilePurpose),
    /// Waits for a job, under the caption with this key.
    Progress(&'static str, BackgroundJob<JobOutput>),
    /// Asks what a dropped photo shows. The number is the chosen row of the list.
    ChoosePhotoSubject(PathBuf, Option<usize>),
    /// Asks before the photo of this room is removed.
    ConfirmRemovePhoto(String),
    /// Asks before a portrait's photo is replaced by a drawn look.
    ConfirmUseLook {
        person: usize,
        look: u8,
    },
    /// Asks before this gift replaces the draft.
    ConfirmReplaceDraft(Box<Gift>),
    Notice(Message),
}

/// Holds what a background job has produced.
pub enum JobOutput {
    PhotoRead(Box<PhotoCropper>),
    /// A photo has become the picture of this room, person or present.
    PhotoConverted(String, RgbaImage),
    GiftOpened(Box<Gift>),
    /// A file is saved, and the message tells the giver where.
    FileSaved(Message),
}
