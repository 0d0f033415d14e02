//! The text of windows, bubbles and commands, from `assets/locales`.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::{Deserialize, Serialize};

/// `msg!("key", name = value)`: something to say, in whichever language is chosen when it is said.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Message::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use msg;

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

    /// Every file of its folder, as one.
    fn source(self) -> String {
        let files =
            LocaleFiles::iter().filter(|path| path.starts_with(self.tag())).filter_map(|path| LocaleFiles::get(&path));
        files.map(|file| String::from_utf8_lossy(&file.data).into_owned() + "\n").collect()
    }
}

#[derive(rust_embed::Embed)]
#[folder = "assets/locales"]
struct LocaleFiles;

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
    pub fn new(language: Language) -> Self {
        Self { language, bundle: bundle_of(language, language.source()) }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn switch_to(&mut self, language: Language) {
        if self.language != language {
            *self = Self::new(language);
        }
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
    use std::{
        collections::{BTreeMap, BTreeSet},
        fs,
        path::Path,
    };

    use super::*;

    /// Each key with the names of its values.
    fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        assert!(FluentResource::try_new(language.source()).is_ok(), "{language:?} does not parse");
        let mut messages: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        let (source, mut key) = (language.source(), "");
        for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if !line.starts_with(' ') {
                key = line.split(' ').next().unwrap();
                assert!(!messages.contains_key(key), "{key} is there twice");
            }
            let names = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
            messages.entry(key.to_owned()).or_default().extend(names);
        }
        messages
    }

    fn code_in(folder: &Path) -> String {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let read =
            |path: std::path::PathBuf| if path.is_dir() { code_in(&path) } else { fs::read_to_string(path).unwrap() };
        paths.filter(|path| !path.ends_with("locale.rs")).map(read).collect()
    }

    #[test]
    fn both_languages_have_the_same_messages_and_values() {
        assert_eq!(messages(Language::English), messages(Language::BrazilianPortuguese));
    }

    #[test]
    fn the_code_and_the_locale_files_name_the_same_messages() {
        let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let known = messages(Language::English);
        for call in ["msg!(", "locale.text("] {
            for rest in code.split(call).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')) {
                let key = rest.split('"').next().unwrap();
                assert!(known.contains_key(key), "{key} has no text");
            }
        }
        for key in known.keys() {
            assert!(code.contains(&format!("\"{key}\"")), "{key} is never said");
        }
    }

    #[test]
    fn a_value_stays_text() {
        let said = Locale::new(Language::English).say(&msg!("file-not-text", file = "{ $x } <b>"));
        assert!(said.starts_with("{ $x } <b> "), "{said}");
    }
}
