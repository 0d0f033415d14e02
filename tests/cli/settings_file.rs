//! Commands cope with a `settings.toml` that has been emptied, cut off, deleted or saved in another encoding.

use std::fs;

use crate::*;

const USER_SETTINGS: &str =
    "# Mine\nopacity = 85\ntheme = \"halloween\"\nnight_starts = \"03:00\"\nnight_ends = \"03:00\"\n";

fn home_with_settings() -> Home {
    let mut home = Home::empty();
    home.fake_clock("2027-03-04 10:00:00");
    home.write("settings.toml", USER_SETTINGS);
    assert_eq!(home.status()["theme_mode"], "halloween");
    home
}

#[test]
fn an_empty_zeroed_or_cut_off_file_gets_its_last_good_settings_back() {
    for damaged in
        ["", &"\0".repeat(USER_SETTINGS.len()), "# Mine\nopacity = 8", "# Mine\nopacity = 85\ntheme = \"hall"]
    {
        let home = home_with_settings();
        home.write("settings.toml", damaged);
        assert!(home.ok(&["doctor"]).contains("last good settings"));
        let output = home.run(&["status", "--json"]);
        assert!(
            output.out.contains("halloween") && output.err.contains("brought back your last good settings"),
            "{output:?}"
        );
        assert_eq!((home.read("settings.toml"), home.run(&["status"]).err), (USER_SETTINGS.into(), String::new()));
        assert!(damaged.is_empty() || home.files_in("").iter().any(|file| home.read(file) == damaged));
    }
}

#[test]
fn deleting_the_file_or_a_line_resets_on_purpose() {
    for left in [None, Some("# Mine\nopacity = 85\n"), Some("# Mine\nopacity = 85"), Some("# Mine\n")] {
        let home = home_with_settings();
        fs::remove_file(home.path("settings.toml")).unwrap();
        left.iter().for_each(|text| home.write("settings.toml", text));
        let output = home.run(&["status", "--json"]);
        assert!(output.out.contains("\"normal\"") && output.err.is_empty(), "{output:?}");
        assert_eq!(home.read("settings.toml"), left.unwrap_or_default());
    }
}

#[test]
fn a_malformed_byte_costs_only_its_line() {
    let home = home_with_settings();
    home.write("settings.toml", b"# Configura\xe7\xe3o\ntheme = \"halloween\"\n");
    let output = home.run(&["status", "--json"]);
    assert!(
        output.out.contains("halloween") && output.err.contains("line 1") && output.err.contains("save it as UTF-8"),
        "{output:?}"
    );
    home.ok(&["theme", "normal"]);
    assert_eq!(fs::read(home.path("settings.toml")).unwrap(), b"# Configura\xe7\xe3o\ntheme = \"normal\"\n");
}
