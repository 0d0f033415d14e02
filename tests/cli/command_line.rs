//! Tests the exit statuses of commands that get bad input, find no pet or no display, or run many at once.

use std::thread;

use crate::*;

#[test]
fn bad_input_exits_with_2_names_the_cause_and_changes_nothing() {
    let home = Home::empty();
    home.ok(&["theme", "halloween"]);
    let settings = home.read("settings.toml");
    let too_long = "é".repeat(2001);
    for (arguments, cause) in [
        (&["--frobnicate"][..], "--frobnicate"),
        (&["dance"], "dance"),
        (&["open", "fridge"], "fridge"),
        (&["autostart", "maybe"], "maybe"),
        (&["theme", "plaid"], "no theme called \"plaid\". There are auto, normal, halloween, high-contrast"),
        (&["theme", "../settings"], "no theme called"),
        (&["say", " \t"], "empty"),
        (&["say", &too_long], "2001 characters; a bubble holds 2000"),
    ] {
        home.run(arguments).assert_refused(2, cause);
    }
    assert_eq!(home.read("settings.toml"), settings);
}

#[test]
#[cfg(target_os = "linux")] // Other systems do not take the language from `LANG`.
fn with_no_pet_running_hide_and_quit_are_done_and_say_fails() {
    let mut home = Home::empty();
    home.ok(&["hide"]);
    home.ok(&["quit"]);
    home.run(&["say", "hello"]).assert_refused(1, "not running");
    home.set("LANG", "pt_BR.UTF-8");
    home.run(&["say", "olá"]).assert_refused(1, "não está aberto");
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_display_gets_a_sentence() {
    let mut home = Home::empty();
    for arguments in [&[][..], &["open", "settings"], &["toggle"]] {
        home.run(arguments).assert_refused(1, "DISPLAY is not set");
    }
    assert!(home.ok(&["doctor"]).contains("!!  There is no display"));
    home.set("WAYLAND_DISPLAY", "wayland-0");
    home.run(&[]).assert_refused(1, "no XWayland");
    home.set("DISPLAY", "nonsense");
    home.run(&[]).assert_refused(1, "DISPLAY is \"nonsense\"");
}

#[test]
fn many_commands_at_once_all_succeed() {
    let home = Home::empty();
    thread::scope(|scope| {
        for theme in ["normal", "halloween", "auto"].repeat(6) {
            scope.spawn(|| home.ok(&["theme", theme]));
        }
    });
    assert_eq!(home.run(&["status"]).err, "");
    assert_eq!(home.files_in("backups").len(), 1);
}
