//! A pet brings a note out of the adventure, and pets keep clear of a game's window.

use serde_json::json;

use crate::{
    room_player::WindowDriver,
    support::{WindowStyle, wait_until},
    *,
};

const NOTE: &str = "PufferPet note";
const GAME: &str = "Halloween Anniversary";
const INK: Rgb = 0x2B_1D_3A;
const SYMBOLS: &str = "triangle, circle, square, diamond";

/// Continues an adventure in which the player holds the diary, whose reading brings the note.
fn start_with_diary(settings: &str) -> WindowDriver {
    let mut player = WindowDriver::new(settings);
    let saved = json!({
        "version": 1, "scene": "backyard", "inventory": ["diary"], "gifts": [], "variables": {"has diary": 1},
        "seconds": 0, "finished": false, "heard": ["note_fetched"], "asked": null, "log": [],
    });
    player.home.write("adventure.json", saved.to_string());
    player.home.ok(&["open", "adventure"]);
    player.switch_to_window(GAME);
    player.press("Continue");
    player
}

fn is_announced(player: &WindowDriver) -> bool {
    player.tree.nodes().iter().any(|node| node.name.contains(SYMBOLS))
}

fn read_the_diary(player: &WindowDriver) {
    let diary = player.tree.find("the diary", |node| node.is_button && node.name.ends_with("'s diary"));
    player.desk.click(player.tree.rect_in(&diary, player.window).center(), 3);
    player.wait_for_names(&["Next"]);
    wait_until("the last page", || {
        // This spot is below the clock, where a click too many presses nothing.
        player.desk.click((player.window.right() - 70, player.window.y + 100), 1);
        player.tree.nodes().iter().all(|node| node.name != "Next")
    });
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

/// Waits for the pet to name the symbols, and returns the note's place.
fn delivered_note(player: &WindowDriver) -> Rect {
    wait_until("the symbols to be named", || is_announced(player));
    let (_, note) = player.desk.wait_for_window(NOTE);
    assert!(player.desk.screen.covers(note) && !overlap(note, player.window), "{note:?}");
    let writing = Rect::new(note.x + 16, note.y + 30, 144, 28);
    player.desk.see("the line", writing, |picture| picture.count(INK) > 100);
    note
}

#[test]
fn a_pet_carries_it_out_of_the_game() {
    let player = start_with_diary("stay_here = false");
    let desk = &player.desk;
    let focus = player.desk.focus();
    read_the_diary(&player);
    let (_, first_seen) = desk.wait_for_window(NOTE);
    let note = delivered_note(&player);
    assert!(first_seen.x > note.x, "it comes from the game, but was first at {first_seen:?}");
    assert!(overlap(player.home.rect().unwrap(), Rect::new(note.x, note.y - 20, note.width, 20)));
    assert_eq!(((note.width, note.height), desk.focus()), ((176, 112), focus));
    let symbols = [18, 54, 90, 126].map(|x| desk.capture(Rect::new(note.x + x, note.y + 64, 32, 32)));
    assert_eq!(symbols.iter().collect::<std::collections::HashSet<_>>().len(), 4);
}

#[test]
fn it_is_dragged_is_never_doubled_leaves_for_a_film_and_closes() {
    let player = start_with_diary("");
    let desk = &player.desk;
    let focus = player.desk.focus();
    let pet = resting_pet(&player.home);
    read_the_diary(&player);
    let (x, y) = delivered_note(&player).center();
    assert_eq!(resting_pet(&player.home), pet);
    let id = desk.wait_for_window(NOTE).0;
    desk.xdotool(&format!("mousemove {x} {y} mousedown 1 mousemove 700 60 mousemove 1360 100 mouseup 1"));
    let dragged = Rect::new(1366 - 176, 100 - 56, 176, 112);
    wait_until("the note to follow the pointer", || desk.find(NOTE) == Some((id, dragged)));
    assert_eq!(desk.focus(), focus);

    desk.click(desk.wait_for_window(BUBBLE).1.center(), 1);
    wait_until("the words to go", || !is_announced(&player));
    read_the_diary(&player);
    assert_eq!((delivered_note(&player), desk.wait_for_window(NOTE).0), (dragged, id));

    let film = desk.open(WindowStyle::Borderless, desk.screen, NAVY);
    wait_until_gone(desk, NOTE);
    desk.close(film);
    assert_eq!(desk.wait_for_window(NOTE).1, dragged);
    desk.click((dragged.x + 166, dragged.y + 8), 1);
    wait_until_gone(desk, NOTE);
}

#[test]
fn with_the_pets_hidden_it_simply_appears() {
    let player = start_with_diary("stay_here = false");
    player.home.ok(&["hide"]);
    read_the_diary(&player);
    assert_eq!(player.desk.wait_for_window(NOTE).1, delivered_note(&player));
    assert!(player.home.rect().is_none());
}

#[test]
fn beside_a_game_that_fills_the_screen_it_is_small_and_leaves_the_scene_clear() {
    let player = start_with_diary("scale = 2\nstay_here = false\nreduced_motion = true");
    // It was over the diary, and may not swim away.
    wait_until_gone(&player.desk, PET);
    read_the_diary(&player);
    let (_, note) = player.desk.wait_for_window(NOTE);
    let side_panel = player.window.x + 2 * 496;
    assert!(note.width == 176 && note.x >= side_panel, "{note:?}");
}

#[test]
fn a_pet_and_its_bubble_move_clear_of_a_game() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "scale = 1");
    let _pet = home.start();
    home.ok(&["open", "room"]);
    let (id, _) = desk.wait_for_window("Messy Room");
    wait_until("the game to have the focus", || desk.focus() == id);
    let game = desk.rect(id).unwrap();
    assert!(overlap(resting_pet(&home), game));
    // Following the pointer, it would never wander off by itself.
    desk.move_pointer(game.center());
    home.write_settings("scale = 1\nstay_here = false\nfollow_pointer = true");
    home.wait_for_rect("the pet to make way", |pet| !overlap(pet, game));
    home.ok(&["say", "A remark that is a good deal wider than the pet who makes it."]);
    wait_until("a bubble beside the game", || desk.find(BUBBLE).is_some_and(|(_, bubble)| !overlap(bubble, game)));
}

#[test]
fn a_pet_with_nowhere_to_go_leaves_until_the_window_loses_the_focus() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "scale = 2\nstay_here = false");
    let _pet = home.start();
    home.ok(&["open", "gift"]);
    desk.wait_for_window("Gift Maker");
    wait_until_gone(&desk, PET);
    desk.open(WindowStyle::Ordinary, Rect::new(20, 40, 100, 100), WHITE);
    desk.wait_for_window(PET);
}
