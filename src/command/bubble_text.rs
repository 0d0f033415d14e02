//! Checks text from a user or a game before a pet says it.

use base::{locale::Message, msg};
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use crate::content::tuning;

/// Holds text that is known to be printable and to fit in a speech bubble.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BubbleText(String);

impl BubbleText {
    pub fn new(text: &str) -> Result<Self, BubbleTextError> {
        let length = text.chars().count();
        let limit = tuning().speech.most_characters;
        if length > limit {
            return Err(BubbleTextError::TooLong { length, limit });
        }
        let printable: String = text.replace('\t', " ").chars().filter(|&c| c == '\n' || !c.is_control()).collect();
        match printable.trim() {
            "" => Err(BubbleTextError::Empty),
            words => Ok(Self(words.to_owned())),
        }
    }

    pub fn into_text(self) -> String {
        self.0
    }
}

/// Says why a bubble cannot hold some text.
#[derive(Debug, thiserror::Error)]
pub enum BubbleTextError {
    #[error("the text is empty")]
    Empty,
    #[error("the text has {length} characters, over the limit of {limit}")]
    TooLong { length: usize, limit: usize },
}

impl From<BubbleTextError> for Message {
    fn from(error: BubbleTextError) -> Self {
        match error {
            BubbleTextError::Empty => msg!("say-nothing"),
            BubbleTextError::TooLong { length, limit } => msg!("say-too-long", length = length, limit = limit),
        }
    }
}

impl From<BubbleTextError> for Refusal {
    fn from(error: BubbleTextError) -> Self {
        Self::BadInput(error.into())
    }
}
