//! Chooses the theme that the settings and the clock call for.

use base::locale::Message;
use kit::{
    settings::Settings,
    theme::{DAY_THEME, NIGHT_THEME, Theme, built_in_theme, load_theme},
};

use crate::{
    companion::{night::is_night, progress::Now},
    store::Paths,
};

/// Holds the theme in use, which is the user's choice or else the one for the time of day.
pub struct ChosenTheme {
    pub theme: Theme,
    /// Says why the user's choice gave way to the clock's.
    pub problem: Option<Message>,
    at_night: bool,
}

impl ChosenTheme {
    pub fn new(settings: &Settings, paths: &Paths, now: Now) -> Self {
        let at_night = is_night(now.naive_local(), settings.night_starts, settings.night_ends);
        let chosen = settings.theme.as_ref().map(|name| load_theme(&paths.themes(), name)).transpose();
        let by_clock = || built_in_theme(if at_night { NIGHT_THEME } else { DAY_THEME }).expect("a test loads both");
        match chosen {
            Ok(theme) => Self { theme: theme.unwrap_or_else(by_clock), problem: None, at_night },
            Err(problem) => Self { theme: by_clock(), problem: Some(problem.into()), at_night },
        }
    }

    /// Returns whether night has fallen or ended since the theme was chosen.
    pub(super) fn is_stale(&self, settings: &Settings, now: Now) -> bool {
        self.at_night != is_night(now.naive_local(), settings.night_starts, settings.night_ends)
    }
}
