//! The states and values that pick one frame out of a source.

use std::borrow::Cow;
use std::collections::BTreeMap;

/// Words such as `ghost eye=shut tail=-12`. A bare word is a state, with an empty value.
#[derive(Clone, Debug, Default)]
pub struct Pose {
    values: BTreeMap<String, String>,
}

impl Pose {
    /// A later word replaces an earlier one of the same name.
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
        condition.split_whitespace().any(|choice| choice.split('+').all(|term| self.holds(term)))
    }

    fn holds(&self, term: &str) -> bool {
        if let Some(negated) = term.strip_prefix('!') {
            return !self.holds(negated);
        }
        match term.split_once('=') {
            Some((name, value)) => self.values.get(name).is_some_and(|own| own == value),
            None => self.values.contains_key(term),
        }
    }

    /// Replaces each `{name}` with its value.
    pub fn fill_in<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, String> {
        if !text.contains('{') {
            return Ok(Cow::Borrowed(text));
        }
        let mut filled = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}').ok_or_else(|| format!("`{text}` has an unclosed brace"))?;
            filled += before;
            filled += self.values.get(name).ok_or_else(|| format!("the pose gives no value for `{name}`"))?;
            rest = after;
        }
        Ok(Cow::Owned(filled + rest))
    }
}

/// The names that a `when` condition tests.
pub fn names_in_condition(condition: &str) -> impl Iterator<Item = &str> {
    condition.split([' ', '+']).map(|term| name_of(term.trim().trim_start_matches('!')))
}

/// The names that a text has in braces.
pub fn names_in_braces(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|after| Some(after.split_once('}')?.0))
}

pub fn name_of(word: &str) -> &str {
    word.split_once('=').map_or(word, |(name, _)| name)
}
