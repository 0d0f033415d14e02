//! Settings, themes and saves, whole and broken.

use std::fs;

use crate::{
    room_player::Player,
    support::{Bus, Glance, PROGRAM, Ran, wait_until},
    *,
};

const NORMAL_THEME: &str = include_str!("../../themes/normal.toml");

#[test]
fn without_pufferpet_home_files_go_where_the_system_expects() {
    let mut home = Home::empty();
    home.unset("PUFFERPET_HOME");
    home.ok(&["theme", "normal"]);
    assert!(home.outside("config/pufferpet/settings.toml").exists());
    assert!(home.outside(".local/share/pufferpet/save.json").exists());
}

#[test]
fn a_mistake_in_the_settings_is_named_with_its_line_while_the_rest_applies() {
    let home = Home::empty();
    let text = "\u{feff}# mine\r\nscale = \"big\r\ntheme = \"HALLOWEEN\" # boo\r\nstay_here = True\r\n";
    home.write("settings.toml", text);
    let ran = home.run(&["status", "--json"]);
    assert!(ran.code == Some(0) && ran.out.contains("halloween"), "{ran:?}");
    assert!(ran.err.lines().count() == 1 && ran.err.contains("settings.toml, line 2:"), "{ran:?}");
    home.ok(&["theme", "normal"]);
    assert_eq!(home.read("settings.toml"), text.replace("HALLOWEEN", "normal").replace('\u{feff}', ""));
}

#[test]
fn settings_that_are_not_text_or_too_big_are_kept() {
    let home = Home::empty();
    home.write("settings.toml", vec![b'#'; 2 << 20]);
    home.run(&["theme", "normal"]).assert_refused(1, "limit of 1 MB");
    assert_eq!(home.read("settings.toml").len(), 2 << 20);
    home.write("settings.toml", [0; 64]);
    assert!(home.run(&["status"]).err.contains("not a text file"));
    home.ok(&["theme", "normal"]);
    assert!(home.files_in("").iter().any(|file| file.starts_with("settings.toml.damaged")));
}

#[test]
fn a_linked_settings_file_stays_a_link() {
    let home = Home::empty();
    home.ok(&["status"]);
    fs::write(home.outside("dotfiles.toml"), "").unwrap();
    std::os::unix::fs::symlink(home.outside("dotfiles.toml"), home.path("settings.toml")).unwrap();
    home.ok(&["theme", "normal"]);
    assert_eq!(fs::read_to_string(home.outside("dotfiles.toml")).unwrap(), "theme = \"normal\"\n");
}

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
    pet.wait_to_say(&cause);
    desk.wait_for_window(BUBBLE);
    home.run(&["theme", "broken"]).assert_refused(2, &cause);
    home.ok(&["theme", "mint"]);
    desk.see("a mint menu", open_menu(&desk, &home), |menu| menu.share(0xAA_EE_CC) > 0.7);
}

fn home_with_a_backup() -> Home {
    let home = Home::empty();
    home.write("backups/save-2026-01-02-030405-1.json", include_str!("../fixtures/save-1.json"));
    home
}

#[test]
fn a_save_of_the_first_format_opens_whole() {
    let home = Home::empty();
    home.write("save.json", include_str!("../fixtures/save-1.json"));
    let status = home.status();
    assert_eq!((&status["pearls"], &status["boxes"]), (&7.into(), &1.into()));
    assert_eq!((&status["pets"][0]["name"], &status["pets"][0]["stage"]), (&"Pipoca".into(), &"adult".into()));
}

#[test]
fn an_empty_zeroed_or_cut_off_save_is_set_aside_for_the_newest_good_backup() {
    for damaged in [&b""[..], &[0; 300], b"{\"version\": 1, \"pearls\": 9"] {
        let home = home_with_a_backup();
        home.write("backups/save-2026-01-03-000000-2.json", "{");
        home.write("save.json", damaged);
        let ran = home.run(&["status", "--json"]);
        assert!(ran.out.contains("\"pearls\":7") && ran.err.contains("backup of 2026-01-02 03:04"), "{ran:?}");
        let aside = home.files_in("").into_iter().find(|file| file.starts_with("save.json.damaged")).unwrap();
        assert_eq!(fs::read(home.path(&aside)).unwrap(), damaged);
        assert_eq!(home.run(&["status"]).err, "");
    }
}

#[test]
fn with_no_good_backup_every_file_is_kept_a_new_game_starts_and_the_pet_says_so() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "");
    home.write("backups/save-2026-01-03-000000-2.json", "{");
    home.write("save.json", "gibberish");
    let pet = home.start();
    pet.wait_to_say("this is a new game");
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
    pet.wait_to_say("newer PufferPet");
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
    let limit = |size: &str| Ran::of(home.command("prlimit").args(["--pid", &pet.process.id().to_string(), size])).code;
    assert_eq!(limit("--fsize=0:"), Some(0));

    home.run(&["theme", "halloween"]).assert_refused(1, "settings.toml cannot be written");
    pet.wait_to_say("cannot be written");
    desk.wait_for_window(BUBBLE);
    assert_eq!((home.read("settings.toml"), &home.status()["theme_mode"]), (settings, &"halloween".into()));
    assert_eq!(limit("--fsize=unlimited:"), Some(0));
    wait_until("the write to be tried again", || home.read("settings.toml").contains("halloween"));
}

/// Calls in a `pet` that is out, and sends it out again. The save must then hold what it held, and its history.
#[track_caller]
fn assert_is_written_back_whole(home: &Home, pet: &str) {
    let save = || serde_json::from_str::<serde_json::Value>(&home.read("save.json")).unwrap();
    let before = save();
    ["in", "out"].iter().for_each(|way| drop(home.ok(&["pet", way, pet])));
    let mut after = save();
    assert!(after.as_object_mut().unwrap().remove("history").is_some(), "it was not written");
    assert_eq!(after, before);
}

#[test]
fn a_played_save_of_the_first_format_is_written_back_with_nothing_lost() {
    let mut home = Home::empty();
    let played = include_str!("../fixtures/save-1-played.json");
    home.set("TZ", "UTC");
    home.fake_clock("2026-12-25 10:20:00");
    home.write("save.json", played);
    assert_is_written_back_whole(&home, "2");
}

#[test]
fn a_save_with_a_messy_room_record_opens_whole_and_its_game_goes_on() {
    let desk = Desk::new(false);
    let saved = include_str!("../fixtures/save-1-room.json");
    let mut home = Home::on(&desk, "scale = 1\nreduced_motion = true");
    home.write("save.json", saved);
    assert_is_written_back_whole(&home, "1");

    let bus = Bus::start(&mut home);
    let mut player =
        Player { pet: home.start(), window: desk.screen, glance: Glance::on(&bus, &home), bus, home, desk };
    player.open();
    player.press("Continue");
    player.read_meters([71, 15, 128, 125]);
    player.read(&["It is not junk (medium)"]);
}
