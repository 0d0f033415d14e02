//! In a label, `&` marks the next letter as the key that chooses it, and `&&` is an ampersand.

/// Makes text that users wrote show as it is.
pub fn escape(text: &str) -> String {
    text.replace('&', "&&")
}

#[derive(Debug, Default, PartialEq)]
pub struct Caption {
    pub text: String,
    /// Counted in characters.
    pub mnemonic: Option<usize>,
}

impl Caption {
    pub fn parse(label: &str) -> Self {
        let mut caption = Self::default();
        let mut letters = label.chars();
        while let Some(letter) = letters.next() {
            let marked = if letter == '&' { letters.next() } else { None };
            if marked.is_some_and(|marked| marked != '&') && caption.mnemonic.is_none() {
                caption.mnemonic = Some(caption.text.chars().count());
            }
            caption.text.push(marked.unwrap_or(letter));
        }
        caption
    }

    /// The marked letter or, as in Windows, the first where none is marked.
    pub fn answers_to(&self, typed: char) -> bool {
        self.text.chars().nth(self.mnemonic.unwrap_or(0)).is_some_and(|key| key.to_lowercase().eq(typed.to_lowercase()))
    }
}
