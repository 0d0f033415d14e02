//! The calendar's words. Both languages are always understood, whichever the interface is in.

use chrono::Weekday;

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

/// In lower case and without accents, which people leave out as often as not.
pub fn fold(text: &str) -> String {
    let plain = |letter| match letter {
        'á' | 'à' | 'â' | 'ã' => Some('a'),
        'é' | 'ê' => Some('e'),
        'í' => Some('i'),
        'ó' | 'ô' | 'õ' => Some('o'),
        'ú' => Some('u'),
        'ç' => Some('c'),
        '\u{300}'..='\u{36f}' => None,
        other => Some(other),
    };
    let folded: String = text.to_lowercase().chars().filter_map(plain).collect();
    folded.replace("-feiras", "").replace("-feira", "")
}

/// Three letters of a name are enough.
fn place_among(names: &[[&str; 2]], word: &str) -> Option<usize> {
    names.iter().position(|names| word.len() >= 3 && names.iter().any(|name| name.starts_with(word)))
}

pub fn weekday(word: &str) -> Option<Weekday> {
    Weekday::try_from(place_among(&WEEKDAYS, word)? as u8).ok()
}

/// January is 1.
pub fn month(word: &str) -> Option<u32> {
    place_among(&MONTHS, word).map(|place| place as u32 + 1)
}

/// Digits only: `str::parse` would also take a sign.
pub fn number(word: &str) -> Option<u32> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Minutes(u32),
    Days(u32),
    Months(u32),
}

/// `3 days`, `3d`, `a week`, or a unit alone for one of it.
pub fn span(words: &[&str]) -> Option<Span> {
    let (count, unit) = match *words {
        [count, unit] => (count, unit),
        [joined] => joined.split_at(joined.find(|c: char| !c.is_ascii_digit())?),
        _ => return None,
    };
    let count = match count {
        "" | "a" | "an" | "one" | "um" | "uma" => 1,
        "other" | "two" | "dois" | "duas" => 2,
        "three" | "tres" => 3,
        digits => number(digits)?,
    };
    match unit {
        "min" | "mins" | "minute" | "minutes" | "minuto" | "minutos" => Some(Span::Minutes(count)),
        "h" | "hour" | "hours" | "hora" | "horas" => count.checked_mul(60).map(Span::Minutes),
        "d" | "day" | "days" | "dia" | "dias" => Some(Span::Days(count)),
        "w" | "week" | "weeks" | "semana" | "semanas" => count.checked_mul(7).map(Span::Days),
        "month" | "months" | "mes" | "meses" => Some(Span::Months(count)),
        "year" | "years" | "ano" | "anos" => count.checked_mul(12).map(Span::Months),
        _ => None,
    }
}
