//! Opens a blind box in its window.

use serde_json::json;

use crate::{
    inventory::{PetsWindowDriver, THEME_COLORS},
    *,
};

const TITLE: &str = "PufferPet Blind Box";
const CLOSED_BOX_LABEL: &str = "A mystery box on a stage";

/// Opens the free box, and returns the name that the save holds when the box first moves.
fn open_the_box(driver: &PetsWindowDriver) -> String {
    let stage = driver.rect("image", CLOSED_BOX_LABEL);
    let still = driver.desk.see("the box", stage, |stage| stage.count(NAVY) > 500);
    driver.press("Open a box");
    driver.desk.see("the box to move", stage, |stage| *stage != still);
    let save: serde_json::Value = serde_json::from_str(&driver.home.read("save.json")).unwrap();
    assert_eq!(save["boxes"], 0);
    save["pets"][6]["name"].as_str().expect("the draw is saved before the animation").to_owned()
}

#[test]
fn the_free_box_is_opened_skipped_and_its_pet_sent_out() {
    let driver = PetsWindowDriver::new("box", TITLE, "");
    let name = open_the_box(&driver);
    driver.desk.click((driver.window.x + 100, driver.window.y + 100), 1);
    driver.press(&format!("Send out {name}"));
    driver.wait_for_pet(6, "on_desktop", json!(true));
    driver.bus.find(&driver.home, "label", "Not enough pearls: it costs 12 and you have 0.");
    driver.desk.xdotool("key Escape");
    wait_until_gone(&driver.desk, TITLE);
}

#[test]
fn a_crash_during_the_animation_keeps_the_new_pet() {
    let mut driver = PetsWindowDriver::new("box", TITLE, "");
    let name = open_the_box(&driver);
    driver.pet.process.0.kill().unwrap();
    driver.pet.process.0.wait().unwrap();
    let status = driver.home.status();
    assert_eq!((&status["pets"][6]["name"], &status["boxes"]), (&json!(name), &json!(0)));
}

#[test]
fn the_box_follows_the_theme_while_its_window_is_open() {
    let driver = PetsWindowDriver::new("box", TITLE, "");
    let stage = driver.rect("image", CLOSED_BOX_LABEL);
    for ((theme, face, raised), [ribbon, question_mark]) in
        THEME_COLORS.into_iter().zip([[NAVY, BLACK], [BLOOD_RED, GHOST_GREEN]])
    {
        driver.home.ok(&["theme", theme]);
        driver
            .desk
            .see("the window", driver.window, |window| window.bevel() == Some(raised) && window.share(face) > 0.3);
        driver.desk.see("the box", stage, |stage| stage.count(ribbon) > 500 && stage.count(question_mark) > 150);
    }
}

#[test]
fn a_box_closed_while_it_shakes_leaves_its_pet_in_the_inventory() {
    let driver = PetsWindowDriver::new("box", TITLE, "");
    let name = open_the_box(&driver);
    driver.press("Close");
    wait_until_gone(&driver.desk, TITLE);
    driver.home.ok(&["open", "inventory"]);
    driver.bus.find(&driver.home, "push button", &format!("Rename {name}"));
}
