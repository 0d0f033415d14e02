//! What each window and the menu hold. A screen reads a snapshot and returns commands.

mod adventure;
mod blind_box;
mod file_chooser;
mod games;
mod gift_maker;
mod inventory;
pub mod menu;
mod pets;
mod room;
mod settings;
mod tasks;
#[cfg(test)]
pub mod tests;

use egui::Ui;

use crate::{
    command::{Command, Outcome, Snapshot, Window},
    companion::progress::Now,
    locale::Locale,
    task_text::Region,
};

/// The inside of an ordinary window.
pub trait Page {
    fn title(&self, locale: &Locale) -> String;

    /// In UI pixels, frame included.
    fn size(&self) -> [u32; 2];

    fn is_resizable(&self) -> bool;

    /// The next `show` gets a new snapshot, so what was worked out from the last one is stale.
    fn snapshot_changed(&mut self) {}

    /// Once for each command that `show` returned, in order, when the snapshot already shows it. The host puts a
    /// refusal in a message box. Saving the adventure is answered only if it fails.
    fn answered(&mut self, _outcome: &Outcome) {}

    fn show(&mut self, ui: &mut Ui, snapshot: &Snapshot, locale: &Locale, now: Now) -> Vec<Command>;

    /// What should be playing now, by its name in `assets/music`. The host fades from one tune to the next.
    fn tune(&self) -> Option<&str> {
        None
    }

    /// Effects to play now, by their names in `assets/sounds.toml`. Asked for after each `show`.
    fn take_sounds(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// What to do, on another thread, before the process ends because the pet has gone.
    fn last_task(&self) -> Box<dyn FnOnce() + Send> {
        Box::new(|| ())
    }
}

pub fn page_for(window: Window, region: Region) -> Box<dyn Page> {
    match window {
        Window::Tasks => Box::new(tasks::TasksPage::new(region)),
        Window::Settings => Box::new(settings::SettingsPage::default()),
        Window::Inventory => Box::new(inventory::InventoryPage::default()),
        Window::Box => Box::new(blind_box::BoxPage::default()),
        Window::Room => Box::new(room::RoomPage::default()),
        Window::Adventure => Box::new(adventure::AdventurePage::default()),
        Window::Gift => Box::new(gift_maker::GiftMakerPage::default()),
    }
}

/// Each theme that can be chosen, `None` being `auto`, with its name for people.
fn theme_choices(snapshot: &Snapshot, locale: &Locale) -> Vec<(Option<String>, String)> {
    let named = snapshot.theme_names.iter().map(|name| {
        let label = match name.as_str() {
            "normal" => locale.text("theme-normal"),
            "halloween" => locale.text("theme-halloween"),
            "high-contrast" => locale.text("theme-high-contrast"),
            own => own.to_owned(),
        };
        (Some(name.clone()), label)
    });
    [(None, locale.text("theme-auto"))].into_iter().chain(named).collect()
}

/// Each pet size with its name.
fn size_choices(locale: &Locale) -> Vec<(u32, String)> {
    let names = ["size-small", "size-medium", "size-large", "size-huge"].map(|key| locale.text(key));
    crate::store::settings::PET_SIZES.zip(names).collect()
}
