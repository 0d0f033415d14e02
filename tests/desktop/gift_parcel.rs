//! A running pet delivers an imported gift as a parcel, which opens the adventure.

use crate::{support::gifts::*, *};

#[test]
fn the_pet_brings_a_parcel_that_opens_the_gift_which_has_a_save_of_its_own() {
    let mut player = room_player::WindowDriver::new("stay_here = false");
    player.home.ok(&["show"]);
    player.home.ok(&["import", FIXTURE]);
    player.tree.find("the news", |node| node.name.contains("A parcel for you, from Bo!"));
    let (_, parcel) = player.desk.wait_for_window("PufferPet parcel");
    player.desk.click(parcel.center(), 1);
    player.switch_to_window("Halloween Anniversary");
    wait_until_gone(&player.desk, "PufferPet parcel");
    player.tree.find("the dedication", |node| node.name.starts_with("For Ana, from Bo."));
    player.press("New game");
    player.press("Skip the opening");
    support::wait_until("the save", || player.home.files_in("gifts").iter().any(|file| file.ends_with(".json")));
    assert!(!player.home.path("adventure.json").exists());
}
