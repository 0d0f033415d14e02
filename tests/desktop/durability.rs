//! A running pet loses no task that it has acknowledged, even if it is killed or the disk is full.

use std::thread;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rustix::process::Signal;

use crate::{
    support::{CommandOutput, PROGRAM, many_writers::*, wait_until},
    *,
};

#[test]
fn killing_the_pet_at_any_moment_loses_nothing() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "");
    let mut acknowledged = AcknowledgedTasks::default();
    let mut rng = Pcg32::seed_from_u64(2);
    for round in 0..5 {
        let pet = home.start();
        let usual = timed_add(&home, &mut acknowledged);
        let adding: Vec<_> = (0..6).map(|number| start_adding(&home, format!("task {round}.{number}"))).collect();
        thread::sleep(usual.mul_f64(rng.random_range(0.0..3.0)));
        pet.process.signal(Signal::KILL);
        for command in adding {
            acknowledged.collect(command);
        }
        drop(pet);
        acknowledged.assert_all_kept(&home);
    }
}

#[test]
fn many_commands_at_once_all_reach_a_running_pet_and_its_disk() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "");
    let pet = home.start();
    let acknowledged = add_many_at_once(&home);
    pet.process.signal(Signal::KILL);
    drop(pet);
    acknowledged.assert_all_kept(&home);
}

#[test]
fn on_a_full_disk_the_pet_acknowledges_nothing_and_writes_once_there_is_room() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "");
    let mut acknowledged = AcknowledgedTasks::default();
    let mut starter = home.command("sh");
    starter.args(["-c", "trap '' XFSZ; exec \"$0\"", PROGRAM]);
    let pet = home.start_with(starter);
    let limit = |size: &str| {
        CommandOutput::of(home.command("prlimit").args(["--pid", &pet.process.id().to_string(), size])).code
    };
    assert!(acknowledged.collect(start_adding(&home, "before".to_owned())));
    assert_eq!(limit("--fsize=0:"), Some(0));
    assert!(!acknowledged.collect(start_adding(&home, "meanwhile".to_owned())));
    home.run(&["focus", "7"]).assert_refused(1, "The change holds while the pet runs");
    assert_eq!(limit("--fsize=unlimited:"), Some(0));
    wait_until("the write to be tried again", || home.read("save.json").contains("\"minutes\":7"));
    assert!(!home.read("save.json").contains("meanwhile"), "asking again would add it twice");
    assert!(acknowledged.collect(start_adding(&home, "after".to_owned())));
    pet.process.signal(Signal::KILL);
    drop(pet);
    acknowledged.assert_all_kept(&home);
}
