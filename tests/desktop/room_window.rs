//! Messy Room's window: the ways in, a whole game by mouse and by keyboard, and the music.

use crate::{
    room_player::*,
    support::{Speaker, wait_until},
    *,
};

#[test]
fn the_example_playthrough_by_clicks_from_the_pets_menu_to_the_pearls() {
    let mut player = Player::new("");
    open_menu(&player.desk, &player.home);
    let entry = player.bus.find(&player.home, "menu item", "Messy Room...");
    player.desk.click(entry.rect_in(player.desk.wait_for_window(MENU).1).center(), 1);
    player.turn_to(TITLE);
    player.press("Play");
    player.start_cleaning();
    player.read_meters(AT_FIRST);

    for (line, meters) in PLAYTHROUGH {
        player.play(line);
        if line == KEEPSAKE {
            player.read(&["You have found something out", &english(&item("old_trophy")["secret"])]);
            player.press("Got it");
        }
        player.read_meters(meters);
    }

    player.wait_for_him();
    let scene = &read_asset("gary/man.toml")["scene"]["great"];
    player.read(&[&english(&scene["arrives"])]);
    wait_until("him to finish", || {
        // A click on the room finishes a line or turns to the next, and one too many presses nothing.
        player.desk.click(player.window.center(), 1);
        player.tree.nodes().iter().any(|node| node.name == "Try again")
    });
    player.read(&["Wonderful!", "3 of 3 stars", "Par 7, yours 27", "Time taken: 1 h 50 min", "Spent: $35"]);
    wait_until("the pearls", || player.home.status()["pearls"] == 9);
}

fn starts_from(window: &str, title: &str) {
    let mut player = Player::new("");
    player.home.ok(&["open", window]);
    player.turn_to(title);
    player.press("Messy Room");
    player.turn_to(TITLE);
    player.press("Play");
    player.read(&["Gary", "Start cleaning"]);
}

#[test]
fn it_starts_from_the_task_window() {
    starts_from("tasks", "PufferPet Tasks");
}

#[test]
fn it_starts_from_the_inventory() {
    starts_from("inventory", "PufferPet Inventory");
}

#[test]
fn a_game_is_played_by_keyboard_alone() {
    let mut player = Player::new("");
    player.open();
    let Player { tree, desk, .. } = &player;
    let enter = |start: &str| {
        tree.find(start, |node| is_button(node, start) && node.has_focus);
        desk.xdotool("key Return");
    };
    ["Play", "Start cleaning", "Got it"].into_iter().for_each(enter);

    let (name, label) = names_in("dishes_pile clean");
    player.thing(&name);
    let mut focused = String::new();
    wait_until("Tab to reach the dishes", || {
        desk.xdotool("key Tab");
        focused = tree.find("the focus to move", |node| node.has_focus && node.name != focused).name;
        focused.starts_with(&name)
    });
    enter(&name);
    enter(&label);
    player.read_meters([60, 4, 140, 160]);

    player.thing(&name);
    desk.xdotool("key d");
    enter("Wait for him");
    player.read(&["Skip"]);
    desk.xdotool("key Escape");
    player.read(&["Not bad", "1 of 3 stars"]);
    enter("Level select");
    player.read(&["Best: 1 of 3 stars, with a Difference of 4."]);
}

#[test]
fn music_reaches_the_device_until_it_is_muted() {
    let mut player = Player::new("game_sounds = false\nreduced_motion = true");
    let speaker = Speaker::plug_into(&player.home);
    let hear_music = || {
        let before = speaker.loud_bytes();
        wait_until("music", || speaker.loud_bytes() > before + 50_000);
    };
    player.open();
    hear_music();
    player.press("Play");
    player.start_cleaning();
    player.thing(&english(&item("couch")["name"]));
    hear_music();

    player.press("Mute the music (M)");
    player.home.wait_for_setting("music = false");
    wait_until("the device to be closed", || !speaker.is_open());
    player.press("Play the music (M)");
    hear_music();
}
