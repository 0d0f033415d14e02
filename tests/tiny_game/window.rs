//! Plays the tiny game in its window.

use std::sync::Arc;

use serde_json::json;

use crate::{
    support::{
        AccessibilityTree, Bus, Desk, Home, Rect, Running, Speaker, import_samples::png, old_homes::json_in, wait_until,
    },
    with_the_tiny_game,
};

struct Angler {
    pet: Running,
    tree: AccessibilityTree,
    speaker: Arc<Speaker>,
    _bus: Bus,
    home: Home,
    desk: Desk,
    window: Rect,
}

impl Angler {
    fn new() -> Self {
        let desk = Desk::new(!Desk::can_go_uncomposited());
        let mut home = with_the_tiny_game(Home::on(&desk, "scale = 1\n"));
        home.write_pets(&[json!({"place": [100, 700]})]);
        let speaker = Speaker::plug_into(&home);
        let bus = Bus::start(&mut home);
        let pet = home.start();
        home.ok(&["open", "tiny"]);
        let (id, _) = desk.wait_for_window("Tiny Game");
        wait_until("the window to have the focus", || desk.focus() == id);
        let window = desk.rect(id).unwrap();
        Self { pet, tree: AccessibilityTree::on(&bus, &home), speaker, _bus: bus, home, desk, window }
    }

    #[track_caller]
    fn press(&self, name: &str) {
        let button = self.tree.find(name, |node| node.is_button && node.name == name);
        self.desk.click(self.tree.rect_in(&button, self.window).center(), 1);
    }
}

pub fn it_sounds_keeps_its_own_record_and_is_paid_once() {
    let mut angler = Angler::new();
    angler.press("Relax");
    angler.home.wait_for_setting("relaxed = true");
    angler.press("Fish: 0");
    wait_until("the sound of the catch", || angler.speaker.loud_bytes() > 0);
    angler.press("Fish: 1");
    angler.tree.find("the second fish", |node| node.name == "Fish: 2");
    for file in ["tiny.json", "backups/game-tiny.json"] {
        assert_eq!(json_in(&angler.home, file), json!({"version": 1, "fish": 2}));
    }
    let winnings = |home: &Home| {
        let status = home.status();
        json!([status["pearls"], status["pets"][1]["species"], status["pets"][2]])
    };
    assert_eq!(winnings(&angler.home), json!([4, "shrimp", null]));
    angler.home.ok(&["quit"]);
    angler.pet.assert_exits_cleanly();
    assert_eq!(winnings(&angler.home), json!([4, "shrimp", null]));
}

pub fn a_pet_carries_a_chosen_photo_out_and_it_is_taken_away() {
    const TEAL: u32 = 0x12_9A_8B;
    let angler = Angler::new();
    let photo = angler.home.outside("pike.png");
    std::fs::write(&photo, png(90, 60, TEAL)).unwrap();
    angler.press("Show a photo");
    angler.tree.find("the file dialog", |node| node.name == "File name:" && node.has_focus);
    let typed = format!("{}\r", photo.display());
    assert!(angler.desk.command("xdotool").args(["type", "--", &typed]).status().unwrap().success());

    angler.tree.find("the pet's words", |node| node.name.contains("Look what I caught!"));
    let (_, picture) = angler.desk.wait_for_window("Tiny photo");
    angler.desk.see("the photo", picture, |seen| seen.share(TEAL) > 0.5);
    angler.press("Take it away");
    wait_until("the photo to go", || angler.desk.find("Tiny photo").is_none());
}
