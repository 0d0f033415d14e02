//! What each window and the menu hold. A screen reads a snapshot and returns commands.

mod blind_box;
mod choices;
mod game;
mod inventory;
pub mod menu;
mod page;
mod pets;
mod settings;
mod tasks;
#[cfg(test)]
pub mod tests;

pub use self::page::Page;
use crate::{command::Window, task_text::Region};

pub fn page_for(window: Window, region: Region) -> Box<dyn Page> {
    match window {
        Window::Tasks => Box::new(tasks::TasksPage::new(region)),
        Window::Settings => Box::new(settings::SettingsPage::default()),
        Window::Inventory => Box::new(inventory::InventoryPage::default()),
        Window::Box => Box::new(blind_box::BoxPage::default()),
        Window::OfGame(_) => {
            let (game, declared) = window.game().expect("a game's window is made only from its declaration");
            Box::new(game::GamePage::new(game, declared))
        }
    }
}
