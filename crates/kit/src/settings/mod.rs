//! What can be set, and how each value is spelled in `settings.toml`.

use std::ops::RangeInclusive;

use chrono::NaiveTime;
use serde::{Deserialize, Serialize};

use crate::{
    companion::behaviour::Roaming,
    locale::{Language, Message, msg},
};

pub const SCALES: RangeInclusive<u32> = 1..=4;
pub const PET_SIZES: RangeInclusive<u32> = 1..=4;
pub const OPACITIES: RangeInclusive<u32> = 20..=100;
pub const VOLUMES: RangeInclusive<u32> = 0..=100;
/// The last shows a line at once.
pub const TEXT_SPEEDS: RangeInclusive<u32> = 1..=5;
const NAP_SECONDS: RangeInclusive<u32> = 0..=86_400;
const AUTO: &str = "auto";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Switch {
    StayHere,
    FollowPointer,
    ClickThrough,
    FadeOnHover,
    LeaveFullScreen,
    ReducedMotion,
    /// The pet's own effects.
    Sound,
    Music,
    GameSounds,
    /// Stops the adventure's clock.
    Relaxed,
    Family,
    /// In the task window.
    HideDone,
}

impl Switch {
    const ALL: [Self; 12] = [
        Self::StayHere,
        Self::FollowPointer,
        Self::ClickThrough,
        Self::FadeOnHover,
        Self::LeaveFullScreen,
        Self::ReducedMotion,
        Self::Sound,
        Self::Music,
        Self::GameSounds,
        Self::Relaxed,
        Self::Family,
        Self::HideDone,
    ];

    fn key(self) -> &'static str {
        match self {
            Self::StayHere => "stay_here",
            Self::FollowPointer => "follow_pointer",
            Self::ClickThrough => "click_through",
            Self::FadeOnHover => "fade_on_hover",
            Self::LeaveFullScreen => "leave_full_screen",
            Self::ReducedMotion => "reduced_motion",
            Self::Sound => "sound",
            Self::Music => "music",
            Self::GameSounds => "game_sounds",
            Self::Relaxed => "relaxed",
            Self::Family => "family",
            Self::HideDone => "hide_done",
        }
    }
}

/// One key with its value. `None` is `auto`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Theme(Option<String>),
    Language(Option<Language>),
    Scale(Option<u32>),
    PetSize(u32),
    Opacity(u32),
    NightStarts(NaiveTime),
    NightEnds(NaiveTime),
    NapAfterSeconds(u32),
    Volume(u32),
    TextSpeed(u32),
    Switch(Switch, bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Option<String>,
    pub language: Option<Language>,
    /// Screen pixels to one pixel of a window or menu.
    pub scale: Option<u32>,
    /// Screen pixels to one pixel of a pet, at 100%.
    pub pet_size: u32,
    pub opacity: u32,
    pub night_starts: NaiveTime,
    pub night_ends: NaiveTime,
    /// Zero is never.
    pub nap_after_seconds: u32,
    /// Of the pet and the games alike.
    pub volume: u32,
    pub text_speed: u32,
    switches: [bool; Switch::ALL.len()],
}

impl Default for Settings {
    fn default() -> Self {
        let hour = |hour| NaiveTime::from_hms_opt(hour, 0, 0).unwrap_or_default();
        Self {
            theme: None,
            language: None,
            scale: None,
            pet_size: 2,
            opacity: 100,
            night_starts: hour(18),
            night_ends: hour(6),
            nap_after_seconds: 300,
            volume: 60,
            text_speed: 3,
            switches: Switch::ALL
                .map(|switch| matches!(switch, Switch::LeaveFullScreen | Switch::Music | Switch::GameSounds)),
        }
    }
}

impl Settings {
    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(language) => self.language = language,
            Setting::Scale(scale) => self.scale = scale,
            Setting::PetSize(size) => self.pet_size = size,
            Setting::Opacity(opacity) => self.opacity = opacity,
            Setting::NightStarts(time) => self.night_starts = time,
            Setting::NightEnds(time) => self.night_ends = time,
            Setting::NapAfterSeconds(seconds) => self.nap_after_seconds = seconds,
            Setting::Volume(volume) => self.volume = volume,
            Setting::TextSpeed(speed) => self.text_speed = speed,
            Setting::Switch(switch, on) => self.switches[switch as usize] = on,
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn language(&self) -> Language {
        self.language.unwrap_or_else(Language::of_system)
    }

    pub fn roaming(&self) -> Roaming {
        match (self.is_on(Switch::StayHere), self.is_on(Switch::FollowPointer)) {
            (true, _) => Roaming::StayHere,
            (false, true) => Roaming::FollowPointer,
            (false, false) => Roaming::Free,
        }
    }

    /// `None` shows a line at once.
    pub fn letters_a_second(&self) -> Option<f32> {
        let is_typed = self.text_speed < *TEXT_SPEEDS.end() && !self.is_on(Switch::ReducedMotion);
        is_typed.then(|| 10.0 * 1.8f32.powi(self.text_speed as i32))
    }

    /// The font is 12 pixels high: too small on a 1080p laptop, whatever its system's scaling says.
    pub fn ui_scale(&self, monitor_size: [u32; 2], system_scale: f32) -> u32 {
        let by_resolution = 1 + monitor_size[0].min(monitor_size[1]) / 1000;
        self.scale.unwrap_or(by_resolution.max(system_scale.round() as u32).min(*SCALES.end()))
    }

    /// Screen pixels to one pixel of a pet: a whole number at any scaling.
    pub fn art_pixel(&self, system_scale: f32) -> u32 {
        ((self.pet_size as f32 * system_scale).round() as u32).max(1)
    }
}

impl Setting {
    pub fn theme(name: &str) -> Self {
        Self::Theme(Some(name.trim().to_lowercase()).filter(|name| name != AUTO))
    }

    /// `value` comes without its quotes. The message for a mistake still lacks its `file` and `line`.
    pub fn parse(key: &str, value: &str) -> Result<Self, Message> {
        let word = value.trim().to_lowercase();
        let wrong = |message: Message| message.with("key", key).with("value", value);
        let number = |range: RangeInclusive<u32>| {
            let whole =
                word.trim_end_matches(['%', 'x', ' ']).parse::<f64>().ok().filter(|number| number.fract() == 0.0);
            let within =
                whole.filter(|&number| number >= 0.0).map(|number| number as u32).filter(|n| range.contains(n));
            within.ok_or_else(|| wrong(msg!("setting-wants-number", least = range.start(), most = range.end())))
        };
        let time = || parse_time(&word).ok_or_else(|| wrong(msg!("setting-wants-time")));
        Ok(match key {
            "theme" => Self::theme(&word),
            "language" if word == AUTO => Self::Language(None),
            "language" => {
                Self::Language(Some(Language::from_tag(&word).ok_or_else(|| wrong(msg!("setting-wants-language")))?))
            }
            "scale" if word == AUTO => Self::Scale(None),
            "scale" => Self::Scale(Some(number(SCALES)?)),
            "pet_size" => Self::PetSize(number(PET_SIZES)?),
            "opacity" => Self::Opacity(number(OPACITIES)?),
            "night_starts" => Self::NightStarts(time()?),
            "night_ends" => Self::NightEnds(time()?),
            "nap_after_seconds" => Self::NapAfterSeconds(number(NAP_SECONDS)?),
            "volume" => Self::Volume(number(VOLUMES)?),
            "text_speed" => Self::TextSpeed(number(TEXT_SPEEDS)?),
            _ => {
                let switch = Switch::ALL.into_iter().find(|switch| switch.key() == key);
                let switch = switch.ok_or_else(|| wrong(msg!("setting-unknown")))?;
                match word.as_str() {
                    "true" | "yes" | "on" | "1" => Self::Switch(switch, true),
                    "false" | "no" | "off" | "0" => Self::Switch(switch, false),
                    _ => return Err(wrong(msg!("setting-wants-switch"))),
                }
            }
        })
    }

    pub fn to_toml(&self) -> (&'static str, toml::Value) {
        let time = |time: &NaiveTime| time.format("%H:%M").to_string().into();
        match self {
            Self::Theme(theme) => ("theme", theme.as_deref().unwrap_or(AUTO).into()),
            Self::Language(language) => ("language", language.map_or(AUTO, Language::tag).into()),
            Self::Scale(scale) => ("scale", scale.map_or(AUTO.into(), toml::Value::from)),
            Self::PetSize(size) => ("pet_size", (*size).into()),
            Self::Opacity(opacity) => ("opacity", (*opacity).into()),
            Self::NightStarts(starts) => ("night_starts", time(starts)),
            Self::NightEnds(ends) => ("night_ends", time(ends)),
            Self::NapAfterSeconds(seconds) => ("nap_after_seconds", (*seconds).into()),
            Self::Volume(volume) => ("volume", (*volume).into()),
            Self::TextSpeed(speed) => ("text_speed", (*speed).into()),
            Self::Switch(switch, on) => (switch.key(), (*on).into()),
        }
    }
}

/// `18:00`, `18:00:00`, `18`, `18h30`, `6pm` or `6:30 pm`, in lower case.
pub fn parse_time(text: &str) -> Option<NaiveTime> {
    let half_of_day = [("am", 0), ("pm", 12)].iter().find_map(|(mark, from)| Some((text.strip_suffix(mark)?, from)));
    let digits = half_of_day.map_or(text, |(digits, _)| digits).trim().trim_end_matches('h');
    let parts: Vec<u32> = digits.split([':', 'h']).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let (hour, minute) = match parts[..] {
        [hour] => (hour, 0),
        [hour, minute] | [hour, minute, 0..60] => (hour, minute),
        _ => return None,
    };
    let hour = match half_of_day {
        Some((_, from)) if (1..=12).contains(&hour) => hour % 12 + from,
        Some(_) => return None,
        None => hour,
    };
    NaiveTime::from_hms_opt(hour, minute, 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scales_are_whole_and_suit_the_monitor() {
        let settings = Settings::default();
        for (size, system, ui, pet) in [
            ([1366, 768], 1.0, 1, 2),
            ([1920, 1080], 1.0, 2, 2),
            ([1920, 1080], 1.25, 2, 3),
            ([1920, 1080], 1.5, 2, 3),
            ([3840, 2160], 2.0, 3, 4),
        ] {
            assert_eq!((settings.ui_scale(size, system), settings.art_pixel(system)), (ui, pet), "{size:?} {system}");
        }
    }

    #[test]
    fn times_read_as_people_write_them() {
        for (text, expected) in
            [("18:30", "18:30"), ("6:30 pm", "18:30"), ("12am", "00:00"), ("18h", "18:00"), ("7", "07:00")]
        {
            assert_eq!(parse_time(text), expected.parse().ok(), "{text}");
        }
        for bad in ["25:00", "13pm", "18:60", "dusk", ""] {
            assert_eq!(parse_time(bad), None, "{bad}");
        }
    }
}
