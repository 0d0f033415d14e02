//! Finds tasks by their words, whatever the case and the accents.

use crate::task_text::fold;

pub struct Search {
    words: Vec<String>,
}

impl Search {
    pub fn new(query: &str) -> Self {
        Self { words: fold(query).split_whitespace().map(str::to_owned).collect() }
    }

    /// Whether `text` holds every word, in any order.
    pub fn finds(&self, text: &str) -> bool {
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
                assert!(Search::new(&plain).finds(&text) && Search::new(&text).finds(&plain), "{text}");
            }
        }
        assert!(Search::new("reunião 한글").finds("한글 Reunia\u{303}o"));
        assert!(!Search::new("कुल").finds("कल") && !Search::new("pão").finds("pé"));
    }
}
