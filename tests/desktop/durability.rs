//! Nothing that was acknowledged is lost, whatever happens to the process or the disk.

use std::{
    collections::BTreeMap,
    process::{Child, Stdio},
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rustix::process::Signal;

use crate::{
    support::{PROGRAM, Ran, wait_until},
    task_commands::{import, tasks},
    *,
};

/// The id that each `task add` printed, with its text.
#[derive(Default)]
struct Receipts(BTreeMap<u64, String>);

impl Receipts {
    /// Returns whether the command acknowledged its task.
    fn collect(&mut self, (text, command): (String, Child)) -> bool {
        let Ok(id) = String::from_utf8(command.wait_with_output().unwrap().stdout).unwrap().trim().parse() else {
            return false;
        };
        assert_eq!(self.0.insert(id, text), None, "id {id} was given twice");
        true
    }

    #[track_caller]
    fn assert_all_kept(&self, home: &Home) {
        let kept = tasks(home);
        for (&id, text) in &self.0 {
            assert!(kept.iter().any(|task| task["id"] == id && task["text"] == *text), "{id}, {text}, is lost");
        }
        assert!(!self.0.is_empty() && home.files_in("").iter().all(|file| !file.contains("damaged")));
    }
}

fn start_adding(home: &Home, text: String) -> (String, Child) {
    let mut command = home.command(PROGRAM);
    command.args(["task", "add", &text]).stdout(Stdio::piped()).stderr(Stdio::null());
    (text, command.spawn().unwrap())
}

/// How long adding takes on this machine, so that the kills can be spread over all of it.
fn timed_add(home: &Home, receipts: &mut Receipts) -> Duration {
    let start = Instant::now();
    assert!(receipts.collect(start_adding(home, "timed".to_owned())));
    start.elapsed()
}

#[test]
fn killing_commands_at_any_moment_loses_nothing() {
    let home = Home::empty();
    let mut receipts = Receipts::default();
    let mut chance = Pcg32::seed_from_u64(1);
    import(&home, "Ballast, so that writing takes a while\n".repeat(300));
    for round in 0..30 {
        let usual = timed_add(&home, &mut receipts);
        let mut adding = start_adding(&home, format!("task {round}"));
        thread::sleep(usual.mul_f64(chance.random_range(0.0..1.3)));
        adding.1.kill().unwrap();
        receipts.collect(adding);
    }
    receipts.assert_all_kept(&home);
}

#[test]
fn killing_the_pet_at_any_moment_loses_nothing() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "");
    let mut receipts = Receipts::default();
    let mut chance = Pcg32::seed_from_u64(2);
    for round in 0..5 {
        let pet = home.start();
        let usual = timed_add(&home, &mut receipts);
        let adding: Vec<_> = (0..6).map(|number| start_adding(&home, format!("task {round}.{number}"))).collect();
        thread::sleep(usual.mul_f64(chance.random_range(0.0..3.0)));
        pet.process.signal(Signal::KILL);
        for command in adding {
            receipts.collect(command);
        }
        drop(pet);
        receipts.assert_all_kept(&home);
    }
}

fn add_many_at_once(home: &Home) -> Receipts {
    let adding: Vec<_> = (0..30).map(|number| start_adding(home, format!("task {number}"))).collect();
    let mut receipts = Receipts::default();
    for command in adding {
        assert!(receipts.collect(command));
    }
    receipts
}

#[test]
fn many_commands_at_once_all_land_in_a_new_home() {
    let home = Home::empty();
    add_many_at_once(&home).assert_all_kept(&home);
    assert_eq!(tasks(&home).len(), 33);
}

#[test]
fn many_commands_at_once_all_reach_a_running_pet_and_its_disk() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "");
    let pet = home.start();
    let receipts = add_many_at_once(&home);
    pet.process.signal(Signal::KILL);
    drop(pet);
    receipts.assert_all_kept(&home);
}

#[test]
fn on_a_full_disk_a_command_acknowledges_nothing_and_spoils_nothing() {
    let home = Home::empty();
    home.ok(&["task", "done", "1"]);
    home.ok(&["task", "done", "2"]);
    let before = home.read("save.json");
    // No room at all, and room for part of the save.
    for limit in ["--fsize=0", "--fsize=200"] {
        for arguments in [&["task", "add", "Lost"][..], &["task", "done", "3"], &["box", "open"]] {
            let mut command = home.command("sh");
            let ran = Ran::of(
                command.args(["-c", "trap '' XFSZ; exec prlimit \"$@\"", "sh", limit, PROGRAM]).args(arguments),
            );
            ran.assert_refused(1, "cannot be written");
            assert_eq!((ran.out.as_str(), &home.read("save.json")), ("", &before));
        }
    }
}

#[test]
fn on_a_full_disk_the_pet_acknowledges_nothing_and_writes_once_there_is_room() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "");
    let mut receipts = Receipts::default();
    let mut starter = home.command("sh");
    starter.args(["-c", "trap '' XFSZ; exec \"$0\"", PROGRAM]);
    let pet = home.start_with(starter);
    let limit = |size: &str| Ran::of(home.command("prlimit").args(["--pid", &pet.process.id().to_string(), size])).code;
    assert!(receipts.collect(start_adding(&home, "before".to_owned())));
    assert_eq!(limit("--fsize=0:"), Some(0));
    assert!(!receipts.collect(start_adding(&home, "meanwhile".to_owned())));
    home.run(&["focus", "7"]).assert_refused(1, "The change holds while the pet runs");
    assert_eq!(limit("--fsize=unlimited:"), Some(0));
    wait_until("the write to be tried again", || home.read("save.json").contains("\"minutes\":7"));
    assert!(!home.read("save.json").contains("meanwhile"), "asking again would add it twice");
    assert!(receipts.collect(start_adding(&home, "after".to_owned())));
    pet.process.signal(Signal::KILL);
    drop(pet);
    receipts.assert_all_kept(&home);
}

#[test]
fn after_a_zeroed_save_the_newest_backup_has_every_change() {
    let home = Home::empty();
    for number in 0..12 {
        home.ok(&["task", "add", &format!("task {number}")]);
    }
    home.ok(&["task", "done", "15"]);
    let before = (tasks(&home), home.status());
    home.write("save.json", vec![0; home.read("save.json").len()]);
    assert!(home.run(&["task", "list"]).err.contains("backup"));
    assert_eq!((tasks(&home), home.status()), before);
}

#[test]
fn each_limit_is_reached_and_then_refused_by_name() {
    let home = Home::empty();
    home.ok(&["task", "add", &"é".repeat(2000)]);
    home.run(&["task", "add", &"é".repeat(2001)]).assert_refused(2, "a task holds 2000");
    import(&home, format!("Fine\n{}", "é".repeat(2001))).assert_refused(2, "my list.txt, line 2: That is 2001");
    import(&home, vec![b'a'; (16 << 20) + 1]).assert_refused(2, "my list.txt is over the limit of 16 MB");
    import(&home, "One\n".repeat(49_997)).assert_refused(2, "limit of 50000 tasks");
    assert_eq!(import(&home, "One\n".repeat(49_996)).code, Some(0));
    home.run(&["task", "add", "One more"]).assert_refused(2, "limit of 50000 tasks");
    assert_eq!(home.ok(&["task", "export"]).lines().count(), 50_000);
}
