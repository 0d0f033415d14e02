//! What a panic leaves behind. Only a debug build can be asked for one.
#![cfg(debug_assertions)]

use std::{fs, process::Output};

use crate::{support::PROGRAM, *};

const PANIC: Option<i32> = Some(101);

fn crash_a_command(home: &Home, message: &str) -> Output {
    let mut command = home.command(PROGRAM);
    command.env("PUFFERPET_CRASH", format!("move:{message}")).args(["task", "add", "Secret plan"]).output().unwrap()
}

#[track_caller]
fn assert_logged_once(home: &Home, parts: &[&str]) {
    let log = home.read("crash.log");
    assert!(log.lines().count() == 1 && parts.iter().all(|part| log.contains(part)), "{log}");
    assert!(home.ok(&["doctor"]).contains(home.path("crash.log").to_str().unwrap()));
}

#[test]
fn a_command_leaves_one_line_without_its_arguments_and_doctor_points_to_it() {
    let mut home = Home::empty();
    home.set("TZ", "UTC");
    home.fake_clock("2027-03-04 10:00:00");
    assert!(!home.ok(&["doctor"]).contains("crash.log"));
    let ran = crash_a_command(&home, "two\nlines");
    let said = String::from_utf8(ran.stderr).unwrap();
    assert!(ran.status.code() == PANIC && said.contains("has run into a bug. It is noted in"), "{said}");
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
    let ran = crash_a_command(&home, "oops");
    let said = String::from_utf8(ran.stderr).unwrap();
    assert!(ran.status.code() == PANIC && said.ends_with("oops\npufferpet: PufferPet has run into a bug.\n"), "{said}");
}

#[test]
fn the_pet_says_once_at_its_next_start_that_it_crashed() {
    let desk = Desk::new(false);
    let mut home = Home::on(&desk, "");
    home.ok(&["task", "add", "Kept"]);
    home.set("PUFFERPET_CRASH", "move:oops");
    let mut pet = home.start();
    home.run(&["task", "add", "Secret plan"]).assert_refused(1, "does not answer");
    assert_eq!(wait_for("the pet to end", || pet.process.0.try_wait().unwrap()).code(), PANIC);
    home.unset("PUFFERPET_CRASH");
    assert_logged_once(&home, &["pet, thread main", "oops"]);

    let mut pet = home.start();
    pet.wait_to_say("A bug stopped me last time");
    desk.wait_for_window(BUBBLE);
    assert!(home.ok(&["task", "list"]).contains("Kept"));
    home.ok(&["quit"]);
    pet.assert_exits_cleanly();
    wait_until_gone(&desk, BUBBLE);
    let _pet = home.start();
    assert!(desk.find(BUBBLE).is_none());
}

#[test]
fn the_pet_outlives_a_panic_in_a_thread_or_in_a_window_and_says_so() {
    for (place, sentence, logged) in [
        ("thread", "A part of PufferPet has run into a bug", "pet, thread unnamed"),
        ("window", "A bug has closed that window", "window tasks, thread main"),
    ] {
        let desk = Desk::new(false);
        let mut home = Home::on(&desk, "");
        home.set("PUFFERPET_CRASH", format!("{place}:oops"));
        let pet = home.start();
        if place == "window" {
            home.ok(&["open", "tasks"]);
        }
        pet.wait_to_say(sentence);
        desk.wait_for_window(BUBBLE);
        assert_logged_once(&home, &[logged, "oops"]);
        assert_eq!(home.status()["running"], true);
    }
}
