//! Tests two monitors of different sizes, as real RandR outputs. `scripts/check-desktops` runs these.

use serde_json::json;

use crate::{
    support::{Display, WALLPAPER_COLOR, server, wait_until},
    *,
};

const LAPTOP: Rect = Rect::new(0, 0, 1280, 720);
const EXTERNAL: Rect = Rect::new(1280, 0, 1600, 900);
const UNPLUG: &str = "xrandr --output DUMMY1 --off";

fn plug_in(display: &Display) {
    display.run("xrandr --output DUMMY1 --mode external --pos 1280x0");
    // A dummy output counts as connected only once it has a mode and has been probed.
    display.run("xrandr --query");
}

fn two_monitors() -> Desk {
    let (process, display) = server::xorg_with_outputs();
    display.run("xrandr --newmode laptop 74.5 1280 1344 1472 1664 720 723 728 748");
    display.run("xrandr --newmode external 118.25 1600 1696 1856 2112 900 903 908 934");
    display.run("xrandr --addmode DUMMY0 laptop");
    display.run("xrandr --addmode DUMMY1 external");
    display.run("xrandr --output DUMMY0 --primary --mode laptop --pos 0x0");
    plug_in(&display);
    let desk = Desk::on((process, Display::connect(&display.name)), true);
    assert_eq!(desk.screen, Rect::new(0, 0, EXTERNAL.right(), EXTERNAL.bottom()));
    desk
}

/// Waits until the pet with this id is painted, and wholly on `monitor`.
#[track_caller]
fn see_on(desk: &Desk, pet: usize, monitor: Rect) {
    wait_until(&format!("pet {pet} on {monitor:?}"), || {
        let found = desk.find(&format!("PufferPet pet {pet}"));
        found.is_some_and(|(_, rect)| monitor.covers(rect) && desk.capture(rect).share(PUFFER_YELLOW) > 0.03)
    });
}

#[test]
#[ignore = "needs Xorg's dummy driver"]
fn a_pet_is_dragged_to_the_second_and_all_come_back_when_that_is_unplugged() {
    let desk = two_monitors();
    let home = Home::on(&desk, "reduced_motion = true");
    // The second is lower than the laptop's screen reaches.
    home.write_pets(&[json!({}), json!({"place": [2700, 880]}), json!({"place": [200, 300]})]);
    let _pet = home.start();
    resting_pet(&home);
    pet::drag_pet(&desk, &home, (2000, 800));
    for (pet, monitor) in [(1, EXTERNAL), (2, EXTERNAL), (3, LAPTOP)] {
        see_on(&desk, pet, monitor);
    }
    assert!(EXTERNAL.covers(open_menu(&desk, &home)));
    desk.xdotool("key Escape");
    wait_until_gone(&desk, MENU);

    desk.run(UNPLUG);
    (1..=3).for_each(|pet| see_on(&desk, pet, LAPTOP));
    home.ok(&["say", "Some words that are wider than the pet is"]);
    assert!(LAPTOP.covers(desk.wait_for_window(BUBBLE).1));
    assert!(LAPTOP.covers(open_menu(&desk, &home)));
}

#[test]
#[ignore = "needs Xorg's dummy driver"]
fn a_place_on_the_second_is_kept_over_a_restart_and_gives_way_once_that_is_gone() {
    let desk = two_monitors();
    let home = Home::on(&desk, "reduced_motion = true");
    let mut pet = home.start();
    resting_pet(&home);
    pet::drag_pet(&desk, &home, (2000, 800));
    let placed = home.wait_for_rect("the pet to be put down", |rect| rect.height <= RESTING_HEIGHT);
    assert!(EXTERNAL.covers(placed));
    home.ok(&["quit"]);
    pet.assert_exits_cleanly();

    let mut pet = home.start();
    assert_eq!(resting_pet(&home), placed);
    home.ok(&["quit"]);
    pet.assert_exits_cleanly();

    desk.run(UNPLUG);
    let _pet = home.start();
    see_on(&desk, 1, LAPTOP);
}

#[test]
#[ignore = "needs Xorg's dummy driver"]
fn a_pet_stays_on_the_second_when_the_first_changes_resolution_and_returns_to_it_after_an_unplugging() {
    let desk = two_monitors();
    let home = Home::on(&desk, "reduced_motion = true");
    home.write_pets(&[json!({"place": [1400, 500]})]);
    let _pet = home.start();
    let at_first = resting_pet(&home);
    desk.run("xrandr --addmode DUMMY0 external");
    desk.run("xrandr --output DUMMY0 --mode external --output DUMMY1 --pos 1600x0");
    home.wait_for_rect("the pet to move with its monitor", |rect| rect == Rect { x: at_first.x + 320, ..at_first });
    desk.run("xrandr --output DUMMY0 --mode laptop --output DUMMY1 --off");
    see_on(&desk, 1, LAPTOP);
    plug_in(&desk);
    home.wait_for_rect("the pet to go back", |rect| rect == at_first);
}

#[test]
#[ignore = "needs Xorg's dummy driver"]
fn closing_the_lid_moves_roaming_pets_to_the_monitor_that_is_left() {
    let desk = two_monitors();
    let home = Home::on(&desk, "stay_here = false");
    home.write_pets(&[json!({"place": [200, 700]}), json!({"place": [2700, 880]})]);
    let _pet = home.start();
    see_on(&desk, 1, LAPTOP);
    see_on(&desk, 2, EXTERNAL);
    desk.run("xrandr --output DUMMY0 --off --output DUMMY1 --primary --pos 0x0");
    (1..=2).for_each(|pet| see_on(&desk, pet, Rect { x: 0, ..EXTERNAL }));
}

#[test]
#[ignore = "needs Xorg's dummy driver"]
fn a_place_below_the_shorter_one_is_on_no_monitor_and_a_new_monitor_can_be_used_at_once() {
    let desk = two_monitors();
    let home = Home::on(&desk, "reduced_motion = true");
    home.write_pets(&[json!({"place": [300, 880]})]);
    let _pet = home.start();
    see_on(&desk, 1, LAPTOP);

    desk.run(UNPLUG);
    wait_until("the screen to shrink", || desk.rect(desk.root) == Some(LAPTOP));
    plug_in(&desk);
    desk.see("the new monitor", EXTERNAL, |picture| picture.share(WALLPAPER_COLOR) > 0.9);
    resting_pet(&home);
    pet::drag_pet(&desk, &home, (2000, 800));
    see_on(&desk, 1, EXTERNAL);
}
