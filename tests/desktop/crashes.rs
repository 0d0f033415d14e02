//! A panic in the pet, a thread or a window is logged, and the pet tells the user. Only a debug build can be asked to
//! panic.
#![cfg(debug_assertions)]

use crate::{support::crash_log::*, *};

#[test]
fn the_pet_says_once_at_its_next_start_that_it_crashed() {
    let desk = Desk::new(false);
    let mut home = Home::on(&desk, "");
    home.ok(&["task", "add", "Kept"]);
    home.set("PUFFERPET_CRASH", "move:oops");
    let mut pet = home.start();
    home.run(&["task", "add", "Secret plan"]).assert_refused(1, "does not answer");
    assert_eq!(wait_for("the pet to end", || pet.process.0.try_wait().unwrap()).code(), PANIC_EXIT_CODE);
    home.unset("PUFFERPET_CRASH");
    assert_logged_once(&home, &["pet, thread main", "oops"]);

    let mut pet = home.start();
    pet.wait_for_stderr("A bug stopped me last time");
    desk.wait_for_window(BUBBLE);
    assert!(home.ok(&["task", "list"]).contains("Kept"));
    home.ok(&["quit"]);
    pet.assert_exits_cleanly();
    wait_until_gone(&desk, BUBBLE);
    let _pet = home.start();
    assert!(desk.find(BUBBLE).is_none());
}

#[test]
fn the_pet_outlives_a_panic_in_a_thread_or_in_a_window_and_says_so() {
    for (place, sentence, logged) in [
        ("thread", "A part of PufferPet has run into a bug", "pet, thread unnamed"),
        ("window", "A bug has closed that window", "window tasks, thread main"),
    ] {
        let desk = Desk::new(false);
        let mut home = Home::on(&desk, "");
        home.set("PUFFERPET_CRASH", format!("{place}:oops"));
        let pet = home.start();
        if place == "window" {
            home.ok(&["open", "tasks"]);
        }
        pet.wait_for_stderr(sentence);
        desk.wait_for_window(BUBBLE);
        assert_logged_once(&home, &[logged, "oops"]);
        assert_eq!(home.status()["running"], true);
    }
}
