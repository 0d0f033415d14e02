//! Words what the user is told of each thing in an import.

use base::locale::{Locale, Message};

/// Says what an import has done with one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ImportOutcome {
    LeftOut,
    Installed,
    AlreadyThere,
}

/// Holds the report on one pet, theme or game's file in an import.
#[derive(Debug)]
pub struct ReportLine {
    /// This is the name that the thing goes by and what became of it. One that has no name of its own has none.
    pub heading: Option<(String, ImportOutcome)>,
    pub(super) sentences: Vec<Message>,
    pub(super) outcome_sentence: Option<Message>,
    pub warnings: Vec<Message>,
}

impl ReportLine {
    pub(super) fn new(sentences: Vec<Message>, warnings: Vec<Message>) -> Self {
        Self { heading: None, sentences, outcome_sentence: None, warnings }
    }

    /// Words the report as one line, for the terminal.
    pub fn text(&self, locale: &Locale) -> String {
        join(self.sentences.iter().chain(&self.outcome_sentence), locale)
    }

    /// Words it for a window, where what became of the thing comes first.
    pub fn paragraphs(&self, locale: &Locale) -> Vec<String> {
        let warnings = self.warnings.iter().map(|warning| locale.say(warning));
        let all = [join(&self.outcome_sentence, locale), join(&self.sentences, locale)].into_iter().chain(warnings);
        all.filter(|paragraph| !paragraph.is_empty()).collect()
    }
}

fn join<'a>(sentences: impl IntoIterator<Item = &'a Message>, locale: &Locale) -> String {
    let text = sentences.into_iter().map(|sentence| locale.say(sentence)).collect::<Vec<_>>().join(" ");
    // Names come from strangers, and must not break the line.
    text.replace(char::is_control, " ")
}
