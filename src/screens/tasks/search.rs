//! Finds tasks by their words, whatever the case and the accents.

use crate::task_text::fold;

/// Holds the words of a search, without their case and accents.
pub struct TaskSearch {
    words: Vec<String>,
}

impl TaskSearch {
    pub fn new(query: &str) -> Self {
        Self { words: fold(query).split_whitespace().map(str::to_owned).collect() }
    }

    /// Returns whether `text` holds every word, in any order.
    pub fn matches(&self, text: &str) -> bool {
        if self.words.is_empty() {
            return true;
        }
        let folded = fold(text);
        self.words.iter().all(|word| folded.contains(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_letter_finds_each_of_its_forms_and_is_found_by_them() {
        let forms = "aàáâãäåāăąạ cçćĉċč dďđ eèéêëēĕėęěệ gĝğġģ hĥħ iìíîïĩīĭįı jĵ kķ lĺļľŀł nñńņň oòóôõöøōŏőơ rŕŗř \
                     sśŝşšș tţťŧț uùúûüũūŭůűųư wŵ yýÿŷ zźżž αά её";
        for (plain, accented) in forms.split(' ').map(|forms| forms.split_at(forms.ceil_char_boundary(1))) {
            let plain = plain.repeat(accented.chars().count());
            for text in [accented.to_owned(), accented.to_uppercase()] {
                assert!(TaskSearch::new(&plain).matches(&text) && TaskSearch::new(&text).matches(&plain), "{text}");
            }
        }
        assert!(TaskSearch::new("reunião 한글").matches("한글 Reunia\u{303}o"));
        assert!(!TaskSearch::new("कुल").matches("कल") && !TaskSearch::new("pão").matches("pé"));
    }
}
