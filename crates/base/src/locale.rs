//! The text of windows, bubbles and commands, in the user's language.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::{Deserialize, Serialize};

/// `msg!("key", name = value)`: something to say, in whichever language is chosen when it is said.
#[macro_export]
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Message::new($key)$(.with(stringify!($name), $value))*
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    BrazilianPortuguese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::BrazilianPortuguese];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::BrazilianPortuguese => "pt-BR",
        }
    }

    /// Never translated, so that someone lost in the wrong language can find their own.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::BrazilianPortuguese => "Português (Brasil)",
        }
    }

    /// Any region and spelling: `pt`, `pt_BR.UTF-8`, `EN-gb`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|known| known.tag()[..2].eq_ignore_ascii_case(language))
    }

    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::English)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    key: String,
    values: Vec<(String, String)>,
    /// A file, and a line of it.
    place: Option<(String, usize)>,
}

impl Message {
    pub fn new(key: &str) -> Self {
        Self { key: key.to_owned(), values: Vec::new(), place: None }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn at_line(self, file: &str, line: usize) -> Self {
        Self { place: Some((file.to_owned(), line)), ..self }
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.values.push((name.to_owned(), value.to_string()));
        self
    }
}

pub struct Locale {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// Of the messages in `source` that can be read.
pub fn bundle_of(language: Language, source: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
    // The font would draw the marks as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
    bundle
}

impl Locale {
    /// `source` holds all its messages, in Fluent's syntax.
    pub fn new(language: Language, source: String) -> Self {
        Self { language, bundle: bundle_of(language, source) }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn say(&self, message: &Message) -> String {
        let Some(pattern) = self.bundle.get_message(&message.key).and_then(|found| found.value()) else {
            return message.key.clone();
        };
        let values: FluentArgs = message.values.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned();
        let Some((file, line)) = &message.place else { return text };
        self.say(&msg!("file-mistake", file = file, line = line, cause = text))
    }

    /// For a message without values.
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
}
