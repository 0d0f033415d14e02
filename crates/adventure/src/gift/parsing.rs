//! The ways in which people write `gift.toml`'s values.

use base::{files::bundle::composed, msg};
use serde::{
    Deserialize, Deserializer,
    de::{Error, Unexpected},
};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::plan::{Mistake, Occasion, Pronouns};

/// With composed letters, and without control characters and outer space.
pub fn tidy(text: &str, may_have_lines: bool) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ");
    let text = if may_have_lines { text } else { text.replace('\n', " ") };
    composed(text.replace(|letter: char| letter.is_control() && letter != '\n', "").trim())
}

/// A list, or one text that holds it. A code may have lost its quotes.
pub fn words<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<String>>, D::Error> {
    let word = |value| match value {
        toml::Value::String(text) => Ok(text.trim().to_lowercase()),
        toml::Value::Integer(number) => Ok(number.to_string()),
        other => Err(D::Error::custom(format!("expected text, not {}", other.type_str()))),
    };
    match toml::Value::deserialize(from)? {
        toml::Value::Array(values) => values.into_iter().map(word).collect::<Result<_, _>>().map(Some),
        one => Ok(Some(word(one)?.split([' ', ',']).filter(|it| !it.is_empty()).map(String::from).collect())),
    }
}

/// The keys that take one of a few words, as they are written. Read first, so that a mistake is told in any language.
#[derive(Deserialize)]
pub struct Choices {
    pronouns: Option<String>,
    occasion: Option<String>,
    language: Option<String>,
}

impl Choices {
    pub fn first_mistake(&self) -> Option<Mistake> {
        let unknown = [
            ("pronouns", self.pronouns.as_ref().filter(|text| pronouns_in(text).is_none()), "she, he, they"),
            (
                "occasion",
                self.occasion.as_ref().filter(|text| occasion_in(text).is_none()),
                "birthday, anniversary, halloween",
            ),
            ("language", self.language.as_ref().filter(|text| language::named(text).is_none()), "en, pt-BR, auto"),
        ];
        unknown
            .into_iter()
            .find_map(|(key, text, known)| Some((key.into(), msg!("value-unknown", name = text?, known = known))))
    }
}

/// In lower case, without accents, and with single spaces.
fn plain(text: &str) -> String {
    let letters: String = text.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect();
    letters.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn pronouns_in(text: &str) -> Option<Pronouns> {
    match plain(text.split('/').next()?).as_str() {
        "she" | "ela" => Some(Pronouns::She),
        "he" | "ele" => Some(Pronouns::He),
        "they" | "elu" => Some(Pronouns::They),
        _ => None,
    }
}

/// The Portuguese words mean what they do in the Gift Maker.
fn occasion_in(text: &str) -> Option<Occasion> {
    match plain(text).as_str() {
        "birthday" | "aniversario" => Some(Occasion::Birthday),
        "anniversary" | "aniversario a dois" | "aniversario de namoro" | "aniversario de casamento" => {
            Some(Occasion::Anniversary)
        }
        "halloween" | "other" | "dia das bruxas" | "outra" | "outro" => Some(Occasion::Other),
        _ => None,
    }
}

fn choice<'de, D: Deserializer<'de>, T>(from: D, understand: fn(&str) -> Option<T>) -> Result<T, D::Error> {
    let text = String::deserialize(from)?;
    understand(&text).ok_or_else(|| D::Error::invalid_value(Unexpected::Str(&text), &"one of the manual's words"))
}

pub fn pronouns<'de, D: Deserializer<'de>>(from: D) -> Result<Pronouns, D::Error> {
    choice(from, pronouns_in)
}

pub fn occasion<'de, D: Deserializer<'de>>(from: D) -> Result<Occasion, D::Error> {
    choice(from, occasion_in)
}

pub mod language {
    use serde::{Deserializer, Serialize, Serializer};

    use base::locale::Language;

    pub fn serialize<S: Serializer>(language: &Option<Language>, to: S) -> Result<S::Ok, S::Error> {
        language.map(Language::tag).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Language>, D::Error> {
        super::choice(from, named)
    }

    /// `Some(None)` is the player's own.
    pub(super) fn named(tag: &str) -> Option<Option<Language>> {
        if tag.trim().eq_ignore_ascii_case("auto") { Some(None) } else { Language::from_tag(tag.trim()).map(Some) }
    }
}
