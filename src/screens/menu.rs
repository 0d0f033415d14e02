//! The entries of the right-click menu, which the tray shows too.

use super::{size_choices, theme_choices};
use crate::{
    command::{Command, DesktopCommand, FileCommand, Snapshot, Window},
    kit::menu::{Entry, Mark, escape},
    locale::Locale,
    store::settings::{Setting, Switch},
};

/// Settings lists every theme; the menu must fit a small screen.
const MOST_THEMES: usize = 16;

pub fn entries(snapshot: &Snapshot, locale: &Locale) -> Vec<Entry<Command>> {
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
    vec![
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
    ]
}
