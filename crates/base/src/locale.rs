//! Translates the text of windows, bubbles and commands into the user's language.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

/// Builds a [`Message`](crate::locale::Message), as in `msg!("key", name = value)`.
#[macro_export]
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Message::new($key)$(.with(stringify!($name), $value))*
    };
}

/// Lists the languages that the program is translated into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    BrazilianPortuguese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::BrazilianPortuguese];

    /// Returns the BCP 47 tag, which also names the language's folder of `.ftl` files.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::BrazilianPortuguese => "pt-BR",
        }
    }

    /// Returns the language's name in that language, so that someone lost in the wrong one can find their own.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::BrazilianPortuguese => "Português (Brasil)",
        }
    }

    /// Finds the language of a tag in any region and spelling, such as `pt`, `pt_BR.UTF-8` or `EN-gb`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|known| known.tag()[..2].eq_ignore_ascii_case(language))
    }

    /// Returns the first of the system's preferred languages that we have, or else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::English)
    }
}

/// Names a text in the `.ftl` files and holds its values. It has no language until [`Locale::say`] translates it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    key: String,
    values: Vec<(String, String)>,
    /// If a file and a line are given, the text is shown as a mistake on that line.
    file_and_line: Option<(String, usize)>,
}

impl Message {
    pub fn new(key: &str) -> Self {
        Self { key: key.to_owned(), values: Vec::new(), file_and_line: None }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// Makes the message start with the file and the line that it is about.
    pub fn at_line(self, file: &str, line: usize) -> Self {
        Self { file_and_line: Some((file.to_owned(), line)), ..self }
    }

    /// Adds the value that the text calls `$name`. A whole number can choose between plural forms.
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.values.push((name.to_owned(), value.to_string()));
        self
    }
}

/// Holds all the texts of one language, and turns messages into them.
pub struct Locale {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// Parses Fluent messages, and skips any that have a syntax error.
pub fn parse_fluent(language: Language, source: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
    // The font would draw the marks as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
    bundle
}

/// Passes a whole number as a number, so that a message can choose its plural by it. Text that would not be written
/// back the same, such as "007" or "1.50", stays text.
fn to_fluent(value: &str) -> FluentValue<'_> {
    match value.parse::<i32>() {
        Ok(number) if number.to_string() == value => number.into(),
        _ => value.into(),
    }
}

impl Locale {
    /// Parses `source`, which holds all the language's messages in Fluent's syntax.
    pub fn new(language: Language, source: String) -> Self {
        Self { language, bundle: parse_fluent(language, source) }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Translates a message and fills in its values. A message that has no text comes back as its key.
    pub fn say(&self, message: &Message) -> String {
        let Some(pattern) = self.bundle.get_message(&message.key).and_then(|found| found.value()) else {
            return message.key.clone();
        };
        let values: FluentArgs = message.values.iter().map(|(name, value)| (name.as_str(), to_fluent(value))).collect();
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned();
        let Some((file, line)) = &message.file_and_line else { return text };
        self.say(&msg!("file-mistake", file = file, line = line, cause = text))
    }

    /// Translates a message that has no values.
    pub fn text(&self, key: &str) -> String {
        self.say(&Message::new(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::locale;

    #[test]
    fn a_value_stays_text() {
        let said = locale(Language::English).say(&msg!("file-not-text", file = "{ $x } <b>"));
        assert!(said.starts_with("{ $x } <b> "), "{said}");
    }

    #[test]
    fn what_looks_like_a_number_is_written_as_it_was_typed() {
        let locale = Locale::new(Language::BrazilianPortuguese, "echo = { $text }".to_owned());
        for text in ["007", "1.50", "+1", "-0", "-3", "1e3", " 1", "NaN", "50000", "9007199254740993", ""] {
            assert_eq!(locale.say(&msg!("echo", text = text)), text);
        }
    }

    #[test]
    fn a_count_chooses_the_plural_in_both_languages() {
        for (language, expected) in [
            (Language::English, ["0 stars", "1 star", "2 stars", "1000000 stars"]),
            (Language::BrazilianPortuguese, ["0 estrelas", "1 estrela", "2 estrelas", "1000000 estrelas"]),
        ] {
            let locale = locale(language);
            assert_eq!([0, 1, 2, 1_000_000].map(|stars| locale.say(&msg!("room-star-count", stars = stars))), expected);
        }
    }

    #[test]
    fn each_count_in_a_message_has_its_own_plural() {
        let pack = msg!("import-pack", name = "007", animations = 2, pictures = 1);
        assert_eq!(locale(Language::English).say(&pack), "007: a pet (2 animations, 1 picture).");
        assert_eq!(locale(Language::BrazilianPortuguese).say(&pack), "007: um bichinho (2 animações, 1 imagem).");
    }

    #[test]
    fn a_count_does_not_disturb_a_choice_by_words() {
        let locale = locale(Language::English);
        let counts = msg!("inventory-counts", owned = 5, room = 20, out = 1, places = 5);
        assert_eq!(locale.say(&counts.clone().with("imported", "none")), "Pets: 5 of 20. On the desktop: 1 of 5.");
        assert_eq!(locale.say(&counts.with("imported", 1)), "Pets: 5 of 20. Imported: 1. On the desktop: 1 of 5.");
    }
}
