//! Puts text in the form in which it is compared, since people leave out capitals and accents as often as not.

use unicode_normalization::char::decompose_canonical;

/// Returns `text` in lower case and without accents, whether it has them composed or, as macOS writes them, apart.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.chars().flat_map(char::to_lowercase) {
        decompose_canonical(letter, |part| match part {
            // Other combining marks, such as the vowels of Devanagari, spell the word.
            '\u{300}'..='\u{36f}' => {}
            // Unicode gives a letter with a stroke, or without its dot, no parts.
            'đ' => folded.push('d'),
            'ħ' => folded.push('h'),
            'ı' => folded.push('i'),
            'ł' | 'ŀ' => folded.push('l'),
            'ø' => folded.push('o'),
            'ŧ' => folded.push('t'),
            _ => folded.push(part),
        });
    }
    folded
}
