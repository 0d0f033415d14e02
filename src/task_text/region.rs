//! Describes where the user is, on which a typed date depends besides the moment.

use chrono::NaiveDateTime;
use unic_langid::LanguageIdentifier;

use crate::companion::progress::Now;

/// These countries write 4 March as 3/4, or as 2027/3/4 and so 3/4 for short.
const MONTH_FIRST: [&str; 17] =
    ["AS", "CA", "CN", "FM", "GU", "HU", "JP", "KR", "LT", "MH", "MN", "MP", "PH", "PR", "TW", "US", "VI"];

/// Holds the user's time zone, and the order in which their country writes dates.
#[derive(Clone, Copy, Debug)]
pub struct Region {
    /// This stands for the time zone, and returns what its clocks show at an instant.
    pub wall_clock: fn(Now) -> NaiveDateTime,
    /// This only orders the readings of `3/4`. It never hides one.
    pub writes_month_first: bool,
}

/// The default is a place whose clocks never change, and which writes the day first.
impl Default for Region {
    fn default() -> Self {
        Self { wall_clock: |instant| instant.naive_local(), writes_month_first: false }
    }
}

impl Region {
    /// The first of `locales`, such as `en_US.UTF-8` or `pt-BR`, that names a country decides the order of dates.
    pub fn new(wall_clock: fn(Now) -> NaiveDateTime, locales: impl IntoIterator<Item = String>) -> Self {
        let country = |locale: String| locale.split(['.', '@']).next()?.parse::<LanguageIdentifier>().ok()?.region;
        let country = locales.into_iter().find_map(country);
        Self { wall_clock, writes_month_first: country.is_some_and(|country| MONTH_FIRST.contains(&country.as_str())) }
    }
}
