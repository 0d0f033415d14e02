//! What a window's process needs of the screen that it shows.

use base::{assets::Assets, locale::Locale};
use egui::Ui;

use crate::{
    command::{Command, Outcome, Snapshot},
    companion::progress::Now,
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
    /// refusal in a message box. A `Reply::Noted` is not passed on.
    fn answered(&mut self, _outcome: &Outcome) {}

    fn show(&mut self, ui: &mut Ui, snapshot: &Snapshot, locale: &Locale, now: Now) -> Vec<Command>;

    /// Names what should be playing now, with the assets that hold it. The host fades from one tune to the next.
    fn tune(&self) -> Option<(Assets, &str)> {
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
