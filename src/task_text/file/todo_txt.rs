//! The start of a todo.txt line, and whole lines for export.

use chrono::NaiveDate;

use super::tags::{escape, rule_text, streak_text};
use crate::companion::tasks::{Priority, Task, Today};

#[derive(Default)]
pub struct Prefix {
    pub is_done: bool,
    pub priority: Option<Priority>,
    pub finished: Option<NaiveDate>,
    pub created: Option<NaiveDate>,
}

/// `x (A) FINISHED CREATED`, and the words after it. After a bullet, an x or a date is part of the text.
pub fn split_prefix<'a>(mut words: &'a [&'a str], is_bulleted: bool) -> (Prefix, &'a [&'a str]) {
    let is_done = !is_bulleted && take(&mut words, |word| matches!(word, "x" | "X").then_some(())).is_some();
    let mut prefix = Prefix { is_done, priority: take(&mut words, priority), ..Prefix::default() };
    if prefix.is_done {
        prefix.finished = take(&mut words, date);
        // Some programs finish a task by putting `x DATE` before the line as it was.
        prefix.priority = prefix.priority.or_else(|| take(&mut words, priority));
    }
    if !is_bulleted {
        prefix.created = take(&mut words, date);
    }
    (prefix, words)
}

/// Never the last word: a task needs one.
fn take<T>(words: &mut &[&str], read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let (first, rest) = words.split_first().filter(|(_, rest)| !rest.is_empty())?;
    read(first).inspect(|_| *words = rest)
}

fn priority(word: &str) -> Option<Priority> {
    let [b'(', letter @ b'A'..=b'Z', b')'] = *word.as_bytes() else { return None };
    char::from(letter).try_into().ok()
}

fn date(word: &str) -> Option<NaiveDate> {
    (word.len() == 10 && word.as_bytes()[4] == b'-').then(|| word.parse().ok())?
}

pub fn export(tasks: &[Task], today: Today) -> String {
    tasks.iter().map(|task| line(task, today) + "\n").collect()
}

/// The creation date is always written. It ends the prefix, so that no text can be mistaken for one, or for Markdown.
fn line(task: &Task, today: Today) -> String {
    let (plan, done) = (&task.plan, task.finish.filter(|_| task.is_done(today)));
    let letter = plan.priority.map(char::from);
    let start = done.map(|finish| format!("x {}", finish.on)).or(letter.map(|letter| format!("({letter})")));
    let tags = [
        done.and(letter).map(|letter| format!("pri:{letter}")),
        plan.due.map(|due| format!("due:{due}")),
        plan.repeat.map(|repeat| format!("rec:{}", rule_text(repeat))),
        plan.repeat.and(task.finish).map(|finish| format!("streak:{}", streak_text(finish))),
    ];
    let words = start.into_iter().chain([task.created.to_string()]).chain(plan.text.split(' ').map(escape));
    words.chain(tags.into_iter().flatten()).collect::<Vec<_>>().join(" ")
}
