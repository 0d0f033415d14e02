//! The pet's menu in the tray.

use base::locale::Locale;
use desktop::tray::{Tray, TrayEntry, TrayEvent};
use kit::{
    menu::{Entry, Mark},
    theme::ThemeMode,
};

use super::mailbox::{Mail, Mailbox};
use crate::{
    command::{Command, Snapshot},
    companion::tasks::Task,
    content::icon,
    screens::menu::entries,
};

pub struct PetTray {
    tray: Tray,
    shown: (ThemeMode, Vec<TrayEntry>),
}

impl PetTray {
    pub(super) fn new(snapshot: &Snapshot, locale: &Locale, mailbox: Mailbox) -> Option<Self> {
        let shown = (snapshot.theme.mode, convert(entries(snapshot, &[], locale, None)));
        let react = move |event| match event {
            TrayEvent::Clicked => mailbox.post(Mail::TrayClicked),
            TrayEvent::Chosen(id) => serde_json::from_str(&id).into_iter().for_each(|c| mailbox.post(Mail::Chosen(c))),
        };
        Some(Self { tray: Tray::new(&picture(shown.0), &shown.1, react)?, shown })
    }

    /// A clicked item ticks itself, so after a choice the menu is rebuilt even if nothing has changed.
    pub fn update(&mut self, snapshot: &Snapshot, unanswered: &[Task], locale: &Locale, after_choice: bool) {
        let wanted = (snapshot.theme.mode, convert(entries(snapshot, unanswered, locale, None)));
        if after_choice || wanted != self.shown {
            self.tray.update(&picture(wanted.0), &wanted.1);
            self.shown = wanted;
        }
    }
}

fn picture(mode: ThemeMode) -> image::RgbaImage {
    icon(if mode == ThemeMode::Halloween { "ghost-32" } else { "app-32" })
}

/// An item's id is its command, so a click on a menu that has since changed still does what it said.
fn convert(entries: Vec<Entry<Command>>) -> Vec<TrayEntry> {
    let convert_one = |entry| match entry {
        Entry::Item { enabled: false, .. } => None,
        Entry::Item { label, action, mark, .. } => {
            let ticked = if let Mark::Tick(on) | Mark::Radio(on) = mark { Some(on) } else { None };
            Some(TrayEntry::Item { id: serde_json::to_string(&action).ok()?, label, ticked })
        }
        Entry::Submenu { label, entries } => Some(TrayEntry::Submenu { label, entries: convert(entries) }),
        Entry::Separator => Some(TrayEntry::Separator),
    };
    entries.into_iter().filter_map(convert_one).collect()
}
