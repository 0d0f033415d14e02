//! The ways into the adventure, by real clicks and in both languages.

use crate::{room_player::Player, *};

/// Each language with the window's title, and its words for the door and for a new game.
const LANGUAGES: [[&str; 4]; 2] = [
    ["en", "Halloween Anniversary", "Adventure", "New game"],
    ["pt-BR", "Aniversário de Halloween", "Aventura", "Novo jogo"],
];

#[test]
fn it_starts_from_the_pets_menu() {
    let [_, title, _, new_game] = LANGUAGES[0];
    let mut player = Player::new("");
    open_menu(&player.desk, &player.home);
    let entry = player.bus.find(&player.home, "menu item", "Halloween Anniversary...");
    player.desk.click(entry.rect_in(player.desk.wait_for_window(MENU).1).center(), 1);
    player.turn_to(title);
    player.read(&[new_game]);
}

fn starts_from(window: &str, titles: [&str; 2]) {
    for ([language, title, door, new_game], its_title) in LANGUAGES.into_iter().zip(titles) {
        let mut player = Player::new(&format!("language = \"{language}\""));
        player.home.ok(&["open", window]);
        player.turn_to(its_title);
        player.press(door);
        player.turn_to(title);
        player.read(&[new_game]);
    }
}

#[test]
fn it_starts_from_the_task_window() {
    starts_from("tasks", ["PufferPet Tasks", "Tarefas do PufferPet"]);
}

#[test]
fn it_starts_from_the_inventory() {
    starts_from("inventory", ["PufferPet Inventory", "Inventário do PufferPet"]);
}
