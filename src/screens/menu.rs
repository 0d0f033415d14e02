//! The entries of the right-click menu, which the tray shows too.

use super::{size_choices, theme_choices};
use crate::{
    command::{Command, DesktopCommand, FileCommand, Snapshot, Window},
    companion::{pet::PetId, progress::Move, tasks::Task},
    content::figures,
    kit::menu::{Entry, Mark, escape},
    locale::{Locale, msg},
    store::settings::{Setting, Switch},
};

/// Settings lists every theme; the menu must fit a small screen.
const MOST_THEMES: usize = 16;
/// The bell leads to the rest, which also move up as these are answered.
const MOST_REMINDERS: usize = 12;
/// In characters.
const LONGEST_REMINDER: usize = 32;

fn reminder_entry(task: &Task) -> Entry<Command> {
    let label = match task.plan.text.char_indices().nth(LONGEST_REMINDER) {
        Some((end, _)) => format!("{}...", task.plan.text[..end].trim_end()),
        None => task.plan.text.clone(),
    };
    Entry::item(escape(&label), DesktopCommand::Remind(task.id).into())
}

/// `unanswered` are the tasks whose reminders wait, and `pet` is the one that was right-clicked.
pub fn entries(snapshot: &Snapshot, unanswered: &[Task], locale: &Locale, pet: Option<PetId>) -> Vec<Entry<Command>> {
    let settings = &snapshot.settings;
    let item = |key, command: DesktopCommand| Entry::item(locale.text(key), command.into());
    let tick = |key, switch| {
        let is_on = settings.is_on(switch);
        Entry::marked(locale.text(key), Setting::Switch(switch, !is_on).into(), Mark::Tick(is_on))
    };
    let radio = |label: &str, is_on, setting: Setting| Entry::marked(escape(label), setting.into(), Mark::Radio(is_on));
    let themes = (theme_choices(snapshot, locale).into_iter().take(MOST_THEMES))
        .map(|(theme, label)| radio(&label, theme == settings.theme, Setting::Theme(theme)));
    let sizes = size_choices(locale)
        .into_iter()
        .map(|(size, label)| radio(&label, size == settings.pet_size, Setting::PetSize(size)));
    let at_login = FileCommand::StartAtLogin(!snapshot.starts_at_login);
    let play = |label, wanted: Move| {
        let enabled = snapshot.progress.check(&wanted, figures()).is_ok();
        Entry::Item { label, action: wanted.into(), mark: Mark::None, enabled }
    };
    let minutes = figures().focus.minutes;
    let mut entries = vec![
        item("menu-tasks", DesktopCommand::Open(Window::Tasks)),
        item("menu-inventory", DesktopCommand::Open(Window::Inventory)),
        item("menu-box", DesktopCommand::Open(Window::Box)),
        Entry::Separator,
        item("menu-room", DesktopCommand::Open(Window::Room)),
        item("menu-adventure", DesktopCommand::Open(Window::Adventure)),
        item("menu-gift", DesktopCommand::Open(Window::Gift)),
        Entry::Separator,
        match snapshot.progress.focus {
            Some(_) => play(locale.text("menu-stop-timer"), Move::StopFocus),
            None => play(locale.say(&msg!("menu-focus", minutes = minutes)), Move::StartFocus { minutes }),
        },
        play(locale.text("menu-snack"), Move::BuySnack),
    ];
    if !unanswered.is_empty() {
        let label = locale.say(&msg!("menu-reminders", count = unanswered.len()));
        let reminders = unanswered.iter().take(MOST_REMINDERS).map(reminder_entry).collect();
        entries.splice(..0, [Entry::Submenu { label, entries: reminders }, Entry::Separator]);
    }
    // The last one out has Hide instead, which says how to get it back.
    let has_company = snapshot.progress.on_desktop().count() > 1;
    entries.extend(pet.filter(|_| has_company).map(|pet| play(locale.text("menu-call-back"), Move::CallBack(pet))));
    entries.extend([
        Entry::Separator,
        tick("menu-stay-here", Switch::StayHere),
        tick("menu-follow-pointer", Switch::FollowPointer),
        tick("menu-click-through", Switch::ClickThrough),
        tick("menu-fade-on-hover", Switch::FadeOnHover),
        Entry::Separator,
        Entry::Submenu { label: locale.text("menu-theme"), entries: themes.collect() },
        Entry::Submenu { label: locale.text("menu-size"), entries: sizes.collect() },
        Entry::marked(locale.text("menu-start-at-login"), at_login.into(), Mark::Tick(snapshot.starts_at_login)),
        item("menu-settings", DesktopCommand::Open(Window::Settings)),
        Entry::Separator,
        match snapshot.pets_are_hidden {
            true => item("menu-show", DesktopCommand::Show),
            false => item("menu-hide", DesktopCommand::Hide),
        },
        item("menu-quit", DesktopCommand::Quit),
    ]);
    entries
}
