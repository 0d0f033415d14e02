//! A running pet keeps its settings when `settings.toml` is emptied, and mends the file.

use crate::{support::wait_until, *};

#[test]
fn a_running_pet_keeps_its_settings_while_the_file_is_empty_and_then_mends_it() {
    let desk = Desk::new(false);
    let home = Home::on(&desk, "theme = \"halloween\"\n");
    let pet = home.start();
    let settings = home.read("settings.toml");
    home.write("settings.toml", "");
    assert_eq!(home.status()["theme_mode"], "halloween");
    pet.wait_for_stderr("brought back your last good settings");
    desk.wait_for_window(BUBBLE);
    wait_until("the file to be mended", || home.read("settings.toml") == settings);
}
