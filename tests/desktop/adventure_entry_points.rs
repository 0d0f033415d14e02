//! Opens the adventure from the pet's menu, and from the task window and the inventory in both languages.

use crate::{room_player::WindowDriver, *};

/// Each row has a language, the window's title, and the labels of the buttons that open the adventure and a new game.
const LANGUAGES: [[&str; 4]; 2] = [
    ["en", "Halloween Anniversary", "Adventure", "New game"],
    ["pt-BR", "Aniversário de Halloween", "Aventura", "Novo jogo"],
];

#[test]
fn it_starts_from_the_pets_menu() {
    let [_, title, _, new_game] = LANGUAGES[0];
    let mut player = WindowDriver::new("");
    open_menu(&player.desk, &player.home);
    player.desk.xdotool("key g");
    let entry = player.bus.find(&player.home, "menu item", "Halloween Anniversary...");
    player.desk.click(entry.rect_in(player.desk.wait_for_window(MENU).1).center(), 1);
    player.switch_to_window(title);
    player.wait_for_names(&[new_game]);
}

fn assert_starts_from(window: &str, titles: [&str; 2]) {
    for ([language, title, open_button, new_game], its_title) in LANGUAGES.into_iter().zip(titles) {
        let mut player = WindowDriver::new(&format!("language = \"{language}\""));
        player.home.ok(&["open", window]);
        player.switch_to_window(its_title);
        player.press(open_button);
        player.switch_to_window(title);
        player.wait_for_names(&[new_game]);
    }
}

#[test]
fn it_starts_from_the_task_window() {
    assert_starts_from("tasks", ["PufferPet Tasks", "Tarefas do PufferPet"]);
}

#[test]
fn it_starts_from_the_inventory() {
    assert_starts_from("inventory", ["PufferPet Inventory", "Inventário do PufferPet"]);
}
