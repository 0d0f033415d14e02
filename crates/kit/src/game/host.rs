//! What a game's window can see and ask for during one pass.

use std::path::Path;

use base::{
    assets::Assets,
    locale::{Locale, Message},
};
use chrono::NaiveDateTime;
use egui::{Painter, Rect, Ui};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{delivery::Delivery, record::Record, services::Services};
use crate::{
    settings::Settings,
    sheet::{Sheet, Sheets},
    theme::{Theme, ThemeMode},
};

/// Scenery that moves changes frame this often. The pet's frames fall on the same beat, so that they share passes.
pub const BEAT_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PetGesture {
    Idle,
    Move,
    Happy,
    Angry,
    Fidget,
    LookDown,
}

/// The player's own pet, as the host draws it.
pub trait PetPainter {
    fn name(&self) -> Option<&str>;

    /// Stands the pet at the bottom of `place`, and asks for a pass when its frame will change.
    fn paint(&mut self, ui: &Ui, painter: &Painter, gesture: PetGesture, place: Rect);
}

/// What a window has asked of the host. A file is named by its path within the data folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostRequest {
    ChangeRecord(Value),
    LoadSave { file: String },
    WriteSave { file: String, save: Value },
    Deliver(Box<Delivery>),
    TakeAway { name: String },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoadedSave {
    pub save: Option<Value>,
    /// The player should be told this, such as that a damaged file was set aside.
    pub news: Option<Message>,
    /// The file is from a newer version, or cannot be read, so nothing may be written over it.
    pub is_untouchable: bool,
}

pub struct Host<'a> {
    pub locale: &'a Locale,
    pub theme: &'a Theme,
    /// The host saves whatever has been changed in these when the pass ends.
    pub settings: Settings,
    pub now: NaiveDateTime,
    pub data_folder: &'a Path,
    /// It goes up when something has been imported, or the user has asked for their files to be read again.
    pub content_edition: u32,
    pub services: &'static dyn Services,
    pub pet: &'a mut dyn PetPainter,
    pub assets: Assets,
    pub sheets: &'a mut Sheets,
    pub record: &'a Value,
    pub requests: Vec<HostRequest>,
    pub sounds: Vec<String>,
}

impl Host<'_> {
    /// Plays an effect from `assets/sounds.toml`.
    pub fn sound(&mut self, name: &str) {
        self.sounds.push(name.to_owned());
    }

    pub fn is_night(&self) -> bool {
        self.theme.mode == ThemeMode::Halloween
    }

    /// Gives `sheets/NAME.png` of the game's assets, cut into cells.
    pub fn sheet(&mut self, ui: &Ui, name: &str, cell: [u32; 2]) -> &Sheet {
        self.sheets.get(ui, name, cell, || self.assets.picture(&format!("sheets/{name}")))
    }

    /// It shows a change from `change_record` only once the host has made it.
    pub fn record<R: Record>(&self) -> R {
        R::deserialize(self.record).unwrap_or_default()
    }

    pub fn change_record<R: Record>(&mut self, change: &R::Change) {
        self.requests.push(HostRequest::ChangeRecord(json!(change)));
    }

    /// Asks for a game in progress that is too large or too short-lived for the record.
    pub fn load_save(&mut self, file: &str) {
        self.requests.push(HostRequest::LoadSave { file: file.to_owned() });
    }

    /// `save` must become a JSON object. The host adds its `version`, and keeps a backup.
    pub fn write_save(&mut self, file: &str, save: &impl Serialize) {
        self.requests.push(HostRequest::WriteSave { file: file.to_owned(), save: json!(save) });
    }

    /// Has a pet carry a picture out of this window, and leave it on the desktop in place of any other.
    pub fn deliver(&mut self, delivery: Delivery) {
        self.requests.push(HostRequest::Deliver(Box::new(delivery)));
    }

    /// Takes the delivery of this name off the desktop, if it is there.
    pub fn take_away(&mut self, name: &str) {
        self.requests.push(HostRequest::TakeAway { name: name.to_owned() });
    }
}
