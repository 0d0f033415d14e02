//! Plays a new user's first evening by clicks and keys, and checks when the offer of a free box goes.

use std::fs;

use serde_json::Value;

use crate::{
    support::{Bus, wait_until},
    *,
};

const TASKS: &str = "PufferPet Tasks";
const BOX: &str = "PufferPet Blind Box";

/// Returns the status and the task list, which are everything that a restart must keep.
fn user_data(home: &Home) -> (Value, String) {
    let mut status = home.status();
    status["pets"].as_array_mut().unwrap().iter_mut().for_each(|pet| pet["rect"] = Value::Null);
    (status, home.ok(&["task", "list", "--json"]))
}

#[test]
fn tasks_grow_the_pet_which_brings_a_box_whose_pet_goes_out_and_a_restart_keeps_it_all() {
    let desk = Desk::new(true);
    let mut home = Home::on(&desk, "");
    fs::remove_file(home.path("save.json")).unwrap();
    let bus = Bus::start(&mut home);
    let focused = |title| wait_for(title, || desk.find(title).filter(|&(window, _)| desk.focus() == window));
    let click = |title, role, name: &str| {
        let control = bus.find(&home, role, name).rect_in(focused(title).1);
        // A task's box is at the left of its row.
        desk.click((control.x + 6, control.center().1), 1);
    };
    let mut pet = home.start();
    press_bubble_button(&desk, 1);
    let baby = resting_pet(&home);

    open_menu(&desk, &home);
    desk.xdotool("key t");
    focused(TASKS);
    bus.find_where(&home, "the field to have the focus", |control| control.name == "New task" && control.is("focused"));
    for task in ["Post the letter", "Fix the tap"] {
        assert!(desk.command("xdotool").args(["type", task]).status().unwrap().success());
        desk.xdotool("key Return");
    }
    for (task, pearls) in [("Post the letter", 1), ("Fix the tap", 2)] {
        click(TASKS, "check box", task);
        wait_until("a pearl", || home.status()["pearls"] == pearls);
    }
    assert_eq!(home.status()["pets"][0]["stage"], "adult");
    bus.find_where(&home, "the celebration", |control| control.name == "Puff is all grown up!");
    let has_no_eggshell = |picture: &Screenshot| picture.share(PUFFER_YELLOW) > 0.03 && picture.count(0xFF_FD_F5) < 120;
    see_pet(&desk, "a bigger puffer", |picture| picture.width > baby.width && has_no_eggshell(picture));

    bus.find_where(&home, "the offer of a box", |control| control.name.contains("free blind box"));
    press_bubble_button(&desk, 0);
    click(BOX, "push button", "Open a box");
    let name = wait_for("the new pet", || Some(home.status()["pets"][1]["name"].as_str()?.to_owned()));
    click(BOX, "push button", &format!("Send out {name}"));
    desk.wait_for_window("PufferPet pet 2");

    let before = user_data(&home);
    assert_eq!((&before.0["boxes"], &before.0["pets"][1]["stage"]), (&0.into(), &"dormant".into()));
    open_menu(&desk, &home);
    desk.xdotool("key q");
    pet.assert_exits_cleanly();
    wait_until_gone(&desk, TASKS);

    let _pet = home.start();
    assert_eq!(user_data(&home), before);
    desk.wait_for_window("PufferPet pet 2");
    open_menu(&desk, &home);
    desk.xdotool("key t");
    assert!(bus.find(&home, "check box", "Fix the tap").is("checked"));
    assert!(!bus.find(&home, "check box", "Drink a glass of water").is("checked"));
}

#[test]
fn the_offer_of_a_free_box_goes_once_the_box_is_opened_another_way() {
    let desk = Desk::new(false);
    let mut home = Home::on(&desk, "");
    let bus = Bus::start(&mut home);
    let _pet = home.start();
    for id in ["1", "2"] {
        home.ok(&["task", "add", "A chore"]);
        home.ok(&["task", "done", id]);
    }
    bus.find_where(&home, "the offer of a box", |control| control.name.contains("free blind box"));
    home.ok(&["open", "box"]);
    assert!(desk.find(BUBBLE).is_none());
}
