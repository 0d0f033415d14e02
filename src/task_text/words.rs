//! Parses the calendar's words. Both languages are always understood, whichever the interface is in.

use chrono::Weekday;

use super::fold;

const WEEKDAYS: [[&str; 2]; 7] = [
    ["monday", "segunda"],
    ["tuesday", "terca"],
    ["wednesday", "quarta"],
    ["thursday", "quinta"],
    ["friday", "sexta"],
    ["saturday", "sabado"],
    ["sunday", "domingo"],
];

const MONTHS: [[&str; 2]; 12] = [
    ["january", "janeiro"],
    ["february", "fevereiro"],
    ["march", "marco"],
    ["april", "abril"],
    ["may", "maio"],
    ["june", "junho"],
    ["july", "julho"],
    ["august", "agosto"],
    ["september", "setembro"],
    ["october", "outubro"],
    ["november", "novembro"],
    ["december", "dezembro"],
];

/// No date or rule is longer, and the search for readings grows quickly with each word.
pub const MOST_WORDS: usize = 24;

/// Lists the numbers from one to twelve, each with all its spellings.
const NUMBERS: [&[&str]; 12] = [
    &["one", "um", "uma"],
    &["two", "dois", "duas"],
    &["three", "tres"],
    &["four", "quatro"],
    &["five", "cinco"],
    &["six", "seis"],
    &["seven", "sete"],
    &["eight", "oito"],
    &["nine", "nove"],
    &["ten", "dez"],
    &["eleven", "onze"],
    &["twelve", "doze"],
];

/// Splits `text` into folded words, without the full stop of an abbreviation or the "feira" that follows a weekday.
pub fn split(text: &str) -> Vec<String> {
    let folded = fold(text).replace("-feira", " feira").replace(['’', '`'], "'").replace(['–', '—'], "-");
    let mut words: Vec<String> = Vec::new();
    for word in folded.split_whitespace().map(|word| word.trim_end_matches('.')) {
        match (words.last_mut(), word.strip_prefix("feiras").or(word.strip_prefix("feira"))) {
            // What is left is nothing, or the rest of a range, as in `segunda-feira-quinta`.
            (Some(last), Some(rest)) if last.rsplit('-').next().and_then(weekdays).is_some() => last.push_str(rest),
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// Skips the words at the start that only lead in to the rest, such as the "on the" of "on the 4th".
pub fn after_lead_in<'a>(words: &'a [&'a str], lead_ins: &[&str]) -> &'a [&'a str] {
    &words[words.iter().take_while(|word| lead_ins.contains(word)).count()..]
}

/// Returns the index of the name that `word` begins. Three letters of a name are enough.
fn index_of_name(names: &[[&str; 2]], word: &str) -> Option<usize> {
    names.iter().position(|names| word.len() >= 3 && names.iter().any(|name| name.starts_with(word)))
}

/// Parses a weekday's name, or its number as Portuguese writes it: `2ª` is Monday.
pub fn weekday(word: &str) -> Option<Weekday> {
    let place = match word.strip_suffix('ª').and_then(digits) {
        Some(number @ 2..=6) => number as usize - 2,
        _ if word == "weds" => 2,
        _ => index_of_name(&WEEKDAYS, word)?,
    };
    Weekday::try_from(place as u8).ok()
}

/// Parses a weekday in the singular or the plural.
pub fn weekdays(word: &str) -> Option<Weekday> {
    weekday(word.strip_suffix("'s").or(word.strip_suffix('s')).unwrap_or(word))
}

/// Parses a month's name as its number. January is 1.
pub fn month(word: &str) -> Option<u32> {
    // These numbers are how setembro and novembro begin.
    index_of_name(&MONTHS, word).filter(|_| !matches!(word, "sete" | "nove")).map(|place| place as u32 + 1)
}

/// Parses a number that is only digits. `str::parse` would also take a sign.
pub fn digits(word: &str) -> Option<u32> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// Parses digits, or a small number that is spelt out.
pub fn number(word: &str) -> Option<u32> {
    match word {
        "fifteen" | "quinze" => Some(15),
        "twenty" | "vinte" => Some(20),
        "thirty" | "trinta" => Some(30),
        _ => digits(word).or_else(|| Some(NUMBERS.iter().position(|names| names.contains(&word))? as u32 + 1)),
    }
}

/// Parses an ordinal such as `4th`, `1º` or `primeiro`.
pub fn ordinal(word: &str) -> Option<u32> {
    match word {
        "first" | "primeiro" => Some(1),
        "second" => Some(2),
        "third" => Some(3),
        _ => digits(["st", "nd", "rd", "th", "º", "°", "o"].iter().find_map(|ending| word.strip_suffix(ending))?),
    }
}

/// Returns the digits at the start of `word`, and the rest of it.
pub fn split_after_digits(word: &str) -> (&str, &str) {
    word.split_at(word.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(word.len()))
}

/// Holds a length of time, in the unit that calendar arithmetic needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Minutes(u32),
    Days(u32),
    Months(u32),
}

impl Span {
    /// Returns `count` of the unit that the word names, or `None` if it names no unit.
    pub fn of(count: u32, unit: &str) -> Option<Self> {
        match unit {
            "min" | "mins" | "minute" | "minutes" | "minuto" | "minutos" => Some(Self::Minutes(count)),
            "h" | "hs" | "hr" | "hrs" | "hour" | "hours" | "hora" | "horas" => count.checked_mul(60).map(Self::Minutes),
            "d" | "day" | "days" | "dia" | "dias" => Some(Self::Days(count)),
            "w" | "wk" | "wks" | "week" | "weeks" | "semana" | "semanas" => count.checked_mul(7).map(Self::Days),
            "fortnight" | "fortnights" => count.checked_mul(14).map(Self::Days),
            "mo" | "month" | "months" | "mes" | "meses" => Some(Self::Months(count)),
            "y" | "yr" | "yrs" | "year" | "years" | "ano" | "anos" => count.checked_mul(12).map(Self::Months),
            _ => None,
        }
    }
}

/// Splits `3 days`, `3d` or `a week` into its count and its unit.
pub fn count_and_unit<'a>(words: &[&'a str]) -> Option<(u32, &'a str)> {
    match *words {
        ["a" | "an", unit] => Some((1, unit)),
        [count, unit] => Some((number(count)?, unit)),
        [joined] => {
            let (count, unit) = split_after_digits(joined);
            Some((digits(count)?, unit))
        }
        _ => None,
    }
}

pub fn span(words: &[&str]) -> Option<Span> {
    count_and_unit(words).and_then(|(count, unit)| Span::of(count, unit))
}

/// Returns the span of `in 3 days`, `daqui a 3 dias` or `3 days from now`, without the words around it.
pub fn from_now<'a>(words: &'a [&'a str]) -> Option<&'a [&'a str]> {
    match words {
        ["daqui", "a" | "ha", rest @ ..] | ["dentro", "de", rest @ ..] => Some(rest),
        ["in", rest @ .., "time"] | ["in" | "within" | "em" | "daqui", rest @ ..] => Some(rest),
        [rest @ .., "from", "now" | "today"] => Some(rest),
        _ => None,
    }
}
