//! Due dates as people type them.

use std::ops::RangeInclusive;

use chrono::{Datelike, Days, Months, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Timelike};

use super::words::{Span, fold, month, number, span, weekday};
use crate::{
    companion::tasks::Due,
    locale::{Message, msg},
    store::settings::parse_time,
};

const FILLERS: [&str; 15] =
    ["on", "the", "of", "by", "this", "de", "do", "dia", "no", "na", "ate", "feira", "esta", "nesta", "neste"];
/// Outside these a year is a slip of the finger.
const YEARS: RangeInclusive<i32> = 1900..=9999;

/// What leaves out the day or the year means the next such moment.
pub fn parse_due(text: &str, now: NaiveDateTime) -> Result<Due, Message> {
    let text = text.trim();
    let folded = spaced(&fold(text));
    let words: Vec<&str> = folded.split_whitespace().map(|word| word.trim_end_matches('.')).collect();
    let readings = readings(&words, now).unwrap_or_default();
    match readings[..] {
        [due] if YEARS.contains(&due.date.year()) => Ok(due),
        [first, second] => Err(msg!("due-ambiguous", text = text, first = first, second = second)),
        _ => Err(msg!("due-unreadable", text = text)),
    }
}

/// Commas and the `T` of `2027-03-04T09:00` become spaces.
fn spaced(text: &str) -> String {
    let is_digit = |place: usize| text.as_bytes().get(place).is_some_and(u8::is_ascii_digit);
    let is_gap = |place: usize, c| c == ',' || c == 't' && is_digit(place.wrapping_sub(1)) && is_digit(place + 1);
    text.char_indices().map(|(place, c)| if is_gap(place, c) { ' ' } else { c }).collect()
}

fn readings(words: &[&str], now: NaiveDateTime) -> Option<Vec<Due>> {
    if let Some(Span::Minutes(minutes)) = span_from_now(words) {
        let moment = now.checked_add_signed(TimeDelta::minutes(minutes.into()))?;
        let time = NaiveTime::from_hms_opt(moment.hour(), moment.minute(), 0);
        return Some(vec![Due { date: moment.date(), time }]);
    }
    let (time, date_words) = split_time(words);
    let date_words: Vec<&str> = date_words.iter().copied().filter(|word| !FILLERS.contains(word)).collect();
    let today = now.date();
    let earliest = if time.is_some_and(|time| time <= now.time()) { today.succ_opt()? } else { today };
    let dates = match date_words[..] {
        [] => vec![time.map(|_| earliest)?],
        _ => relative_date(&date_words, today, earliest)
            .map(|date| vec![date])
            .or_else(|| calendar_dates(&date_words, today))?,
    };
    Some(dates.into_iter().map(|date| Due { date, time }).collect())
}

fn span_from_now(words: &[&str]) -> Option<Span> {
    match words {
        ["daqui", "a", rest @ ..] | ["in" | "em" | "daqui", rest @ ..] => span(rest),
        _ => None,
    }
}

/// The time comes last or first, and takes up to five words: `às 9 horas da noite`.
fn split_time<'a>(words: &'a [&'a str]) -> (Option<NaiveTime>, &'a [&'a str]) {
    let splits = (1..=words.len().min(5)).rev().flat_map(|length| {
        let (before, last) = words.split_at(words.len() - length);
        [(last, before), words.split_at(length)]
    });
    let mut found = splits.filter_map(|(time, rest)| Some((Some(time_of_day(time)?), rest)));
    found.next().unwrap_or((None, words))
}

fn time_of_day(words: &[&str]) -> Option<NaiveTime> {
    let (is_announced, words) = match words {
        ["at" | "as" | "a" | "ao" | "@", rest @ ..] => (true, rest),
        _ => (false, words),
    };
    let (clock, half) = match *words {
        ["noon" | "midday" | "meio-dia"] | ["meio", "dia"] => ("12:00", ""),
        // The end of the day that was named, which 00:00 would not be.
        ["midnight" | "meia-noite"] | ["meia", "noite"] => ("23:59", ""),
        [clock] if is_announced || number(clock).is_none() => (clock, ""),
        [clock, "h" | "hora" | "horas" | "o'clock"] => (clock, ""),
        [clock, "am" | "a.m"] | [clock, "da", "manha"] | [clock, "horas", "da", "manha"] => (clock, "am"),
        [clock, "pm" | "p.m"] | [clock, "da", "tarde" | "noite"] | [clock, "horas", "da", "tarde" | "noite"] => {
            (clock, "pm")
        }
        _ => return None,
    };
    parse_time(&format!("{}{half}", clock.trim_end_matches("min"))).filter(|_| !clock.starts_with('+'))
}

fn relative_date(words: &[&str], today: NaiveDate, earliest: NaiveDate) -> Option<NaiveDate> {
    let first_from = |start: NaiveDate, name: &str| {
        let wanted = weekday(name)?;
        start.iter_days().find(|date| date.weekday() == wanted)
    };
    let after = |span| match span {
        Span::Days(days) => today.checked_add_days(Days::new(days.into())),
        Span::Months(months) => today.checked_add_months(Months::new(months)),
        Span::Minutes(_) => None,
    };
    match *words {
        ["today" | "hoje"] => Some(today),
        ["tomorrow" | "tmrw" | "amanha"] => today.succ_opt(),
        ["yesterday" | "ontem"] => today.pred_opt(),
        ["day", "after", "tomorrow"] | ["depois", "amanha"] => after(Span::Days(2)),
        ["next" | "proxima" | "proximo", what] | [what, "que", "vem"] => {
            first_from(today.succ_opt()?, what).or_else(|| after(span(&[what])?))
        }
        [name] => first_from(earliest, name),
        _ => after(span_from_now(words)?),
    }
}

/// Two dates if day and month could be either way round.
fn calendar_dates(words: &[&str], today: NaiveDate) -> Option<Vec<NaiveDate>> {
    // `Fri 4 March`: the weekday has to agree.
    let named_day = words.first().and_then(|word| weekday(word));
    let words = &words[usize::from(named_day.is_some())..];
    let parts: Vec<&str> = words.iter().flat_map(|word| word.split(['-', '/', '.'])).collect();
    let (year, first, second) = match parts[..] {
        [year, month_part, day] if year.len() == 4 => {
            let month = month(month_part).or(number(month_part))?;
            let date = NaiveDate::from_ymd_opt(year.parse().ok()?, month, day_of_month(day)?)?;
            return named_day.is_none_or(|named| named == date.weekday()).then(|| vec![date]);
        }
        [first, second, year] if year.len() == 4 => (Some(number(year)?), first, second),
        // Not with hyphens, which suggest that the year comes first.
        [first, second, year] if year.len() == 2 && words.len() == 1 && !words[0].contains('-') => {
            (Some(2000 + number(year)?), first, second)
        }
        [first, second] => (None, first, second),
        _ => return None,
    };
    let is_numeric = words.len() == 1;
    let date = |day: &str, month_part: &str| {
        let (day, month) = (day_of_month(day)?, month(month_part).or(number(month_part).filter(|_| is_numeric))?);
        let in_year = |year| NaiveDate::from_ymd_opt(year, month, day);
        match year {
            Some(year) => in_year(year as i32),
            // Leap days are up to eight years apart.
            None => (today.year()..=today.year() + 8).filter_map(in_year).find(|&date| date >= today),
        }
    };
    let mut dates: Vec<NaiveDate> = [date(first, second), date(second, first)].into_iter().flatten().collect();
    dates.dedup();
    dates.retain(|date| named_day.is_none_or(|named| named == date.weekday()));
    Some(dates)
}

fn day_of_month(word: &str) -> Option<u32> {
    number(["st", "nd", "rd", "th", "º", "°"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word))
}
