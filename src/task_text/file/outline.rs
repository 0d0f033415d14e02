//! Which lines of a file are tasks, and what is left of each without its bullet and box.

use super::{tags::is_tag, todo_txt::split_prefix};

const BULLETS: [char; 19] =
    ['-', '*', '+', '•', '◦', '‣', '⁃', '∙', '·', '●', '○', '▪', '▫', '■', '–', '—', '→', '➤', '\u{f0b7}'];
const OPEN_BOXES: [&str; 7] = ["[ ]", "[]", "[  ]", "[\u{a0}]", "[/]", "☐", "□"];
const TICKED_BOXES: [&str; 11] = ["[x]", "[X]", "[ x]", "[x ]", "[ x ]", "[✓]", "☑", "☒", "✓", "✔", "✅"];

pub struct Item<'a> {
    /// From 1.
    pub line: usize,
    pub words: Vec<&'a str>,
    /// It had a bullet, a number or a box.
    pub is_bulleted: bool,
    pub is_ticked: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Blank, a rule, a comment or code.
    Gap,
    Heading,
    Bare,
    Bulleted,
    Boxed {
        is_ticked: bool,
    },
}

/// With the numbers of the lines left out as prose.
pub fn items(text: &str) -> (Vec<Item<'_>>, Vec<usize>) {
    let lines: Vec<&str> = text.lines().collect();
    let kinds = classify(&lines);
    let has = |wanted: fn(Kind) -> bool| kinds.iter().any(|&(kind, _)| wanted(kind));
    let is_markdown = has(|kind| matches!(kind, Kind::Boxed { .. }))
        || has(|kind| kind == Kind::Heading) && has(|kind| kind == Kind::Bulleted);

    let (mut items, mut prose, mut follows_bullet) = (Vec::<Item>::new(), Vec::new(), false);
    for (index, &(kind, rest)) in kinds.iter().enumerate() {
        let words: Vec<&str> =
            rest.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
        let may_continue = std::mem::take(&mut follows_bullet) && lines[index].starts_with([' ', '\t']);
        match (kind, items.last_mut()) {
            _ if words.is_empty() => {}
            (Kind::Gap | Kind::Heading, _) => {}
            (Kind::Bare, Some(wrapped)) if is_markdown && may_continue => {
                wrapped.words.extend(words);
                follows_bullet = true;
            }
            (Kind::Bare, _) if (is_markdown || rest.ends_with(':')) && !has_todo_syntax(&words) => {
                prose.push(index + 1);
            }
            _ => {
                follows_bullet = kind != Kind::Bare;
                let is_ticked = kind == Kind::Boxed { is_ticked: true };
                items.push(Item { line: index + 1, words, is_bulleted: follows_bullet, is_ticked });
            }
        }
    }
    (items, prose)
}

fn has_todo_syntax(words: &[&str]) -> bool {
    split_prefix(words, false).1.len() < words.len() || words.iter().any(|word| is_tag(word))
}

/// Each line's kind, and its text without the marks of that kind.
fn classify<'a>(lines: &[&'a str]) -> Vec<(Kind, &'a str)> {
    // Files that were joined keep their byte-order marks.
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_start_matches('\u{feff}').trim()).collect();
    let mut kinds: Vec<(Kind, &str)> = vec![(Kind::Gap, ""); front_matter_length(&lines)];
    let last_comment_end = lines.iter().rposition(|line| line.contains("-->"));
    while let Some(&line) = lines.get(kinds.len()) {
        let here = kinds.len();
        // A block that is never closed must not swallow the tasks after it.
        let block_end = match line.get(..3) {
            Some(fence @ ("```" | "~~~")) if !line.trim_start_matches(['`', '~']).contains(fence) => {
                (here + 1..lines.len()).find(|&later| lines[later].starts_with(fence))
            }
            Some("<!-") => last_comment_end.and_then(|last| (here..=last).find(|&later| lines[later].contains("-->"))),
            _ => None,
        };
        if let Some(end) = block_end {
            kinds.resize(end + 1, (Kind::Gap, ""));
        } else if is_rule(line) {
            if let [(title @ Kind::Bare, _)] | [.., (Kind::Gap, _), (title @ Kind::Bare, _)] = &mut kinds[..] {
                *title = Kind::Heading;
            }
            kinds.push((Kind::Gap, ""));
        } else {
            kinds.push(kind_of(line));
        }
    }
    kinds
}

/// The `key: value` lines between two `---` that note-taking programs put first.
fn front_matter_length(lines: &[&str]) -> usize {
    let ["---", first, ..] = lines else { return 0 };
    let has_key = first.split(' ').next().is_some_and(|word| word.ends_with(':'));
    lines[1..].iter().position(|&line| line == "---").filter(|_| has_key).map_or(0, |end| end + 2)
}

fn is_rule(line: &str) -> bool {
    line.len() >= 2 && line.chars().all(|c| "-=*_ ".contains(c))
}

fn kind_of(line: &str) -> (Kind, &str) {
    let line = line.trim_start_matches(['>', ' ']);
    let after_hashes = line.trim_start_matches('#');
    if line.is_empty() {
        return (Kind::Gap, "");
    }
    if line.starts_with("##") || line.starts_with('#') && !after_hashes.starts_with(|c: char| !c.is_whitespace()) {
        return (Kind::Heading, "");
    }
    let unbulleted = without_bullet(line).or_else(|| without_number(line)).map(str::trim_start);
    let rest = unbulleted.unwrap_or(line);
    let boxed = |boxes: &[&str], is_ticked| {
        let (mark, text) = boxes.iter().find_map(|mark| Some((mark, rest.strip_prefix(*mark)?)))?;
        let is_link = mark.starts_with('[') && text.starts_with("(http");
        (!is_link).then_some((Kind::Boxed { is_ticked }, text.trim_start_matches('\u{fe0f}')))
    };
    let plain = (if unbulleted.is_some() { Kind::Bulleted } else { Kind::Bare }, rest);
    boxed(&OPEN_BOXES, false).or_else(|| boxed(&TICKED_BOXES, true)).unwrap_or(plain)
}

/// `+project`, `-5 degrees` and `*stressed* words` have no bullet.
fn without_bullet(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(BULLETS)?;
    let is_bullet = match rest.chars().next() {
        None | Some('[') => true,
        Some(next) if next.is_whitespace() || !line.starts_with(['-', '*', '+']) => true,
        Some(next) => next.is_alphabetic() && (line.starts_with('-') || line.starts_with('*') && !rest.contains('*')),
    };
    is_bullet.then_some(rest)
}

/// `1.`, `2)`, `(3)`, `4 -`, `1.2.`, `a.` or `iv)`. Not `(A)`, which is a priority, nor `J. Smith` or `1.5 kg`.
fn without_number(line: &str) -> Option<&str> {
    let is_digits = |text: &str| (1..=5).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    let (mark, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if let Some(label) = mark.strip_suffix(['.', ')']) {
        let inner = label.trim_start_matches('(');
        let is_letter = inner.len() == 1 && inner.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_initial = mark.ends_with('.') && inner.starts_with(char::is_uppercase);
        let is_roman = (2..=4).contains(&inner.len()) && inner.chars().all(|c| "ivx".contains(c));
        if inner.split('.').all(is_digits) || is_roman || is_letter && inner == label && !is_initial {
            return Some(rest);
        }
    }
    if is_digits(mark) {
        return ["- ", "– "].iter().find_map(|dash| rest.strip_prefix(*dash));
    }
    let (label, rest) = line.split_once(['.', ')'])?;
    (is_digits(label) && rest.starts_with(|c: char| c.is_alphabetic() || c == '[')).then_some(rest)
}
