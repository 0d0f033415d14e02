//! Parses the words of a due date that name the day.

use chrono::{Datelike, Days, Months, NaiveDate, Weekday};

use crate::task_text::{
    Region,
    words::{Span, after_lead_in, digits, from_now, month, number, ordinal, span, split_after_digits, weekday},
};

/// These words may come before a day, and add nothing to it.
pub const LEAD_INS: [&str; 24] = [
    "due", "on", "the", "by", "for", "until", "of", "this", "ate", "para", "pra", "pro", "de", "do", "da", "no", "na",
    "o", "em", "esta", "este", "nesta", "neste", "nessa",
];

/// Holds a weekday that a due date names, as in `fri` or `sexta que vem`.
#[derive(Clone, Copy, Debug)]
pub struct NamedWeekday {
    pub weekday: Weekday,
    pub is_after_today: bool,
}

impl NamedWeekday {
    pub fn parse(words: &[&str]) -> Option<Self> {
        let (name, is_after_today) = match *after_lead_in(words, &LEAD_INS) {
            ["next" | "coming" | "proxima" | "proximo" | "prox", name] | [name, "que", "vem"] => (name, true),
            [name] | ["essa" | "esse" | "nesse", name] => (name, false),
            _ => return None,
        };
        Some(Self { weekday: weekday(name)?, is_after_today })
    }

    /// Returns the first date with this weekday, on or after `start`.
    pub fn first_from(self, start: NaiveDate) -> Option<NaiveDate> {
        start.iter_days().find(|date| date.weekday() == self.weekday)
    }
}

/// Holds the part of a typed due date that names a day, other than a weekday.
#[derive(Clone, Debug)]
pub enum DayWords {
    /// This is today, tomorrow or another day that has a name of its own.
    Near(NaiveDate),
    /// The words could be any of these dates, and the likeliest is first.
    Dates(Vec<NaiveDate>),
    /// This is the next day with this number, as in `dia 15` or `the 15th`.
    OfMonth(u32),
    /// This is the same, where only a weekday beside it says that the number is a day: `fri 13`.
    LoneNumber(u32),
    /// This is a week from today, unless a weekday says which day of that week.
    NextWeek,
}

impl DayWords {
    pub fn parse(words: &[&str], today: NaiveDate, region: Region) -> Option<Self> {
        let after = |span| match span {
            Span::Days(days) => today.checked_add_days(Days::new(days.into())),
            Span::Months(months) => today.checked_add_months(Months::new(months)),
            Span::Minutes(_) => None,
        };
        let one = |date| Some(Self::Dates(vec![date]));
        let days_of_this_week = |days: [Weekday; 2]| {
            let week = today.week(Weekday::Mon).checked_last_day()?;
            let left = today.iter_days().take_while(|&date| date <= week);
            Some(Self::Dates(left.filter(|date| days.contains(&date.weekday())).collect()))
        };
        let named = after_lead_in(words, &LEAD_INS);
        match *named {
            ["today" | "hoje" | "hj"] => Some(Self::Near(today)),
            ["tomorrow" | "tomorow" | "tommorow" | "tommorrow" | "tmrw" | "tmr" | "amanha"] => {
                today.succ_opt().map(Self::Near)
            }
            ["yesterday" | "ontem"] => today.pred_opt().map(Self::Near),
            ["day", "after", "tomorrow"] | ["depois", "de", "amanha"] | ["depois", "amanha"] => {
                after(Span::Days(2)).map(Self::Near)
            }
            ["next" | "proxima" | "proximo" | "prox", unit] | [unit, "que", "vem"] => match Span::of(1, unit)? {
                Span::Days(7) => Some(Self::NextWeek),
                span => one(after(span)?),
            },
            ["weekend" | "fds"] | ["fim" | "final", "de", "semana"] => days_of_this_week([Weekday::Sat, Weekday::Sun]),
            ["eom"] => one(today.with_day(today.num_days_in_month().into())?),
            ["end", "of", ref unit @ ..] | ["fim" | "final", "do" | "da" | "deste" | "desta", ref unit @ ..] => {
                match after_lead_in(unit, &["the", "this"]) {
                    ["week" | "semana"] => days_of_this_week([Weekday::Fri, Weekday::Sun]),
                    ["month" | "mes"] => one(today.with_day(today.num_days_in_month().into())?),
                    ["year" | "ano"] => one(NaiveDate::from_ymd_opt(today.year(), 12, 31)?),
                    _ => None,
                }
            }
            [ref day @ .., "of", "next", "month"]
            | [ref day @ .., "do", "mes", "que", "vem"]
            | [ref day @ .., "do", "proximo", "mes"] => {
                let [day] = after_lead_in(day, &["dia"]) else { return None };
                one(after(Span::Months(1))?.with_day(day_of_month(day)?)?)
            }
            ["dia", day] | ["proximo", "dia", day] if let Some(day) = day_of_month(day) => Some(Self::OfMonth(day)),
            [day] if let Some(day) = ordinal(day) => Some(Self::OfMonth(day)),
            [day] if let Some(day) = digits(day) => {
                Some(if words.contains(&"the") { Self::OfMonth(day) } else { Self::LoneNumber(day) })
            }
            _ => match span(from_now(words).or(from_now(named)).unwrap_or(named)) {
                Some(span) => one(after(span)?),
                None => calendar_dates(after_lead_in(named, &["in", "dia"]), today, region).map(Self::Dates),
            },
        }
    }

    /// Lists the dates that this could be. `earliest` is today, or tomorrow if the time that was named has gone by.
    pub fn dates(&self, weekday: Option<NamedWeekday>, today: NaiveDate, earliest: NaiveDate) -> Vec<NaiveDate> {
        match self {
            Self::Near(date) => vec![*date],
            Self::Dates(dates) => dates.clone(),
            // No day of the month is more than two months away.
            Self::OfMonth(day) | Self::LoneNumber(day) => {
                Vec::from_iter(earliest.iter_days().take(62).find(|date| date.day() == *day))
            }
            Self::NextWeek => {
                let in_a_week = today.checked_add_days(Days::new(7));
                // People differ on the day that starts a week.
                let in_week_from = |first_day| match weekday {
                    Some(weekday) => weekday.first_from(in_a_week?.week(first_day).checked_first_day()?),
                    None => in_a_week,
                };
                [Weekday::Mon, Weekday::Sun].into_iter().filter_map(in_week_from).collect()
            }
        }
    }
}

fn day_of_month(word: &str) -> Option<u32> {
    number(word).or(ordinal(word))
}

/// Splits `4 de março`, `4/3/2027` or `4mar` into day, month and year, in the order in which they are written.
fn calendar_parts<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let is_joint = |place: usize| (1..words.len() - 1).contains(&place) && ["of", "de", "the"].contains(&words[place]);
    let words = (0..words.len()).filter(|&place| !is_joint(place)).map(|place| words[place]);
    let apart = |part: &'a str| match split_after_digits(part) {
        (day, name) if !day.is_empty() && month(name).is_some() => vec![day, name],
        _ => vec![part],
    };
    words.flat_map(|word| word.split(['-', '/', '.'])).flat_map(apart).collect()
}

/// Parses a date that has a day and a month. There are two dates if day and month could be either way round.
fn calendar_dates(words: &[&str], today: NaiveDate, region: Region) -> Option<Vec<NaiveDate>> {
    let full_year = |part: &str| digits(part).filter(|_| part.len() == 4);
    // Numbers with spaces between them are not a date: `3 4`.
    let month_of = |part: &str| month(part).or(digits(part).filter(|_| words.len() == 1));
    let date = |year: Option<u32>, month_part: &str, day: &str| {
        let in_year = |year| NaiveDate::from_ymd_opt(year, month_of(month_part)?, day_of_month(day)?);
        match year {
            Some(year) => in_year(year as i32),
            // Leap days are up to eight years apart.
            None => (today.year()..=today.year() + 8).filter_map(in_year).find(|&date| date >= today),
        }
    };
    let (first, second, year) = match calendar_parts(words)[..] {
        [year, month_part, day] if let Some(year) = full_year(year) => {
            return Some(vec![date(Some(year), month_part, day)?]);
        }
        [first, second, year] if let Some(year) = full_year(year) => (first, second, Some(year)),
        // A short year is not read after hyphens, which suggest that the year comes first.
        [first, second, year] if year.len() == 2 && words.len() == 1 && !words[0].contains('-') => {
            (first, second, Some(2000 + digits(year)?))
        }
        [first, second] => (first, second, None),
        _ => return None,
    };
    let mut dates: Vec<NaiveDate> =
        [date(year, second, first), date(year, first, second)].into_iter().flatten().collect();
    if region.writes_month_first {
        dates.reverse();
    }
    dates.dedup();
    Some(dates).filter(|dates| !dates.is_empty())
}
