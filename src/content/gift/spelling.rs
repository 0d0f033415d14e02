//! The ways in which people write `gift.toml`'s values.

use serde::{Deserialize, Deserializer, de::Error};

use super::plan::{Occasion, Pronouns};

/// Without control characters and outer space.
pub fn tidy(text: &str, may_have_lines: bool) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ");
    let text = if may_have_lines { text } else { text.replace('\n', " ") };
    text.replace(|letter: char| letter.is_control() && letter != '\n', "").trim().to_owned()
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

pub fn pronouns<'de, D: Deserializer<'de>>(from: D) -> Result<Pronouns, D::Error> {
    let text = String::deserialize(from)?.to_lowercase();
    match text.split('/').next().unwrap_or_default().trim() {
        "she" | "ela" => Ok(Pronouns::She),
        "he" | "ele" => Ok(Pronouns::He),
        "they" | "elu" => Ok(Pronouns::They),
        _ => Err(D::Error::custom(format!("the pronouns are \"she\", \"he\" or \"they\", not \"{text}\""))),
    }
}

/// Any other is told as Halloween.
pub fn occasion<'de, D: Deserializer<'de>>(from: D) -> Result<Occasion, D::Error> {
    Ok(match String::deserialize(from)?.trim().to_lowercase().as_str() {
        "birthday" => Occasion::Birthday,
        "anniversary" => Occasion::Anniversary,
        _ => Occasion::Other,
    })
}

pub mod language {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use crate::locale::Language;

    pub fn serialize<S: Serializer>(language: &Option<Language>, to: S) -> Result<S::Ok, S::Error> {
        language.map(Language::tag).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Language>, D::Error> {
        let tag = String::deserialize(from)?;
        match Language::from_tag(tag.trim()) {
            None if !tag.trim().eq_ignore_ascii_case("auto") => {
                Err(D::Error::custom(format!("the language is \"en\", \"pt-BR\" or \"auto\", not \"{tag}\"")))
            }
            known => Ok(known),
        }
    }
}
