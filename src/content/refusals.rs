//! Words the rules' refusals. It lives here because the limits that they quote are content.

use base::{locale::Message, msg};

use super::figures;
use crate::companion::Refused;

impl From<Refused> for Message {
    fn from(refused: Refused) -> Self {
        let tasks = &figures().tasks;
        let pets = &figures().pets;
        match refused {
            Refused::NoSuchTask(id) => msg!("refused-no-task", id = id.0),
            Refused::EmptyTask => msg!("refused-empty-task"),
            Refused::TaskTooLong(length) => {
                msg!("refused-long-task", length = length, limit = tasks.most_characters)
            }
            Refused::TooManyTasks => msg!("refused-many-tasks", limit = tasks.most_tasks),
            Refused::FocusLength => msg!("refused-focus-length", limit = figures().focus.most_minutes),
            Refused::NoSuchPet(id) => msg!("refused-no-pet", id = id.0),
            Refused::BadName => msg!("refused-name", limit = pets.longest_name),
            Refused::NothingToBringBack => msg!("refused-nothing-removed"),
            Refused::StarterStays => msg!("refused-starter"),
            Refused::HomeIsFull => msg!("refused-home-full", limit = pets.most_owned),
            Refused::DesktopIsFull => msg!("refused-desktop-full", limit = pets.most_on_desktop),
            Refused::NobodyToFeed => msg!("refused-nobody-to-feed"),
            Refused::TooFewPearls { price, owned } => {
                msg!("refused-pearls", price = price, owned = owned)
            }
        }
    }
}
