//! A command that panics leaves a line in the crash log. Only a debug build can be asked to panic.
#![cfg(debug_assertions)]

use std::{fs, process::Output};

use crate::{
    support::{PROGRAM, crash_log::*},
    *,
};

fn crash_a_command(home: &Home, message: &str) -> Output {
    let mut command = home.command(PROGRAM);
    command.env("PUFFERPET_CRASH", format!("move:{message}")).args(["task", "add", "Secret plan"]).output().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn a_command_leaves_one_line_without_its_arguments_and_doctor_points_to_it() {
    let mut home = Home::empty();
    home.set("TZ", "UTC");
    home.fake_clock("2027-03-04 10:00:00");
    assert!(!home.ok(&["doctor"]).contains("crash.log"));
    let output = crash_a_command(&home, "two\nlines");
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == PANIC_EXIT_CODE && said.contains("has run into a bug. It is noted in"), "{said}");
    let start = format!("2027-03-04 10:00:00+00:00 PufferPet {} on linux, command task,", env!("CARGO_PKG_VERSION"));
    assert_logged_once(&home, &[&start, "at src/crash.rs:", ": two lines\n"]);
    assert!(!home.read("crash.log").contains("Secret"));
    assert!(home.ok(&["doctor"]).contains("!!  PufferPet last ran into a bug on 2027-03-04"));
}

#[test]
fn the_log_keeps_the_last_twenty_and_cuts_long_messages() {
    let home = Home::empty();
    for number in 1..=22 {
        crash_a_command(&home, &format!("number {number}, {}", "é".repeat(5000)));
    }
    let log = home.read("crash.log");
    assert!(log.lines().map(|line| line.chars().count()).eq([600; 20]));
    assert!(!log.contains("number 2,") && log.contains("number 3,") && log.contains("number 22,"));
}

#[test]
fn a_log_that_cannot_be_written_is_no_second_error() {
    let home = Home::empty();
    fs::create_dir_all(home.path("crash.log/in the way")).unwrap();
    let output = crash_a_command(&home, "oops");
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == PANIC_EXIT_CODE && said.ends_with("oops\npufferpet: PufferPet has run into a bug.\n"),
        "{said}"
    );
}
