//! Describes a conflict between two saves to the user.

use base::{locale::Locale, msg};
use serde::{Deserialize, Serialize};

/// A bubble stays small however many tasks differ.
const TASKS_NAMED: usize = 5;
const LETTERS_NAMED: usize = 60;

/// Says how the list differs from those in the saves that conflict with it. Each task is given by its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    pub only_there: Vec<String>,
    pub finished_there: Vec<String>,
    pub only_here: Vec<String>,
}

impl Conflict {
    /// Returns the message key of each button, and whether it brings the tasks over.
    pub fn answers(&self) -> &'static [(&'static str, bool)] {
        if self.only_there.is_empty() && self.finished_there.is_empty() {
            &[("ok", false)]
        } else {
            &[("conflict-bring", true), ("conflict-leave", false)]
        }
    }

    /// Names the first few tasks of each kind.
    pub fn describe(&self, locale: &Locale) -> String {
        self.describe_up_to(TASKS_NAMED, locale)
    }

    pub fn describe_up_to(&self, most_tasks: usize, locale: &Locale) -> String {
        let name = |text: &String| {
            let start: String = text.replace(char::is_control, " ").chars().take(LETTERS_NAMED).collect();
            format!("\"{start}{}\"", if text.chars().count() > LETTERS_NAMED { "..." } else { "" })
        };
        let list = |texts: &[String]| {
            let named = texts.iter().take(most_tasks).map(name).collect::<Vec<_>>().join(", ");
            match texts.len().saturating_sub(most_tasks) {
                0 => named,
                more => locale.say(&msg!("conflict-and-more", tasks = named, count = more)),
            }
        };
        let groups = [
            (&self.only_here, msg!("conflict-only-here")),
            (&self.only_there, msg!("conflict-only-there")),
            (&self.finished_there, msg!("conflict-finished-there")),
        ];
        let groups = groups.into_iter().filter(|(texts, _)| !texts.is_empty());
        let mut lines: Vec<_> = groups.map(|(texts, line)| locale.say(&line.with("tasks", list(texts)))).collect();
        if lines.is_empty() {
            lines.push(locale.text("conflict-same-tasks"));
        }
        format!("{}\n\n{}", locale.text("conflict-found"), lines.join("\n"))
    }
}
