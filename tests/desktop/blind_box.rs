//! The blind box window, on a real display.

use serde_json::json;

use crate::{
    inventory::{LOOKS, Opened},
    *,
};

const TITLE: &str = "PufferPet Blind Box";
const SHUT: &str = "A mystery box on a stage";

/// Opens the free box, and returns the name that the save holds when the box first moves.
fn open_the_box(opened: &Opened) -> String {
    let stage = opened.rect("image", SHUT);
    let still = opened.desk.see("the box", stage, |stage| stage.count(NAVY) > 500);
    opened.press("Open a box");
    opened.desk.see("the box to move", stage, |stage| *stage != still);
    let save: serde_json::Value = serde_json::from_str(&opened.home.read("save.json")).unwrap();
    assert_eq!(save["boxes"], 0);
    save["pets"][6]["name"].as_str().expect("the draw is saved before the animation").to_owned()
}

#[test]
fn the_free_box_is_opened_skipped_and_its_pet_sent_out() {
    let opened = Opened::new("box", TITLE, "");
    let name = open_the_box(&opened);
    opened.desk.click((opened.window.x + 100, opened.window.y + 100), 1);
    opened.press(&format!("Send out {name}"));
    opened.wait_for_pet(6, "on_desktop", json!(true));
    opened.bus.find(&opened.home, "label", "Not enough pearls: it costs 12 and you have 0.");
    opened.desk.xdotool("key Escape");
    wait_until_gone(&opened.desk, TITLE);
}

#[test]
fn a_crash_during_the_animation_keeps_the_new_pet() {
    let mut opened = Opened::new("box", TITLE, "");
    let name = open_the_box(&opened);
    opened.pet.process.0.kill().unwrap();
    opened.pet.process.0.wait().unwrap();
    let status = opened.home.status();
    assert_eq!((&status["pets"][6]["name"], &status["boxes"]), (&json!(name), &json!(0)));
}

#[test]
fn the_box_follows_the_theme_while_its_window_is_open() {
    let opened = Opened::new("box", TITLE, "");
    let stage = opened.rect("image", SHUT);
    for ((theme, face, raised), [ribbon, question_mark]) in
        LOOKS.into_iter().zip([[NAVY, BLACK], [BLOOD_RED, GHOST_GREEN]])
    {
        opened.home.ok(&["theme", theme]);
        opened
            .desk
            .see("the window", opened.window, |window| window.bevel() == Some(raised) && window.share(face) > 0.3);
        opened.desk.see("the box", stage, |stage| stage.count(ribbon) > 500 && stage.count(question_mark) > 150);
    }
}

#[test]
fn a_box_closed_while_it_shakes_leaves_its_pet_in_the_inventory() {
    let opened = Opened::new("box", TITLE, "");
    let name = open_the_box(&opened);
    opened.press("Close");
    wait_until_gone(&opened.desk, TITLE);
    opened.home.ok(&["open", "inventory"]);
    opened.bus.find(&opened.home, "push button", &format!("Rename {name}"));
}
