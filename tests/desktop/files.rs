//! A running pet copes with themes and saves that are broken, old, too new or cannot be written.

use crate::{
    room_player::WindowDriver,
    support::{CommandOutput, PROGRAM, saves::*, wait_until},
    *,
};

const NORMAL_THEME: &str = include_str!("../../themes/normal.toml");

#[test]
fn a_users_theme_colours_the_menu_and_a_broken_one_is_named_with_its_line() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "theme = \"broken\"");
    let face_line = NORMAL_THEME.lines().position(|line| line.starts_with("face")).unwrap() + 1;
    home.write(
        "themes/Mint.toml",
        NORMAL_THEME.replace("#C0C0C0", "#aec").replace("normal", "Normal").replace('\n', "\r\n"),
    );
    home.write("themes/broken.toml", NORMAL_THEME.replace("#C0C0C0", "grey"));
    let cause = format!("broken.toml, line {face_line}: \"grey\" is not a colour");
    let pet = home.start();
    pet.wait_for_stderr(&cause);
    desk.wait_for_window(BUBBLE);
    home.run(&["theme", "broken"]).assert_refused(2, &cause);
    home.ok(&["theme", "mint"]);
    desk.see("a mint menu", open_menu(&desk, &home), |menu| menu.share(0xAA_EE_CC) > 0.7);
}

#[test]
fn with_no_good_backup_every_file_is_kept_a_new_game_starts_and_the_pet_says_so() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "");
    home.write("backups/save-2026-01-03-000000-2.json", "{");
    home.write("save.json", "gibberish");
    let pet = home.start();
    pet.wait_for_stderr("this is a new game");
    desk.wait_for_window(BUBBLE);
    assert!(home.rect().is_some());
    assert_eq!(home.read("backups/save-2026-01-03-000000-2.json"), "{");
    assert!(home.files_in("").iter().any(|file| home.read(file) == "gibberish"));
}

#[test]
fn a_save_from_a_newer_version_is_never_overwritten() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "");
    let future = "{\"version\": 99, \"shoals\": []}";
    home.write("save.json", future);
    home.run(&["status"]).assert_refused(1, "newer PufferPet (format 99)");
    let mut pet = home.start();
    pet.wait_for_stderr("newer PufferPet");
    desk.click(desk.wait_for_window(PET).1.center(), 1);
    home.ok(&["quit"]);
    pet.assert_exits_cleanly();
    assert_eq!(home.read("save.json"), future);
    assert!(home.files_in("backups").is_empty());
}

#[test]
fn when_the_disk_refuses_the_pet_keeps_running_says_so_and_tries_again() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "");
    let settings = home.read("settings.toml");
    // With no file allowed to grow, every write fails as on a full disk, even for root.
    let mut starter = home.command("sh");
    starter.args(["-c", "trap '' XFSZ; exec \"$0\"", PROGRAM]);
    let pet = home.start_with(starter);
    let limit = |size: &str| {
        CommandOutput::of(home.command("prlimit").args(["--pid", &pet.process.id().to_string(), size])).code
    };
    assert_eq!(limit("--fsize=0:"), Some(0));

    home.run(&["theme", "halloween"]).assert_refused(1, "settings.toml cannot be written");
    pet.wait_for_stderr("cannot be written");
    desk.wait_for_window(BUBBLE);
    assert_eq!((home.read("settings.toml"), &home.status()["theme_mode"]), (settings, &"halloween".into()));
    assert_eq!(limit("--fsize=unlimited:"), Some(0));
    wait_until("the write to be tried again", || home.read("settings.toml").contains("halloween"));
}

#[test]
fn a_save_with_a_messy_room_record_opens_whole_and_its_game_goes_on() {
    let desk = Desk::new(false);
    let saved = include_str!("../fixtures/save-1-room.json");
    let home = Home::on(&desk, "scale = 1\nreduced_motion = true");
    home.write("save.json", saved);
    assert_is_written_back_whole(&home, "1");

    let mut player = WindowDriver::start(desk, home);
    player.open();
    player.press("Continue");
    player.wait_for_meters([71, 15, 128, 125]);
    player.wait_for_names(&["It is not junk (medium)"]);
}
