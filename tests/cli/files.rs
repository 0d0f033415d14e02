//! Commands find the settings and the save, and cope when either is broken or old.

use std::fs;

use crate::{support::saves::*, *};

#[test]
#[cfg(target_os = "linux")]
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
    let output = home.run(&["status", "--json"]);
    assert!(output.code == Some(0) && output.out.contains("halloween"), "{output:?}");
    assert!(output.err.lines().count() == 1 && output.err.contains("settings.toml, line 2:"), "{output:?}");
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
#[cfg(target_os = "linux")]
fn a_linked_settings_file_stays_a_link() {
    let home = Home::empty();
    home.ok(&["status"]);
    fs::write(home.outside("dotfiles.toml"), "").unwrap();
    std::os::unix::fs::symlink(home.outside("dotfiles.toml"), home.path("settings.toml")).unwrap();
    home.ok(&["theme", "normal"]);
    assert_eq!(fs::read_to_string(home.outside("dotfiles.toml")).unwrap(), "theme = \"normal\"\n");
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
        let output = home.run(&["status", "--json"]);
        assert!(output.out.contains("\"pearls\":7") && output.err.contains("backup of 2026-01-02 03:04"), "{output:?}");
        let aside = home.files_in("").into_iter().find(|file| file.starts_with("save.json.damaged")).unwrap();
        assert_eq!(fs::read(home.path(&aside)).unwrap(), damaged);
        assert_eq!(home.run(&["status"]).err, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_played_save_of_the_first_format_is_written_back_with_nothing_lost() {
    let mut home = Home::empty();
    let played = include_str!("../fixtures/save-1-played.json");
    home.set("TZ", "UTC");
    home.fake_clock("2026-12-25 10:20:00");
    home.write("save.json", played);
    assert_is_written_back_whole(&home, "2");
}
