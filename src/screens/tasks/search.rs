//! Finds tasks by their words, whatever the case and the accents.

const ACCENTED: [(char, &str); 19] = [
    ('a', "àáâãäåāăą"),
    ('c', "çćĉċč"),
    ('d', "ďđ"),
    ('e', "èéêëēĕėęě"),
    ('g', "ĝğġģ"),
    ('h', "ĥħ"),
    ('i', "ìíîïĩīĭįı"),
    ('j', "ĵ"),
    ('k', "ķ"),
    ('l', "ĺļľŀł"),
    ('n', "ñńņň"),
    ('o', "òóôõöøōŏő"),
    ('r', "ŕŗř"),
    ('s', "śŝşšș"),
    ('t', "ţťŧț"),
    ('u', "ùúûüũūŭůűų"),
    ('w', "ŵ"),
    ('y', "ýÿŷ"),
    ('z', "źżž"),
];

fn fold_into(folded: &mut String, text: &str) {
    folded.clear();
    if text.is_ascii() {
        folded.push_str(text);
        return folded.make_ascii_lowercase();
    }
    folded.extend(text.chars().flat_map(char::to_lowercase).filter_map(|letter| match letter {
        // Combining accents, as macOS writes them.
        '\u{300}'..='\u{36F}' => None,
        'à'..='ț' => Some(ACCENTED.iter().find(|(_, forms)| forms.contains(letter)).map_or(letter, |found| found.0)),
        _ => Some(letter),
    }));
}

pub struct Search {
    words: Vec<String>,
    /// Reused, so that a long list costs no allocations.
    folded: String,
}

impl Search {
    pub fn new(query: &str) -> Self {
        let mut folded = String::new();
        fold_into(&mut folded, query);
        Self { words: folded.split_whitespace().map(str::to_owned).collect(), folded }
    }

    /// Whether `text` holds every word, in any order.
    pub fn finds(&mut self, text: &str) -> bool {
        if !self.words.is_empty() {
            fold_into(&mut self.folded, text);
        }
        self.words.iter().all(|word| self.folded.contains(word))
    }
}
