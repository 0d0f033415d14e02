//! Decides which lines of a file are tasks.

use std::borrow::Cow;

use super::{
    lines::{LineKind, Lines, TaskFileLine, words},
    marks::ListMarks,
    tags::is_tag,
    todo_txt::split_prefix,
};

/// Holds the text of one task in a file, with its wrapped lines joined.
pub struct TaskEntry<'a> {
    /// The task starts on the line with this number.
    pub line: usize,
    pub text: Cow<'a, str>,
    pub marks: ListMarks,
}

/// Counts the lines that were left out as prose, which the user should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkippedProse {
    pub first_line: usize,
    pub count: usize,
}

/// Holds a file's lines, sorted into tasks and prose.
#[derive(Default)]
pub struct FileOutline<'a> {
    pub items: Vec<TaskEntry<'a>>,
    pub prose: Option<SkippedProse>,
}

/// Sorts a file's lines into tasks and prose. Reading stops at the first item beyond `most_items`, which is then the
/// last of the outline.
pub fn outline(text: &str, most_items: usize) -> FileOutline<'_> {
    let is_markdown = is_markdown(Lines::new(text).take(most_items + 1));
    let mut outline = FileOutline::default();
    for line in Lines::new(text).filter(|line| !(is_markdown && line.is_fenced)) {
        let marks = match (line.kind, outline.items.last_mut()) {
            (LineKind::Heading, _) => continue,
            (LineKind::Marked(marks), _) => marks,
            (_, Some(wrapped)) if is_markdown && line.continues_item => {
                wrapped.text.to_mut().extend([" ", line.text]);
                continue;
            }
            _ if !is_markdown && !line.text.ends_with(':') || has_todo_syntax(line.text) => ListMarks::default(),
            (LineKind::Underlined, _) => continue,
            (LineKind::Bare, _) => {
                outline.prose.get_or_insert(SkippedProse { first_line: line.number, count: 0 }).count += 1;
                continue;
            }
        };
        outline.items.push(TaskEntry { line: line.number, text: line.text.into(), marks });
        if outline.items.len() > most_items {
            break;
        }
    }
    outline
}

/// Guesses whether a file is Markdown. Bare lines are the tasks of a plain list but the prose of Markdown, so one stray
/// mark must not decide it. Ticks prove little, since people add them to plain lists as they go.
fn is_markdown<'a>(lines: impl Iterator<Item = TaskFileLine<'a>>) -> bool {
    let mut has_heading = false;
    let mut has_underline = false;
    let mut has_open_checkbox = false;
    let mut has_checkbox = false;
    let mut has_sentence = false;
    let mut bulleted = 0;
    let mut bare = 0;
    for line in lines.filter(|line| !line.is_fenced && !line.continues_item) {
        match line.kind {
            LineKind::Heading => has_heading = true,
            LineKind::Underlined => has_underline = true,
            LineKind::Marked(marks) => {
                bulleted += usize::from(marks.has_bullet);
                has_checkbox |= marks.has_bullet && marks.has_box;
                has_open_checkbox |= marks.has_bullet && marks.has_box && !marks.is_ticked;
            }
            LineKind::Bare => {
                bare += usize::from(!line.text.ends_with(':'));
                has_sentence |= line.text.ends_with('.');
            }
        }
    }
    let is_all_checkboxes = has_checkbox && bare == 0;
    let has_markup = has_open_checkbox || bulleted > 0 && (has_heading || has_underline);
    is_all_checkboxes || has_heading && has_open_checkbox || has_markup && (bulleted > bare || has_sentence)
}

fn has_todo_syntax(text: &str) -> bool {
    split_prefix(text, false).1.len() < text.len() || text.contains(':') && words(text).any(is_tag)
}
