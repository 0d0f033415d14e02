//! A refusal says why a command failed, in words that can cross the socket.

use base::{locale::Message, msg};
use serde::{Deserialize, Serialize};

use crate::{companion::Refused, content::figures};

/// Says why a command failed. The variant decides the exit code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The command itself was wrong, and the exit code is 2.
    BadInput(Message),
    /// The command could not be carried out, and nothing has changed.
    Failure(Message),
    /// The disk refused the change. It holds all the same while the pet runs, and the write is tried again.
    Unsaved(Message),
}

impl Refusal {
    pub fn message(&self) -> &Message {
        let (Self::BadInput(message) | Self::Failure(message) | Self::Unsaved(message)) = self;
        message
    }
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self::Failure(message)
    }
}

impl From<Refused> for Refusal {
    fn from(refused: Refused) -> Self {
        let tasks = &figures().tasks;
        let pets = &figures().pets;
        match refused {
            Refused::NoSuchTask(id) => Self::BadInput(msg!("refused-no-task", id = id.0)),
            Refused::EmptyTask => Self::BadInput(msg!("refused-empty-task")),
            Refused::TaskTooLong(length) => {
                Self::BadInput(msg!("refused-long-task", length = length, limit = tasks.most_characters))
            }
            Refused::TooManyTasks => Self::BadInput(msg!("refused-many-tasks", limit = tasks.most_tasks)),
            Refused::FocusLength => Self::BadInput(msg!("refused-focus-length", limit = figures().focus.most_minutes)),
            Refused::NoSuchPet(id) => Self::BadInput(msg!("refused-no-pet", id = id.0)),
            Refused::BadName => Self::BadInput(msg!("refused-name", limit = pets.longest_name)),
            Refused::NothingToBringBack => Self::Failure(msg!("refused-nothing-removed")),
            Refused::StarterStays => Self::Failure(msg!("refused-starter")),
            Refused::HomeIsFull => Self::Failure(msg!("refused-home-full", limit = pets.most_owned)),
            Refused::DesktopIsFull => Self::Failure(msg!("refused-desktop-full", limit = pets.most_on_desktop)),
            Refused::NobodyToFeed => Self::Failure(msg!("refused-nobody-to-feed")),
            Refused::TooFewPearls { price, owned } => {
                Self::Failure(msg!("refused-pearls", price = price, owned = owned))
            }
        }
    }
}
