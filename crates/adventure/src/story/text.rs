//! The story's words in one language, with its names and codes filled in.

use base::locale::{Language, bundle_of};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::{content::ASSETS, rules::Story};

const DEFAULT_OF: &str = "value-";

pub struct Text {
    pub language: Language,
    pub is_family: bool,
    bundle: FluentBundle<FluentResource>,
    values: FluentArgs<'static>,
}

pub(super) fn source_in(language: Language) -> String {
    ASSETS.text_of_all(&format!("story/{}/", language.tag()))
}

pub(super) fn keys_in(source: &str) -> impl Iterator<Item = &str> {
    let messages = source.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_alphabetic()));
    messages.filter_map(|line| line.split([' ', '=']).next())
}

impl Text {
    pub fn new(story: &Story, language: Language, is_family: bool) -> Self {
        let source = source_in(language);
        let defaults =
            Vec::from_iter(keys_in(&source).filter_map(|key| Some(key.strip_prefix(DEFAULT_OF)?.to_owned())));
        let mut text = Self { language, is_family, bundle: bundle_of(language, source), values: FluentArgs::new() };
        text.values.set("family", if is_family { "yes" } else { "no" });
        for name in story.codes.keys() {
            text.values.set(name.clone(), text.spell(story.code(name)));
        }
        for (name, value) in &story.values {
            text.values.set(name.clone(), value.clone());
        }
        for name in defaults.into_iter().filter(|name| !story.values.contains_key(name)) {
            let value = text.get(&format!("{DEFAULT_OF}{name}"));
            text.values.set(name, value);
        }
        text
    }

    /// `None` if there is no such message, or it names a value that there is not.
    pub fn find(&self, key: &str) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        let mut mistakes = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&self.values), &mut mistakes);
        mistakes.is_empty().then(|| text.into_owned())
    }

    pub fn get(&self, key: &str) -> String {
        self.find(key).unwrap_or_else(|| key.to_owned())
    }

    /// What a lock's key is called.
    pub fn symbol(&self, key: &str) -> String {
        self.find(&format!("symbol-{key}")).unwrap_or_else(|| key.to_owned())
    }

    /// Digits run together, and symbols are listed.
    pub fn spell(&self, code: &[String]) -> String {
        let is_number = code.iter().all(|key| key.len() == 1);
        code.iter().map(|key| self.symbol(key)).collect::<Vec<_>>().join(if is_number { "" } else { ", " })
    }
}
