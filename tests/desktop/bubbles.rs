//! Tests the pet's speech bubbles, and the welcome at the first start.

use std::fs;

use crate::{
    support::{WALLPAPER_COLOR, wait_until},
    *,
};

const CREAM: Rgb = 0xFF_FF_E1;

#[test]
fn say_shows_a_shaped_bubble_over_the_pet_which_goes_by_itself() {
    Desk::with_and_without_compositor(|desk| {
        let home = Home::on(&desk, "");
        let _pet = home.start();
        let pet = resting_pet(&home);
        home.ok(&["say", "built"]);
        let (_, bubble) = desk.find(BUBBLE).expect("the bubble shows before the command returns");
        assert!(bubble.bottom() <= pet.y + 4 && (bubble.center().0 - pet.center().0).abs() <= 1);
        desk.see("words in a balloon", bubble, |picture| {
            picture.share(CREAM) > 0.3
                && picture.count(BLACK) > 150
                && picture.at(0, picture.height - 1) == WALLPAPER_COLOR
        });
        wait_until_gone(&desk, BUBBLE);
    });
}

#[test]
fn two_thousand_characters_fit_the_screen_even_at_a_large_scale() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "scale = 4");
    let _pet = home.start();
    home.ok(&["say", &"ação 日本語 🐡 ".repeat(200).chars().take(2000).collect::<String>()]);
    let (_, bubble) = desk.wait_for_window(BUBBLE);
    assert!(desk.screen.covers(bubble));
    desk.see("a lot of words", bubble, |picture| picture.share(CREAM) > 0.5 && picture.count(BLACK) > 15_000);
}

fn new_user(desk: &Desk) -> Home {
    let home = Home::on(desk, "");
    fs::remove_file(home.path("save.json")).unwrap();
    home
}

#[test]
fn the_first_start_asks_once_about_login_and_no_answer_means_no() {
    let desk = Desk::new(true);
    let home = new_user(&desk);
    let mut pet = home.start();
    desk.see("the question's buttons", desk.wait_for_window(BUBBLE).1, |picture| picture.share(FACE) > 0.05);
    assert!(desk.screen.covers(home.rect().unwrap()));
    home.ok(&["quit"]);
    pet.assert_exits_cleanly();

    let _pet = home.start();
    assert!(desk.find(BUBBLE).is_none());
    assert_eq!(home.ok(&["autostart", "status"]), "off\n");
}

#[test]
fn the_welcomes_buttons_decide_about_login() {
    let desk = Desk::new(true);
    for says_yes in [true, false] {
        let home = new_user(&desk);
        let _pet = home.start();
        press_bubble_button(&desk, usize::from(!says_yes));
        wait_until("the answer to count", || home.login_entry().exists() == says_yes);
    }
}
