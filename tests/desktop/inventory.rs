//! Tests the inventory window through a screen reader, by its pixels, by mouse and by key.

use serde_json::{Value, json};

use crate::{
    support::{Bus, Running, wait_until},
    *,
};

pub const TITLE: &str = "PufferPet Inventory";
/// Lists each theme with its face colour, and the bevel of its raised windows, cards and scroll arrows.
pub const THEME_COLORS: [(&str, Rgb, [Rgb; 4]); 2] = [
    ("normal", FACE, [LIGHT, BLACK, WHITE, SHADOW]),
    ("halloween", NIGHT_FACE, [0xA8_52_FF, 0x33_10_4F, PURPLE, 0x4F_1A_7A]),
];

/// Holds the open inventory or blind box window of a user who has six pets and one free box.
pub struct PetsWindowDriver {
    pub pet: Running,
    pub bus: Bus,
    pub home: Home,
    pub desk: Desk,
    pub window: Rect,
}

impl PetsWindowDriver {
    pub fn new(name: &str, title: &str, settings: &str) -> Self {
        let desk = Desk::new(true);
        let mut home = Home::on(&desk, settings);
        let at_home =
            ["Wobble", "Kite", "Wick", "Snips", "Last"].map(|name| json!({"name": name, "on_desktop": false}));
        home.write_pets(&[&[json!({"place": [100, 700]})], &at_home[..]].concat());
        home.write("save.json", home.read("save.json").replace("\"boxes\":0", "\"boxes\":1"));
        let bus = Bus::start(&mut home);
        let pet = home.start();
        home.ok(&["open", name]);
        let (id, _) = desk.wait_for_window(title);
        wait_until("the window to have the focus", || desk.focus() == id);
        bus.find(&home, "label", "Pearls: 0");
        let window = desk.rect(id).unwrap();
        Self { pet, bus, home, desk, window }
    }

    #[track_caller]
    pub fn rect(&self, role: &str, name: &str) -> Rect {
        self.bus.find(&self.home, role, name).rect_in(self.window)
    }

    #[track_caller]
    pub fn press(&self, name: &str) {
        self.desk.click(self.rect("push button", name).center(), 1);
    }

    #[track_caller]
    pub fn wait_for_pet(&self, index: usize, field: &str, value: Value) {
        wait_until(&format!("{field} to be {value}"), || self.home.status()["pets"][index][field] == value);
    }
}

#[test]
fn a_pet_is_renamed_sent_out_called_back_and_released() {
    let driver = PetsWindowDriver::new("inventory", TITLE, "");
    let PetsWindowDriver { bus, home, desk, .. } = &driver;
    driver.press("Rename Wobble");
    bus.find_where(home, "the name field", |control| control.name == "Name" && control.is("focused"));
    desk.xdotool("key B o b Return");
    driver.wait_for_pet(1, "name", json!("Bob"));

    driver.press("Send out Bob");
    driver.wait_for_pet(1, "on_desktop", json!(true));
    desk.wait_for_window("PufferPet pet 2");
    bus.activate(home, "push button", "Call back Bob");
    wait_until_gone(desk, "PufferPet pet 2");

    driver.press("Release Bob");
    driver.rect("push button", "Release");
    assert_eq!(home.status()["pets"][1]["name"], "Bob");
    driver.press("Release");
    driver.wait_for_pet(1, "name", json!("Kite"));
}

#[test]
fn a_screen_reader_finds_every_card_and_species() {
    let PetsWindowDriver { bus, home, .. } = &PetsWindowDriver::new("inventory", TITLE, "");
    for (role, name) in [("panel", "Puff"), ("panel", "Last"), ("progress bar", "Growth of Kite")] {
        bus.find(home, role, name);
    }
    let nameless: Vec<_> =
        bus.controls(home).into_iter().filter(|control| control.is("focusable") && control.name.is_empty()).collect();
    assert!(nameless.is_empty(), "{nameless:?}");
    bus.activate(home, "page tab", "Collection");
    for (role, name) in [("panel", "Pufferfish"), ("panel", "???"), ("label", "Win the adventure")] {
        bus.find(home, role, name);
    }
}

#[test]
fn the_window_its_cards_and_its_scroll_arrows_are_raised_by_day_and_night() {
    let driver = PetsWindowDriver::new("inventory", TITLE, "");
    let desk = &driver.desk;
    let list = driver.rect("panel", "Pets");
    let down = Rect::new(list.right() - 16, list.bottom() - 16, 16, 16);
    for (theme, face, raised) in THEME_COLORS {
        driver.home.ok(&["theme", theme]);
        desk.see("the theme's face", driver.window, |window| window.share(face) > 0.4);
        for rect in [driver.window, driver.rect("panel", "Puff"), driver.rect("panel", "Wick"), down] {
            desk.see(&format!("a raised bevel round {rect:?} in {theme}"), rect, |picture| {
                picture.bevel() == Some(raised)
            });
        }
    }
    let before = driver.rect("panel", "Last").y;
    desk.click(down.center(), 1);
    wait_until("the cards to scroll", || driver.rect("panel", "Last").y < before);
}
