//! Parses a due date that is given in minutes and hours from now. They are real ones, whatever the clock on the wall
//! does meanwhile.

use chrono::{Months, NaiveTime, TimeDelta, Timelike};

use crate::{
    companion::{progress::Now, tasks::Due},
    task_text::{
        Region,
        words::{Span, count_and_unit, digits, from_now, number, span},
    },
};

/// Lists what a phrase such as `in 45 minutes` could mean. The list is empty for any other phrase.
pub fn readings(words: &[&str], now: Now, region: Region) -> Vec<Due> {
    let after = |minutes: u32| {
        let moment = (region.wall_clock)(now.checked_add_signed(TimeDelta::minutes(minutes.into()))?);
        Some(Due { date: moment.date(), time: NaiveTime::from_hms_opt(moment.hour(), moment.minute(), 0) })
    };
    let readings = match from_now(words) {
        Some(length) => match count_and_unit(length) {
            // An `m` is a month in a repeat rule, and a minute almost everywhere else.
            Some((count @ 1..=12, "m")) => {
                let date = now.date_naive().checked_add_months(Months::new(count));
                vec![after(count), date.map(|date| Due { date, time: None })]
            }
            _ => vec![minutes(length).and_then(after)],
        },
        None if matches!(words, ["now" | "agora"]) => vec![after(0)],
        None => vec![minutes_without_lead_in(words).and_then(after)],
    };
    readings.into_iter().flatten().collect()
}

/// Parses a length of time that has no "in" before it. `45 min` is a length even without an "in", while `18h`, `5h30`
/// and `9 horas` are how Portuguese tells the time.
fn minutes_without_lead_in(words: &[&str]) -> Option<u32> {
    match count_and_unit(words)? {
        (_, "h" | "hs" | "m") | (7.., "hora" | "horas") | (13.., "hr" | "hrs") => None,
        (_, unit) if unit.contains(char::is_numeric) => None,
        _ => minutes(words),
    }
}

/// Parses `45 minutes`, `half an hour`, `1h30`, `1.5 hours` or `2 horas e meia` as a number of minutes.
fn minutes(words: &[&str]) -> Option<u32> {
    let whole_hours = |words: &[&str]| match count_and_unit(words)? {
        (count, unit) if Span::of(1, unit) == Some(Span::Minutes(60)) => count.checked_mul(60),
        _ => None,
    };
    let whole_minutes = |words: &[&str]| match (count_and_unit(words)?, span(words)) {
        ((count, "m"), _) => Some(count),
        ((count, _), Some(Span::Minutes(minutes))) if count == minutes => Some(minutes),
        _ => None,
    };
    let hours_and_minutes = |place: usize| {
        let (hours, rest) = words.split_at(place);
        let more = match rest {
            ["and", "a", "half"] | ["e", "meia"] => Some(30),
            ["and" | "e", count] => number(count).or_else(|| whole_minutes(&[count])),
            ["and" | "e", rest @ ..] | rest => whole_minutes(rest),
        };
        whole_hours(hours)?.checked_add(more.filter(|&more| more < 60)?)
    };
    match *words {
        ["half", "an", "hour"] | ["meia", "hora"] | ["a", "half", "hour"] => Some(30),
        [count, "and", "a", "half", unit] => whole_hours(&[count, unit])?.checked_add(30),
        [count, unit] if let Some(count) = count.strip_suffix(".5") => whole_hours(&[count, unit])?.checked_add(30),
        [joined]
            if let Some((hours, rest)) = joined.split_once('h')
                && rest.starts_with(char::is_numeric) =>
        {
            let more = digits(rest).or_else(|| whole_minutes(&[rest])).filter(|&more| more < 60)?;
            digits(hours)?.checked_mul(60)?.checked_add(more)
        }
        _ => whole_hours(words).or(whole_minutes(words)).or_else(|| (1..words.len()).find_map(hours_and_minutes)),
    }
}
