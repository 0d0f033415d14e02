//! Plays a level that a user has made in Messy Room's window.

use crate::{room_player::WindowDriver, support::rooms::*};

#[test]
fn a_users_level_is_played_from_level_select_with_a_broken_one_beside_it() {
    let mut player = WindowDriver::new("reduced_motion = true");
    write_level(&player.home, "draft", MAN_TOML, &ROOM_TOML.replace("electronics", "gadgets"));
    write_level(&player.home, "ned", MAN_TOML, ROOM_TOML);
    player.open();
    player.press("Play");
    // The cards of these levels are scrolled out of view, so a click could not reach them.
    player.bus.activate(&player.home, "toggle button", "draft");
    player.tree.find("the mistake", |node| node.name.contains("room.toml, line 8"));
    assert!(player.wait_for_names(&["Back"]).iter().all(|node| node.name != "Start cleaning"));

    player.bus.activate(&player.home, "toggle button", "Ned");
    player.start_cleaning();
    player.choose("Kettle", "Descale it");
    player.wait_for_meters([80, 3, 6, 80]);
    player.press("Wait for him");
    player.wait_for_names(&["3 of 3 stars", "Par 3, yours 3"]);
}
