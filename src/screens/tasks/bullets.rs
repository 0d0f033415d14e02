//! Takes the marks of a list off pasted lines.

const BULLETS: [char; 13] = ['-', '*', '+', '–', '—', '•', '◦', '‣', '▪', '●', '○', '·', '\u{F0B7}'];
const BOXES: [(&str, bool); 7] =
    [("[ ]", false), ("[]", false), ("☐", false), ("[x]", true), ("[X]", true), ("☑", true), ("☒", true)];
/// A list's number has at most this many digits, since a longer one would be a year.
const MOST_DIGITS: usize = 3;

/// Holds one pasted line without its bullet, number or checkbox.
#[derive(Debug, PartialEq, Eq)]
pub struct PastedLine {
    pub text: String,
    pub is_ticked: bool,
}

/// Strips the list marks, and leaves out lines that hold nothing else. A number is a mark only among several lines.
pub fn items(lines: &[&str]) -> Vec<PastedLine> {
    let item = |line: &&str| {
        let line = line.trim();
        let marked = line.strip_prefix(BULLETS).or_else(|| after_number(line).filter(|_| lines.len() > 1));
        let line = marked.and_then(after_space).unwrap_or(line);
        let boxed =
            BOXES.iter().find_map(|&(mark, is_ticked)| Some((after_space(line.strip_prefix(mark)?)?, is_ticked)));
        let (text, is_ticked) = boxed.unwrap_or((line, false));
        (!text.is_empty()).then(|| PastedLine { text: text.to_owned(), is_ticked })
    };
    lines.iter().filter_map(item).collect()
}

fn after_number(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    rest.strip_prefix(['.', ')']).filter(|_| (1..=MOST_DIGITS).contains(&(line.len() - rest.len())))
}

/// Returns the text after a mark, or `None` if no space follows and so the mark was part of a word.
fn after_space(rest: &str) -> Option<&str> {
    (rest.is_empty() || rest.starts_with(char::is_whitespace)).then(|| rest.trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(lines: &[&str]) -> Vec<String> {
        items(lines).into_iter().map(|item| item.text).collect()
    }

    #[test]
    fn bullets_numbers_and_boxes_go() {
        let lines =
            ["- milk", "  * milk", "•\tmilk", "1. milk", "12) milk", "- [ ] milk", "☐ milk", "3. [x] milk", "-"];
        assert_eq!(texts(&lines), ["milk"; 8]);
        assert_eq!(items(&lines).iter().position(|item| item.is_ticked), Some(7));
    }

    #[test]
    fn what_only_looks_like_a_mark_stays() {
        let lines = ["-5 degrees", "*urgent*", "1.5 kg of rice", "2027. A plan", "3 eggs", "[x]ylophone", "a - b"];
        assert_eq!(texts(&lines), lines);
        assert_eq!(texts(&["25. Dezember"]), ["25. Dezember"]);
    }
}
