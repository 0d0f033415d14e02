//! Under Weston, through XWayland.

use std::{fs, process::Stdio};

use crate::{support::Process, *};

#[test]
fn it_runs_and_an_unseen_pointer_does_not_pass_for_the_user_being_away() {
    let mut home = Home::empty();
    home.write_settings("stay_here = false\nnap_after_seconds = 1");
    home.write_pets(&[serde_json::json!({})]);
    home.set("XDG_RUNTIME_DIR", home.outside(""));
    let log = home.outside("weston.log");
    let mut weston = home.command("weston");
    weston.args(["--backend=headless-backend.so", "--xwayland", "--socket=wayland-test"]);
    let _weston = Process::spawn(weston.arg(format!("--log={}", log.display())).stderr(Stdio::null()));
    let display = wait_for("XWayland", || {
        let said = fs::read_to_string(&log).ok()?;
        Some(said.split_once("listening on display ")?.1.split_once('\n')?.0.to_owned())
    });
    home.set("DISPLAY", display);
    home.set("WAYLAND_DISPLAY", "wayland-test");

    let _pet = home.start();
    let first = home.rect().unwrap();
    home.wait_for_rect("it to swim off, which a sleeper would not", |rect| {
        (rect.bottom() - first.bottom()).abs() > 60 || (rect.x - first.x).abs() > 60
    });
    assert!(home.ok(&["doctor"]).contains("pets never nap"));
}
