//! Parses the words of a due date that tell the time.

use std::ops::RangeInclusive;

use crate::task_text::words::{after_lead_in, digits, number, split_after_digits};

/// Times are counted in minutes from the start of the day that was named, so its night runs past this.
pub const MIDNIGHT: u32 = 24 * 60;

/// After one of these, a number alone is an hour.
const HOUR_LEAD_INS: [&str; 8] = ["at", "around", "about", "as", "a", "ao", "pelas", "umas"];
const LEAD_INS: [&str; 7] = ["due", "by", "until", "ate", "para", "pra", "la"];

/// Says how an hour is written, which hints at its half of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Notation {
    /// `3`, `5:30` and `3 o'clock` are how people speak, with twelve hours.
    Bare,
    /// `03:00` and `3h` are how people write, with 24.
    TwentyFourHour,
    /// `3 horas` may be on either clock.
    Horas,
    /// `3pm` and `noon` can be no other hour.
    Exact,
}

/// Holds a time of day as it was typed, before its half of the day is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedTime {
    hour: u32,
    /// This is negative for "quarter to".
    minutes: i32,
    notation: Notation,
    /// Nothing but its place in the phrase says that this number is an hour.
    pub is_lone_number: bool,
}

impl TypedTime {
    pub fn parse(words: &[&str]) -> Option<Self> {
        let announced = match after_lead_in(words, &LEAD_INS) {
            ["por", "volta", "das" | "da" | "do", rest @ ..] => return Self::parse_clock(rest),
            rest => rest,
        };
        let clock = after_lead_in(announced, &HOUR_LEAD_INS);
        let time = Self::parse_clock(clock)?;
        // "By 5" is an hour, while "by 15" may be a day.
        let is_announced = clock.len() < announced.len() || words[0] == "by" && time.hour <= 12;
        Some(Self { is_lone_number: !is_announced && matches!(clock, [word] if number(word).is_some()), ..time })
    }

    fn parse_clock(words: &[&str]) -> Option<Self> {
        let past = |hour: &[&str], minutes: i32| {
            Self::parse_hour(hour).filter(|time| time.minutes == 0).map(|time| Self { minutes, ..time })
        };
        match words {
            // This is 21:00, and not one minute past eight.
            ["vinte", "e", units, ..] if let Some(units @ 1..=9) = number(units) => {
                Self::parse_clock(&[&[(20 + units).to_string().as_str()], &words[3..]].concat())
            }
            ["a", rest @ ..] if rest.first() == Some(&"quarter") => Self::parse_clock(rest),
            [hour @ .., "e", "meia" | "meio"] | ["half", "past", hour @ ..] => past(hour, 30),
            ["quarter", "past", hour @ ..] => past(hour, 15),
            ["quarter", "to", hour @ ..] => past(hour, -15),
            [hour @ .., "e", minutes] => {
                past(hour, number(minutes).filter(|minutes| (1..60).contains(minutes))? as i32)
            }
            _ => Self::parse_hour(words),
        }
    }

    fn parse_hour(words: &[&str]) -> Option<Self> {
        let (hour, minutes, notation) = match *words {
            ["noon" | "midday" | "meio-dia"] | ["meio", "dia"] | ["12", "noon"] => (12, 0, Notation::Exact),
            ["midnight" | "meia-noite" | "24:00"] | ["meia", "noite"] | ["12", "midnight"] => (24, 0, Notation::Exact),
            [word] => Self::parse_hour_and_minutes(word, "")?,
            [word, mark] => Self::parse_hour_and_minutes(word, mark)?,
            _ => return None,
        };
        Some(Self { hour, minutes: minutes as i32, notation, is_lone_number: false })
    }

    /// Parses the hour and the minutes of `9`, `nove`, `9:30`, `9.30` or `9h30`, with a mark such as `pm` on or after
    /// it.
    fn parse_hour_and_minutes(word: &str, next_word: &str) -> Option<(u32, u32, Notation)> {
        let (hour_text, mut rest) = if number(word).is_some() { (word, "") } else { split_after_digits(word) };
        let hour = number(hour_text).filter(|&hour| hour < 24 && !hour_text.starts_with("000"))?;
        let is_timetable = hour_text.starts_with('0') || rest.starts_with('h') && !rest.starts_with("hora");
        let mut take_sixtieths = |separators: &[char]| {
            // `9.3` is no time, but `9h5` can be nothing else.
            let fewest = if rest.starts_with('h') { 1 } else { 2 };
            let (numerals, after) = split_after_digits(rest.strip_prefix(separators)?);
            digits(numerals)
                .filter(|&value| value < 60 && (fewest..=2).contains(&numerals.len()))
                .inspect(|_| rest = after)
        };
        let minutes = take_sixtieths(&[':', '.', 'h']);
        let has_seconds = minutes.is_some() && take_sixtieths(&[':']).is_some();
        let mark = match (rest, next_word) {
            (mark, "") | ("", mark) => mark,
            _ => return None,
        };
        let (hour, notation) = match mark {
            "am" | "a.m" if (1..=12).contains(&hour) => (hour % 12, Notation::Exact),
            "pm" | "p.m" if (1..=12).contains(&hour) => (hour % 12 + 12, Notation::Exact),
            "h" | "hs" | "hr" | "hrs" => (hour, Notation::TwentyFourHour),
            "m" | "min" if minutes.is_some() && word.contains('h') => (hour, Notation::TwentyFourHour),
            "" | "o'clock" | "oclock" | "hora" | "horas" if is_timetable || has_seconds => {
                (hour, Notation::TwentyFourHour)
            }
            "" | "o'clock" | "oclock" => (hour, Notation::Bare),
            "hora" | "horas" => (hour, Notation::Horas),
            _ => return None,
        };
        Some((hour, minutes.unwrap_or(0), if hour > 12 { Notation::Exact } else { notation }))
    }

    /// Lists the minutes of the day that this could be, with the likeliest first. There is none if it does not fall in
    /// `part`.
    pub fn readings(self, part: Option<PartOfDay>) -> Vec<u32> {
        let hour = self.hour;
        let mut hours = match (part, self.notation) {
            (Some(_), Notation::Exact) => vec![hour, hour + 24],
            (Some(_), _) if hour == 0 => vec![0, 24],
            (Some(_), _) => vec![hour % 12 + 12, hour % 12, hour % 12 + 24],
            (None, Notation::Bare) if (1..=6).contains(&hour) => vec![hour + 12],
            (None, Notation::Horas) if (1..=6).contains(&hour) => vec![hour + 12, hour],
            (None, _) => vec![hour],
        };
        hours.retain(|hour| part.is_none_or(|part| part.hours().contains(hour)));
        hours.into_iter().filter_map(|hour| (hour * 60).checked_add_signed(self.minutes)).collect()
    }

    /// Returns what else "today" with this time may mean, once its usual reading has gone by.
    pub fn later_reading(self, part: Option<PartOfDay>) -> Option<u32> {
        let hour = match (part, self.notation, self.hour) {
            (None, Notation::Bare | Notation::Horas, hour @ 7..=12) => hour + 12,
            (None, Notation::Exact, 0) => 24,
            (Some(PartOfDay::SmallHours | PartOfDay::Morning), _, hour @ 0..=5) => hour + 24,
            _ => return None,
        };
        (hour * 60).checked_add_signed(self.minutes)
    }
}

/// Names a stretch of the day that a due date may mention, as in `tomorrow morning`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartOfDay {
    SmallHours,
    Morning,
    Afternoon,
    Evening,
    Night,
    /// This is the end of work to some, and midnight to others.
    End,
}

impl PartOfDay {
    pub fn parse(words: &[&str]) -> Option<Self> {
        let lead_ins = ["in", "the", "at", "by", "ate", "a", "de", "da", "na", "no", "o", "pela"];
        match after_lead_in(words, &lead_ins) {
            ["madrugada"] => Some(Self::SmallHours),
            ["morning" | "manha" | "cedo"] | ["manha", "cedo"] => Some(Self::Morning),
            ["afternoon" | "tarde"] => Some(Self::Afternoon),
            ["evening"] => Some(Self::Evening),
            ["night" | "noite"] => Some(Self::Night),
            ["eod"] | ["end", "of", "day"] | ["end", "of", "the", "day"] | ["fim" | "final", "do", "dia"] => {
                Some(Self::End)
            }
            _ => None,
        }
    }

    /// Returns the hours that people put with it, which overlap those of its neighbours.
    fn hours(self) -> RangeInclusive<u32> {
        match self {
            Self::SmallHours => 0..=6,
            Self::Morning => 0..=12,
            Self::Afternoon => 12..=20,
            Self::Evening | Self::End => 16..=24,
            Self::Night => 17..=29,
        }
    }

    /// Returns what it means without an hour, in minutes from the start of the day.
    pub fn usual_times(self) -> Vec<u32> {
        match self {
            Self::SmallHours => vec![],
            Self::Morning => vec![9 * 60],
            Self::Afternoon => vec![15 * 60],
            Self::Evening => vec![18 * 60],
            Self::Night => vec![20 * 60],
            Self::End => vec![17 * 60, MIDNIGHT],
        }
    }

    pub fn last_minute(self) -> u32 {
        match self {
            Self::SmallHours => 6 * 60 - 1,
            Self::Morning => 12 * 60 - 1,
            Self::Afternoon => 18 * 60 - 1,
            Self::Evening | Self::Night | Self::End => MIDNIGHT - 1,
        }
    }
}
