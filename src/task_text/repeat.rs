//! Parses repeat rules as people type them.

use std::num::NonZeroU16;

use base::{locale::Message, msg};
use chrono::Weekday::{self, Fri, Mon, Sat, Sun};

use super::{
    due::PartOfDay,
    words::{self, MOST_WORDS, Span, after_lead_in, count_and_unit, digits, number, ordinal, weekdays},
};
use crate::companion::tasks::{Repeat, Weekdays};

const EVERY: [&str; 10] = ["every", "each", "a", "cada", "todo", "toda", "todos", "todas", "os", "as"];
/// Any of these may stand before a weekday of a list.
const LEAD_INS: [&str; 17] = [
    "every", "each", "on", "the", "cada", "todo", "toda", "todos", "todas", "os", "as", "aos", "ao", "no", "na", "nos",
    "nas",
];
const RANGE_STARTS: [&str; 6] = ["from", "de", "da", "do", "das", "dos"];

/// Says why a phrase is not a repeat rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RepeatError {
    #[error("the phrase is not a repeat rule")]
    Unreadable,
    /// `3 a week` says how often, and not on which days.
    #[error("the rule gives a count, and no days")]
    CountPerPeriod,
    /// `biweekly` is every two weeks to some, and twice a week to others.
    #[error("biweekly has two meanings")]
    Biweekly,
    /// It is understood, but a task cannot repeat so: `2 months`, `8 hours`, `every other Monday`.
    #[error("a task cannot repeat in that way")]
    Unsupported,
    /// It names a time or a day of the month, which is the due date's to give.
    #[error("the rule holds a time or a date")]
    HasDueDate,
}

impl RepeatError {
    /// Words the error for the user, who typed `text`.
    pub fn message(self, text: &str) -> Message {
        let text = text.trim();
        match self {
            Self::Unreadable => msg!("repeat-unreadable", text = text),
            Self::CountPerPeriod => msg!("repeat-count", text = text),
            Self::Biweekly => msg!("repeat-biweekly", text = text),
            Self::Unsupported => msg!("repeat-unsupported", text = text),
            Self::HasDueDate => msg!("repeat-has-due", text = text),
        }
    }
}

/// Parses a rule such as `daily`, `every 2 weeks` or `mon, wed`, in either language.
pub fn parse_repeat(text: &str) -> Result<Repeat, RepeatError> {
    let spaced = text.replace([',', ';', '&'], " , ").replace('/', " / ");
    let words = words::split(&spaced);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let words = words.strip_suffix(&[","]).unwrap_or(&words);
    if words.len() > MOST_WORDS {
        return Err(RepeatError::Unreadable);
    }
    if let Some(days) = days_of_the_week(words) {
        return Weekdays::new(days).map(Repeat::Weekdays).ok_or(RepeatError::Unreadable);
    }
    match interval(words) {
        Some(Span::Days(0) | Span::Months(0)) => Err(RepeatError::Unreadable),
        Some(Span::Days(1)) => Ok(Repeat::Daily),
        Some(Span::Days(days)) => {
            days.try_into().ok().and_then(NonZeroU16::new).map(Repeat::EveryDays).ok_or(RepeatError::Unsupported)
        }
        Some(Span::Months(1)) => Ok(Repeat::Monthly),
        Some(Span::Months(_) | Span::Minutes(_)) => Err(RepeatError::Unsupported),
        None => Err(diagnose(words)),
    }
}

/// Parses a rule that is a length of time, such as `weekly` or `every 3 days`.
fn interval(words: &[&str]) -> Option<Span> {
    let of = |count, unit| if unit == "m" { Some(Span::Months(count)) } else { Span::of(count, unit) };
    if let Some((1, period)) = count_per_period(words) {
        return Some(period);
    }
    match *after_lead_in(words, &EVERY) {
        ["daily" | "everyday" | "nightly" | "diario" | "diaria" | "diariamente"] => Some(Span::Days(1)),
        ["weekly" | "semanal" | "semanalmente"] => Some(Span::Days(7)),
        ["fortnightly" | "quinzenal" | "quinzenalmente"] => Some(Span::Days(14)),
        ["monthly" | "mensal" | "mensalmente"] => Some(Span::Months(1)),
        ["bimonthly" | "bimestral"] => Some(Span::Months(2)),
        ["quarter" | "quarterly" | "trimestral"] => Some(Span::Months(3)),
        ["semestral"] => Some(Span::Months(6)),
        ["yearly" | "annually" | "anual" | "anualmente"] => Some(Span::Months(12)),
        ["hourly"] => Some(Span::Minutes(60)),
        ["other" | "alternate", unit] | [unit, "alternados" | "alternadas"] | ["em", unit, "alternados"] => of(2, unit),
        [unit, "sim", again, "nao"] | [unit, "sim", ",", again, "nao"] if unit == again => of(2, unit),
        ["de", count, "em", again, unit] if count == again => of(number(count)?, unit),
        [count, unit @ ("day" | "week" | "month")] if let Some(count) = ordinal(count) => of(count, unit),
        // "Todo 5 dia" is the fifth of each month.
        [count, "dia"] if number(count) != Some(1) => None,
        [unit] if let Some(span) = of(1, unit) => Some(span),
        ref rest => count_and_unit(rest).and_then(|(count, unit)| of(count, unit)),
    }
}

/// Parses the count and the period of `3 a day`, `2/week`, `twice daily` or `3 vezes por semana`.
fn count_per_period(words: &[&str]) -> Option<(u32, Span)> {
    let (count, rest) = match after_lead_in(words, &["every"]) {
        ["once", rest @ ..] => (1, rest),
        ["twice", rest @ ..] => (2, rest),
        ["thrice", rest @ ..] => (3, rest),
        [count, "x" | "time" | "times" | "vez" | "vezes", rest @ ..] => (number(count)?, rest),
        [count, rest @ ..] if let Some(count) = count.strip_suffix(['x', '×']) => (digits(count)?, rest),
        [count, "day" | "days" | "dia" | "dias", rest @ ..] if rest.len() > 1 => (number(count)?, rest),
        // One word more would be the unit of an interval, as in `3 days`.
        [count, rest @ ..] if rest.len() > 1 || rest.iter().any(|word| word.ends_with("ly")) => (number(count)?, rest),
        _ => return None,
    };
    let period = after_lead_in(rest, &["/", "per", "an", "in", "por", "ao", "no", "na"]);
    Some((count, interval(period)?))
}

/// Works out what is wrong with words that are no rule.
fn diagnose(words: &[&str]) -> RepeatError {
    let is_days = |words: &[&str]| day_list(words).is_some();
    let is_rule = |words: &[&str]| interval(words).is_some() || is_days(words);
    let is_nth =
        |word: &str| ordinal(word).is_some() || ["other", "last", "primeira", "ultima", "ultimo"].contains(&word);
    let is_time_or_date = |words: &[&str]| match after_lead_in(words, &[",", "at", "on", "the", "as", "no", "dia"]) {
        [word, ..] if word.starts_with(char::is_numeric) => true,
        [word] => PartOfDay::parse(&[word.trim_end_matches('s')]).is_some(),
        rest => PartOfDay::parse(rest).is_some(),
    };
    let mut cuts = (1..words.len()).map(|length| words.split_at(length));
    match after_lead_in(words, &EVERY) {
        _ if count_per_period(words).is_some() => RepeatError::CountPerPeriod,
        ["biweekly" | "bi-weekly" | "bissemanal"] => RepeatError::Biweekly,
        [nth, day] | [nth, day, "do", "mes"] | [nth, day, "of", _, "month"] if is_nth(nth) && is_days(&[day]) => {
            RepeatError::Unsupported
        }
        [count, unit, days @ ..] if interval(&[count, unit]).is_some() && is_days(days) => RepeatError::Unsupported,
        [word] if ordinal(word).is_some() || word.starts_with(char::is_alphabetic) && is_time_or_date(&[word]) => {
            RepeatError::HasDueDate
        }
        _ if cuts.any(|(rule, rest)| is_rule(rule) && is_time_or_date(rest)) => RepeatError::HasDueDate,
        _ => RepeatError::Unreadable,
    }
}

/// Parses a list of days, which may follow "weekly" and may end in exceptions.
fn days_of_the_week(words: &[&str]) -> Option<Vec<Weekday>> {
    if let Some(place) = words.iter().position(|word| ["except", "but", "exceto", "menos"].contains(word)) {
        let usual = &words[..place];
        let exceptions = day_list(&words[place + 1..])?;
        let usual = usual.strip_suffix(&[","]).unwrap_or(usual);
        let every_day = (interval(usual) == Some(Span::Days(1))).then(|| run_of_days(Mon, Sun));
        return Some(
            every_day.or_else(|| day_list(usual))?.into_iter().filter(|day| !exceptions.contains(day)).collect(),
        );
    }
    match after_lead_in(words, &EVERY) {
        ["week" | "weekly" | "semana" | "semanal" | "semanalmente", days @ ..] if let Some(days) = day_list(days) => {
            Some(days)
        }
        _ => day_list(words),
    }
}

/// Parses `mon, wed and fri`, `de segunda a quinta` or `weekdays & sat`.
fn day_list<'a>(mut words: &'a [&'a str]) -> Option<Vec<Weekday>> {
    let mut days = Vec::new();
    loop {
        let (more, rest) = first_days(words)?;
        days.extend(more);
        words = match rest {
            [] => return Some(days),
            // In "segunda às quintas" this may be a range or a list.
            ["as" | "aos", ..] => return None,
            _ => after_lead_in(rest, &[",", "/", "and", "e"]),
        };
    }
}

/// Returns the day, range or kind of day with which `words` start, and the words after it.
fn first_days<'a>(words: &'a [&'a str]) -> Option<(Vec<Weekday>, &'a [&'a str])> {
    let words = after_lead_in(words, &LEAD_INS);
    let named = after_lead_in(words, &RANGE_STARTS);
    let is_opened_as_range = named.len() < words.len();
    match named {
        ["weekday" | "weekdays" | "workday" | "workdays" | "1b", rest @ ..]
        | ["week" | "work" | "working" | "business", "day" | "days", rest @ ..]
        | ["dia" | "dias", "util" | "uteis", rest @ ..]
        | ["dia" | "dias", "de", "semana", rest @ ..] => Some((run_of_days(Mon, Fri), rest)),
        ["weekend" | "weekends" | "fds", rest @ ..]
        | ["fim" | "fins" | "final" | "finais", "de", "semana", rest @ ..] => Some((vec![Sat, Sun], rest)),
        [first, "-" | "to" | "through" | "thru" | "till" | "until" | "a" | "ao" | "ate", last, rest @ ..] => {
            Some((range(first, last)?, rest))
        }
        [first, "as" | "aos", last, rest @ ..] if is_opened_as_range || !last.ends_with('s') => {
            Some((range(first, last)?, rest))
        }
        // "From Monday" is when a rule starts.
        _ if words.first() == Some(&"from") && !named.first()?.contains('-') => None,
        [word, rest @ ..] => match word.split('-').collect::<Vec<_>>()[..] {
            [first, last] => Some((range(first, last)?, rest)),
            ref list => Some((list.iter().map(|name| weekdays(name)).collect::<Option<_>>()?, rest)),
        },
        [] => None,
    }
}

/// Parses a range of weekdays, which may run over the end of the week. "De segunda a segunda" is all of it.
fn range(first: &str, last: &str) -> Option<Vec<Weekday>> {
    let day = |name: &str| weekdays(name.trim_end_matches('.'));
    let first = day(first)?;
    let last = day(last)?;
    Some(run_of_days(first, if first == last { last.pred() } else { last }))
}

fn run_of_days(first: Weekday, last: Weekday) -> Vec<Weekday> {
    std::iter::successors(Some(first), |&day| (day != last).then(|| day.succ())).collect()
}
