//! A pose is the set of states and values that picks one frame out of a source.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::error::ArtError;

/// Holds the words that pick a frame, such as `ghost eye=shut tail=-12`. A bare word is a state, with an empty value.
#[derive(Clone, Debug, Default)]
pub struct ArtPose {
    values: BTreeMap<String, String>,
}

impl ArtPose {
    /// Adds each of the space-separated words. A later word replaces an earlier one of the same name.
    pub fn add_words(&mut self, words: &str) {
        for word in words.split_whitespace() {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            self.set(name, value);
        }
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.values.insert(name.to_owned(), value.to_owned());
    }

    /// Tests a `when` condition: spaces mean "or", `+` means "and", `!` means "not".
    pub fn satisfies(&self, condition: &str) -> bool {
        condition.split_whitespace().any(|choice| choice.split('+').all(|term| self.satisfies_term(term)))
    }

    /// Tests one term of a condition: `name`, `name=value`, or either of them after `!`.
    fn satisfies_term(&self, term: &str) -> bool {
        if let Some(negated) = term.strip_prefix('!') {
            return !self.satisfies_term(negated);
        }
        match term.split_once('=') {
            Some((name, value)) => self.values.get(name).is_some_and(|own| own == value),
            None => self.values.contains_key(term),
        }
    }

    /// Replaces each `{name}` with its value.
    pub fn fill_in<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, ArtError> {
        if !text.contains('{') {
            return Ok(Cow::Borrowed(text));
        }
        let mut filled = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}').ok_or_else(|| ArtError::UnclosedBrace(text.to_owned()))?;
            filled += before;
            filled += self.values.get(name).ok_or_else(|| ArtError::MissingPoseValue(name.to_owned()))?;
            rest = after;
        }
        Ok(Cow::Owned(filled + rest))
    }
}

/// Returns the names that a `when` condition tests.
pub fn names_in_condition(condition: &str) -> impl Iterator<Item = &str> {
    condition.split([' ', '+']).map(|term| name_of(term.trim().trim_start_matches('!')))
}

/// Returns the names that `text` has in braces.
pub fn names_in_braces(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|after| Some(after.split_once('}')?.0))
}

/// Returns the part of a pose's word before any `=`.
pub fn name_of(word: &str) -> &str {
    word.split_once('=').map_or(word, |(name, _)| name)
}
