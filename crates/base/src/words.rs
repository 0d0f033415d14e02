//! Text that a data file carries in its own languages.

use std::{collections::BTreeMap, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor, value::MapAccessDeserializer},
};

const LONGEST: usize = 300;
const FALLBACK: &str = "en";

/// Written as `name = "Couch"`, or as `name = { en = "Couch", pt-BR = "Sofá" }`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(BTreeMap<String, String>);

impl Words {
    /// In the language of `tag`, whatever the region; or else in English; or else in any.
    pub fn get(&self, tag: &str) -> &str {
        let found = self.0.get(&language_of(tag)).or(self.0.get(FALLBACK)).or(self.0.values().next());
        found.map_or("", String::as_str)
    }

    /// Whether it has its own text in the language of `tag`.
    pub fn has(&self, tag: &str) -> bool {
        self.0.get(&language_of(tag)).is_some_and(|text| !text.is_empty())
    }

    fn checked<E: de::Error>(texts: impl IntoIterator<Item = (String, String)>) -> Result<Self, E> {
        let checked = texts.into_iter().map(|(tag, text)| match text.chars().count() {
            length if length > LONGEST => {
                Err(E::custom(format!("a text has {LONGEST} characters at most, not {length}")))
            }
            _ => Ok((language_of(&tag), text.split_whitespace().collect::<Vec<_>>().join(" "))),
        });
        checked.collect::<Result<_, _>>().map(Self)
    }
}

fn language_of(tag: &str) -> String {
    tag.split(['-', '_']).next().unwrap_or_default().to_lowercase()
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WordsVisitor)
    }
}

struct WordsVisitor;

impl<'de> Visitor<'de> for WordsVisitor {
    type Value = Words;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a text, or one for each language")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Words, E> {
        Words::checked([(FALLBACK.to_owned(), text.to_owned())])
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Words, A::Error> {
        Words::checked(BTreeMap::<String, String>::deserialize(MapAccessDeserializer::new(map))?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_language_falls_back_to_english_and_then_to_any() {
        let read = |json: &str| serde_json::from_str::<Words>(json).unwrap();
        assert_eq!(read(r#"{"en": "Couch", "PT_br": "Sofá"}"#).get("pt-BR"), "Sofá");
        assert_eq!(read(r#"{"de": "Sofa", "en": "Couch"}"#).get("pt-BR"), "Couch");
        assert_eq!(read(r#"{"de": "Sofa"}"#).get("en"), "Sofa");
        assert_eq!(read(r#""Old\n  couch""#).get("pt-BR"), "Old couch");
    }
}
