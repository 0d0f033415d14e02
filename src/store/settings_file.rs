//! Keeps `settings.toml`, which the user may edit at any moment.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use base::{
    files::{
        FileError,
        access::FileStamp,
        text_file::{MAX_SMALL_FILE_BYTES, read_bytes},
        write::{unused_path_beside, write_atomically},
    },
    locale::Message,
    msg,
};
use chrono::NaiveDateTime;
use kit::{
    settings::{SettingChange, SettingError, Settings},
    theme::theme_names,
};

use super::{Paths, StoreError, settings_text::SettingsText};

/// The first change starts from this text, so that the file shows every key.
pub const TEMPLATE: &str = include_str!("../../assets/settings.toml");

/// An editor empties a file for a moment as it saves it. One that stays so for this long is damaged.
const RUNNING_PET_WAITS: Duration = Duration::from_secs(2);
/// A process that has just started waits only this long to see whether the file stays damaged.
const COMMAND_WAITS: Duration = Duration::from_millis(500);

/// Says what was last found at the settings file's path.
enum SettingsFileState {
    /// The user has deleted it to get the defaults, or has never changed a setting.
    Missing,
    Whole(Vec<u8>),
    /// It went with the whole data folder, which resets nothing.
    Lost,
    /// It is empty, zeroed or cut off.
    Damaged {
        bytes: Vec<u8>,
        since: Instant,
    },
    Unreadable(FileError),
}

/// Holds the settings in force, and keeps them in step with `settings.toml` and its last good copy.
pub struct SettingsFile {
    paths: Paths,
    settings: Settings,
    mistakes: Vec<Message>,
    state: SettingsFileState,
    stamp: Option<FileStamp>,
    has_changed: bool,
    /// These are the file's bytes from when it was last whole. They stand in while it is damaged or unreadable.
    last_good: Option<Vec<u8>>,
    /// This is how the copy of `last_good` on disk was when it was last known to be up to date.
    copy_stamp: Option<Option<FileStamp>>,
    /// The disk has not taken these changes yet. They apply all the same.
    unwritten: Vec<SettingChange>,
    notices: Vec<Message>,
}

impl SettingsFile {
    /// Reads the settings, and changes nothing on disk. Only the owner of the instance goes on to call `write`.
    pub fn open(paths: &Paths) -> Self {
        let mut file = Self {
            paths: paths.clone(),
            settings: Settings::default(),
            mistakes: Vec::new(),
            state: SettingsFileState::Missing,
            stamp: FileStamp::of(&paths.settings()),
            has_changed: false,
            last_good: read_bytes(&paths.last_good_settings(), MAX_SMALL_FILE_BYTES).ok().flatten(),
            copy_stamp: None,
            unwritten: Vec::new(),
            notices: Vec::new(),
        };
        file.reread();
        file
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    /// Lists what is wrong in the file. The other lines still apply.
    pub fn mistakes(&self) -> &[Message] {
        &self.mistakes
    }

    /// Says that the last good settings stand in for a damaged file, for a process that will not mend it.
    pub fn damage(&self) -> Option<Message> {
        let stands_in = matches!(self.state, SettingsFileState::Damaged { .. }) && self.last_good.is_some();
        stands_in.then(|| msg!("settings-damaged", file = self.paths.settings().display()))
    }

    /// Takes what the user has yet to be told, such as that a damaged file was restored.
    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notices)
    }

    /// Reads the file again if it was edited, and returns whether it has changed since the last call.
    pub fn follow_edits(&mut self) -> bool {
        if self.was_edited() {
            self.reread();
        }
        std::mem::take(&mut self.has_changed)
    }

    fn was_edited(&self) -> bool {
        FileStamp::of(&self.paths.settings()) != self.stamp
    }

    /// Returns the text that the settings are read from.
    fn text(&self) -> SettingsText {
        SettingsText::new(self.last_good.as_deref().unwrap_or(TEMPLATE.as_bytes()))
    }

    pub fn reread(&mut self) {
        let path = self.paths.settings();
        let stamp = FileStamp::of(&path);
        let since = match self.state {
            SettingsFileState::Damaged { since, .. } if stamp == self.stamp => since,
            _ => Instant::now(),
        };
        let last_good = self.last_good.as_deref().map(SettingsText::new);
        self.has_changed |= stamp != self.stamp;
        self.stamp = stamp;
        self.state = match read_bytes(&path, MAX_SMALL_FILE_BYTES) {
            Ok(None) => SettingsFileState::Missing,
            Ok(Some(bytes)) if SettingsText::new(&bytes).is_damaged(last_good.as_ref()) => {
                SettingsFileState::Damaged { bytes, since }
            }
            Ok(Some(bytes)) => SettingsFileState::Whole(bytes),
            Err(problem) => SettingsFileState::Unreadable(problem),
        };
        let file = path.display().to_string();
        let mut problem = None;
        match &self.state {
            SettingsFileState::Missing if self.is_copy_deleted() && self.paths.folders().count() == 1 => {
                self.state = SettingsFileState::Lost
            }
            SettingsFileState::Missing => self.set_last_good(None),
            SettingsFileState::Lost => {}
            SettingsFileState::Whole(bytes) => self.set_last_good(Some(bytes.clone())),
            SettingsFileState::Damaged { .. } => {
                problem = self.last_good.is_none().then(|| msg!("file-not-text", file = &file))
            }
            SettingsFileState::Unreadable(cause) => problem = Some(cause.clone().into()),
        }
        let check = |settings: &Settings| {
            let name = settings.theme.as_ref()?;
            let known = theme_names(&self.paths.themes());
            (!known.contains(name)).then(|| msg!("setting-wants-theme", value = name, known = known.join(", ")))
        };
        (self.settings, self.mistakes) = self.text().read(&file, check);
        self.mistakes.extend(problem);
        for setting in &self.unwritten {
            let _ = self.settings.apply(setting);
        }
    }

    fn set_last_good(&mut self, bytes: Option<Vec<u8>>) {
        if self.last_good != bytes {
            self.last_good = bytes;
            self.copy_stamp = None;
        }
    }

    fn is_copy_deleted(&self) -> bool {
        self.copy_stamp.flatten().is_some() && !self.paths.last_good_settings().exists()
    }

    /// Applies a setting at once. It reaches the disk with the next `write`.
    pub fn change(&mut self, setting: &SettingChange) -> Result<(), SettingError> {
        self.settings.apply(setting)?;
        self.unwritten.retain(|waiting| waiting.key != setting.key);
        self.unwritten.push(self.settings.setting(&setting.key));
        Ok(())
    }

    /// Restores a damaged file. A process that has just started has not seen for how long the file has been damaged, so
    /// it waits to see.
    pub fn repair_at_start(&mut self, now: NaiveDateTime) {
        if self.damage().is_some() {
            thread::sleep(COMMAND_WAITS);
            // A write that fails here is tried again, and reported, by the next.
            let _ = self.write_if_damaged_for(COMMAND_WAITS, now);
        }
    }

    /// Edits the file as it is now, so that the user's own edits are kept. A damaged one gets its last good text back.
    pub fn write(&mut self, now: NaiveDateTime) -> Result<(), StoreError> {
        self.write_if_damaged_for(RUNNING_PET_WAITS, now)
    }

    fn write_if_damaged_for(&mut self, wait: Duration, now: NaiveDateTime) -> Result<(), StoreError> {
        if !self.unwritten.is_empty() || self.was_edited() {
            self.reread();
        }
        let is_overdue = self.damage().is_some()
            && matches!(self.state, SettingsFileState::Damaged { since, .. } if since.elapsed() >= wait);
        if is_overdue || matches!(self.state, SettingsFileState::Lost) || !self.unwritten.is_empty() {
            self.replace_file(now)?;
        }
        self.update_copy();
        Ok(())
    }

    fn replace_file(&mut self, now: NaiveDateTime) -> Result<(), StoreError> {
        let path = self.paths.settings();
        let bytes = self.text().with_settings(&self.unwritten);
        match &self.state {
            SettingsFileState::Unreadable(cause) => return Err(cause.clone().into()),
            SettingsFileState::Whole(old) if *old == bytes => {}
            SettingsFileState::Whole(_) | SettingsFileState::Missing | SettingsFileState::Lost => {
                write_atomically(&path, &bytes)?
            }
            SettingsFileState::Damaged { bytes: damaged, .. } => {
                // It is copied, since a file that is missing after a crash would reset every setting.
                let aside = unused_path_beside(&path, "damaged", now);
                if !damaged.is_empty() {
                    write_atomically(&aside, damaged)?;
                }
                write_atomically(&path, &bytes).inspect_err(|_| drop(fs::remove_file(&aside)))?;
                self.notices.extend(self.damage().map(|_| msg!("settings-restored", file = path.display())));
            }
        }
        self.set_last_good(Some(bytes));
        self.unwritten.clear();
        self.reread();
        Ok(())
    }

    /// Brings the last good copy on disk up to date. A copy that cannot be written is no loss yet, so it is only tried
    /// again.
    fn update_copy(&mut self) {
        let path = self.paths.last_good_settings();
        let is_good = matches!(self.state, SettingsFileState::Missing | SettingsFileState::Whole(_));
        if !is_good || self.copy_stamp == Some(FileStamp::of(&path)) {
            return;
        }
        let is_current = match &self.last_good {
            kept if read_bytes(&path, MAX_SMALL_FILE_BYTES).as_ref() == Ok(kept) => true,
            Some(bytes) => write_atomically(&path, bytes).is_ok(),
            None => fs::remove_file(&path).is_ok(),
        };
        self.copy_stamp = is_current.then(|| FileStamp::of(&path));
    }
}
