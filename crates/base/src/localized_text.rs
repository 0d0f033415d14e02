//! Reads text that a data file carries in several languages.

use std::{collections::BTreeMap, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor, value::MapAccessDeserializer},
};

const MAX_CHARACTERS: usize = 300;
const FALLBACK_LANGUAGE: &str = "en";

/// Holds one text in each language that a data file gives. The file writes `name = "Couch"`, or `name = { en = "Couch",
/// pt-BR = "Sofá" }`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LocalizedText(BTreeMap<String, String>);

impl LocalizedText {
    /// Returns the text in the language of `tag`, whatever the region. It falls back to English, and then to any
    /// language.
    pub fn get(&self, tag: &str) -> &str {
        let found = self.0.get(&language_of(tag)).or(self.0.get(FALLBACK_LANGUAGE)).or(self.0.values().next());
        found.map_or("", String::as_str)
    }

    /// Returns whether there is a text in the language of `tag`, without falling back.
    pub fn has(&self, tag: &str) -> bool {
        self.0.get(&language_of(tag)).is_some_and(|text| !text.is_empty())
    }

    /// Refuses a text that is too long, and turns each run of white space into one space.
    fn validated<E: de::Error>(texts: impl IntoIterator<Item = (String, String)>) -> Result<Self, E> {
        let validated = texts.into_iter().map(|(tag, text)| match text.chars().count() {
            length if length > MAX_CHARACTERS => {
                Err(E::custom(format!("a text has {MAX_CHARACTERS} characters at most, not {length}")))
            }
            _ => Ok((language_of(&tag), text.split_whitespace().collect::<Vec<_>>().join(" "))),
        });
        validated.collect::<Result<_, _>>().map(Self)
    }
}

/// Drops the region from a tag, so that `pt-BR` becomes `pt`.
fn language_of(tag: &str) -> String {
    tag.split(['-', '_']).next().unwrap_or_default().to_lowercase()
}

impl<'de> Deserialize<'de> for LocalizedText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LocalizedTextVisitor)
    }
}

/// Lets serde accept either one string or a table of languages.
struct LocalizedTextVisitor;

impl<'de> Visitor<'de> for LocalizedTextVisitor {
    type Value = LocalizedText;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a text, or one for each language")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<LocalizedText, E> {
        LocalizedText::validated([(FALLBACK_LANGUAGE.to_owned(), text.to_owned())])
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<LocalizedText, A::Error> {
        LocalizedText::validated(BTreeMap::<String, String>::deserialize(MapAccessDeserializer::new(map))?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_language_falls_back_to_english_and_then_to_any() {
        let read = |json: &str| serde_json::from_str::<LocalizedText>(json).unwrap();
        assert_eq!(read(r#"{"en": "Couch", "PT_br": "Sofá"}"#).get("pt-BR"), "Sofá");
        assert_eq!(read(r#"{"de": "Sofa", "en": "Couch"}"#).get("pt-BR"), "Couch");
        assert_eq!(read(r#"{"de": "Sofa"}"#).get("en"), "Sofa");
        assert_eq!(read(r#""Old\n  couch""#).get("pt-BR"), "Old couch");
    }
}
