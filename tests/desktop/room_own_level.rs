//! `check`, and levels that users make.

use crate::{room_player::Player, support::rooms::*};

#[test]
fn a_users_level_is_played_from_level_select_with_a_broken_one_beside_it() {
    let mut player = Player::new("reduced_motion = true");
    write_level(&player.home, "draft", MAN, &ROOM.replace("electronics", "gadgets"));
    write_level(&player.home, "ned", MAN, ROOM);
    player.open();
    player.press("Play");
    // Their cards are below the fold.
    player.bus.activate(&player.home, "toggle button", "draft");
    player.tree.find("the mistake", |node| node.name.contains("room.toml, line 8"));
    assert!(player.read(&["Back"]).iter().all(|node| node.name != "Start cleaning"));

    player.bus.activate(&player.home, "toggle button", "Ned");
    player.start_cleaning();
    player.choose("Kettle", "Descale it");
    player.read_meters([80, 3, 6, 80]);
    player.press("Wait for him");
    player.read(&["3 of 3 stars", "Par 3, yours 3"]);
}
