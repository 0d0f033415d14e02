//! Task files. One reader takes todo.txt, Markdown and plain lists alike, since people mix them in one file.

mod outline;
mod tags;
#[cfg(test)]
mod tests;
mod todo_txt;

use std::{collections::HashSet, path::Path};

use self::outline::Item;
pub use self::{
    tags::{parse_priority, rule_text},
    todo_txt::export,
};
use crate::{
    command::Refusal,
    companion::{
        Refused,
        tasks::{Finish, Imported, Today},
    },
    content::text_file::{decode, read_bytes},
    locale::{Locale, Message, msg},
};

#[derive(Debug, Default)]
pub struct TaskFile {
    pub tasks: Vec<Imported>,
    /// The numbers of the lines taken for prose, which the user should hear of.
    pub prose_lines: Vec<usize>,
}

/// All of the file or none of it.
pub fn read_task_file(path: &Path, today: Today, locale: &Locale) -> Result<TaskFile, Message> {
    let (file, limit) = (path.display(), today.figures.most_file_megabytes << 20);
    let bytes = read_bytes(path, limit)?.ok_or_else(|| msg!("import-no-file", file = &file))?;
    let text = as_text(&bytes).ok_or_else(|| msg!("file-not-text", file = &file))?;
    parse(&text, today)
        .map_err(|(line, cause)| msg!("file-mistake", file = &file, line = line, cause = locale.say(&cause)))
}

/// Windows-1252 gives nearly any bytes a meaning, so decoding alone proves little.
fn as_text(bytes: &[u8]) -> Option<String> {
    const DOCUMENTS: [&str; 3] = ["%PDF-", "%!PS", "{\\rtf"];
    let (text, is_utf8) = (without_colours(&decode(bytes, "").ok()?), str::from_utf8(bytes).is_ok());
    let is_odd = |&c: &char| c.is_control() && !c.is_whitespace() || c == char::REPLACEMENT_CHARACTER && !is_utf8;
    // DOS editors end a file with Ctrl+Z.
    let odd = text.trim_end_matches('\u{1a}').chars().filter(is_odd).count();
    (odd * 50 <= text.chars().count() && !DOCUMENTS.iter().any(|start| text.starts_with(start))).then_some(text)
}

/// A list saved from a terminal program may keep its `ESC[1;32m` codes.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix(['m', 'K']) {
            Some(rest) => plain.push_str(rest),
            None => plain.extend(["\u{1b}[", part]),
        }
    }
    plain
}

/// A mistake comes with its line.
fn parse(text: &str, today: Today) -> Result<TaskFile, (usize, Message)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (items, prose_lines) = outline::items(&text);
    let mut tasks = Vec::new();
    for item in &items {
        let has_room = tasks.len() < today.figures.most_tasks;
        let task = if has_room { task(item, today) } else { Err(refusal(Refused::TooManyTasks)) };
        tasks.push(task.map_err(|cause| (item.line, cause))?);
    }
    retire_finished_copies(&mut tasks, &items);
    Ok(TaskFile { tasks, prose_lines })
}

fn refusal(refused: Refused) -> Message {
    Refusal::from(refused).message().clone()
}

fn task(item: &Item, today: Today) -> Result<Imported, Message> {
    let (prefix, words) = todo_txt::split_prefix(&item.words, item.is_bulleted);
    let (mut plan, streak) = tags::take_tags(words, today.now)?;
    plan.priority = prefix.priority.or(plan.priority);
    match plan.text.chars().count() {
        0 => return Err(refusal(Refused::EmptyTask)),
        length if length > today.figures.most_characters => return Err(refusal(Refused::TaskTooLong(length))),
        _ => {}
    }
    let start = plan.due.map(|due| due.task_day(today.figures)).or(prefix.created).unwrap_or(today.day);
    let dated_finish = prefix.finished.map(|on| {
        let occurrence = plan.repeat.map_or(on, |repeat| repeat.latest(start, on).unwrap_or(repeat.first(start)));
        Finish { occurrence, on, streak: 1 }
    });
    let is_done = item.is_ticked || prefix.is_done;
    // Another program may have ticked an exported line since its streak was written.
    let streak = streak.filter(|finish| !is_done || prefix.finished == Some(finish.on));
    Ok(Imported { plan, created: prefix.created, is_done, finish: streak.or(dated_finish) })
}

/// Other todo.txt programs leave a finished copy behind at each repetition. Only the open one should go on repeating.
fn retire_finished_copies(tasks: &mut [Imported], items: &[Item]) {
    let open = tasks.iter().filter(|task| !task.is_done && task.plan.repeat.is_some());
    let open: HashSet<_> = open.map(|task| (task.plan.text.clone(), task.plan.repeat)).collect();
    for (task, item) in tasks.iter_mut().zip(items).filter(|(task, _)| task.is_done && task.plan.repeat.is_some()) {
        let is_our_export = item.words.iter().any(|word| word.starts_with("streak:"));
        if !is_our_export && open.contains(&(task.plan.text.clone(), task.plan.repeat)) {
            task.plan.repeat = None;
        }
    }
}
