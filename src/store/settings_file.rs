//! `settings.toml` on disk, which the user may edit at any moment.

use std::{fs, time::SystemTime};

use chrono::NaiveDateTime;

use super::{
    Paths, set_aside,
    settings::{Setting, Settings},
    settings_text, write_atomically,
};
use crate::{
    content::{
        text_file::{SMALL_FILE, decode, read_bytes},
        themes::theme_names,
    },
    locale::{Message, msg},
};

/// What the first change starts from, so that the file shows every key.
pub const TEMPLATE: &str = include_str!("../../assets/settings.toml");

pub struct SettingsFile {
    paths: Paths,
    settings: Settings,
    mistakes: Vec<Message>,
    /// The file's time and length when it was last read.
    seen: Option<(SystemTime, u64)>,
    /// Changes that the disk has refused so far. They apply all the same.
    unwritten: Vec<Setting>,
}

impl SettingsFile {
    pub fn open(paths: &Paths) -> Self {
        let (settings, paths) = (Settings::default(), paths.clone());
        let mut file = Self { paths, settings, mistakes: Vec::new(), seen: None, unwritten: Vec::new() };
        file.reread();
        file
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    pub fn mistakes(&self) -> &[Message] {
        &self.mistakes
    }

    fn fingerprint(&self) -> Option<(SystemTime, u64)> {
        let metadata = fs::metadata(self.paths.settings()).ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    }

    pub fn was_edited(&self) -> bool {
        self.fingerprint() != self.seen
    }

    /// `None` for a file that is not text.
    fn text(&self) -> Result<Option<String>, Message> {
        Ok(read_bytes(&self.paths.settings(), SMALL_FILE)?
            .map_or(Some(TEMPLATE.to_owned()), |bytes| decode(&bytes, "").ok()))
    }

    pub fn reread(&mut self) {
        self.seen = self.fingerprint();
        let file = self.paths.settings().display().to_string();
        let check = |setting: &Setting| match setting {
            Setting::Theme(Some(name)) => {
                let known = theme_names(&self.paths.themes());
                (!known.contains(name)).then(|| msg!("setting-wants-theme", value = name, known = known.join(", ")))
            }
            _ => None,
        };
        (self.settings, self.mistakes) = match self.text() {
            Ok(Some(text)) => settings_text::read(&text, &file, check),
            Ok(None) => (Settings::default(), vec![msg!("file-not-text", file = file)]),
            Err(problem) => (Settings::default(), vec![problem]),
        };
        self.unwritten.iter().for_each(|setting| self.settings.apply(setting.clone()));
    }

    /// Applies at once, and reaches the disk with the next `write`.
    pub fn change(&mut self, setting: Setting) {
        self.unwritten.retain(|waiting| waiting.to_toml().0 != setting.to_toml().0);
        self.unwritten.push(setting.clone());
        self.settings.apply(setting);
    }

    /// Edits the file as it is now, so that the user's own edits are kept.
    pub fn write(&mut self, now: NaiveDateTime) -> Result<(), Message> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        let path = self.paths.settings();
        let text = match self.text()? {
            Some(text) => text,
            None => set_aside(&path, now).map(|_| TEMPLATE.to_owned())?,
        };
        let text = self.unwritten.iter().fold(text, |text, setting| settings_text::with_setting(&text, setting));
        write_atomically(&path, text.as_bytes())?;
        self.unwritten.clear();
        self.reread();
        Ok(())
    }
}
