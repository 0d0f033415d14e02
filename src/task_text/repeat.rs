//! Repeat rules as people type them.

use std::num::NonZeroU16;

use chrono::Weekday::{self, Fri, Mon, Sat, Sun};

use super::words::{Span, fold, span, weekday};
use crate::{
    companion::tasks::{Repeat, Weekdays},
    locale::{Message, msg},
};

const FILLERS: [&str; 18] = [
    "every", "each", "on", "and", "a", "as", "os", "aos", "cada", "todo", "toda", "todos", "todas", "e", "de", "nos",
    "feira", "feiras",
];

pub fn parse_repeat(text: &str) -> Result<Repeat, Message> {
    let folded = fold(text).replace([',', '/', ';', '&'], " ");
    let folded = folded.replace(" to ", "-").replace(" a sex", "-sex").replace(" a sab", "-sab");
    let words: Vec<&str> = folded.split_whitespace().filter(|word| !FILLERS.contains(word)).collect();
    rule(&words).ok_or_else(|| msg!("repeat-unreadable", text = text.trim()))
}

fn rule(words: &[&str]) -> Option<Repeat> {
    match words {
        ["daily" | "everyday" | "diario" | "diaria" | "diariamente"] => every_days(1),
        ["weekly" | "semanal" | "semanalmente"] => every_days(7),
        ["fortnight" | "fortnightly" | "quinzenal"] => every_days(14),
        ["monthly" | "mensal" | "mensalmente"] => Some(Repeat::Monthly),
        ["weekday" | "weekdays" | "workdays"] | ["dia" | "dias", "util" | "uteis"] => on(run_of_days(Mon, Fri)),
        ["weekend" | "weekends"] | ["fim" | "fins", "semana"] => on([Sat, Sun]),
        _ => match span(words) {
            Some(Span::Days(days)) => every_days(days),
            Some(Span::Months(1)) => Some(Repeat::Monthly),
            Some(_) => None,
            None => on(words.iter().map(|word| named_days(word)).collect::<Option<Vec<_>>>()?.concat()),
        },
    }
}

fn every_days(days: u32) -> Option<Repeat> {
    match days {
        1 => Some(Repeat::Daily),
        _ => NonZeroU16::new(days.try_into().ok()?).map(Repeat::EveryDays),
    }
}

fn on(days: impl IntoIterator<Item = Weekday>) -> Option<Repeat> {
    Weekdays::new(days).map(Repeat::Weekdays)
}

/// `mon`, `mondays` or `mon-thu`.
fn named_days(word: &str) -> Option<Vec<Weekday>> {
    let day = |name: &str| weekday(name.trim_end_matches(['s', '.']));
    let (first, last) = word.split_once('-').unwrap_or((word, word));
    Some(run_of_days(day(first)?, day(last)?))
}

fn run_of_days(first: Weekday, last: Weekday) -> Vec<Weekday> {
    std::iter::successors(Some(first), |&day| (day != last).then(|| day.succ())).collect()
}
