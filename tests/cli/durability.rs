//! A command loses no task that it has acknowledged, whatever happens to its process or the disk.

use std::thread;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    support::{
        CommandOutput, PROGRAM,
        many_writers::*,
        tasks::{import, tasks},
    },
    *,
};

#[test]
fn killing_commands_at_any_moment_loses_nothing() {
    let home = Home::empty();
    let mut acknowledged = AcknowledgedTasks::default();
    let mut rng = Pcg32::seed_from_u64(1);
    import(&home, "Ballast, so that writing takes a while\n".repeat(300));
    for round in 0..30 {
        let usual = timed_add(&home, &mut acknowledged);
        let mut adding = start_adding(&home, format!("task {round}"));
        thread::sleep(usual.mul_f64(rng.random_range(0.0..1.3)));
        adding.1.kill().unwrap();
        acknowledged.collect(adding);
    }
    acknowledged.assert_all_kept(&home);
}

#[test]
fn many_commands_at_once_all_land_in_a_new_home() {
    let home = Home::empty();
    add_many_at_once(&home).assert_all_kept(&home);
    assert_eq!(tasks(&home).len(), 33);
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_a_command_acknowledges_nothing_and_spoils_nothing() {
    let home = Home::empty();
    home.ok(&["task", "done", "1"]);
    home.ok(&["task", "done", "2"]);
    let before = home.read("save.json");
    // The first limit leaves no room at all, and the second leaves room for part of the save.
    for limit in ["--fsize=0", "--fsize=200"] {
        for arguments in [&["task", "add", "Lost"][..], &["task", "done", "3"], &["box", "open"]] {
            let mut command = home.command("sh");
            let output = CommandOutput::of(
                command.args(["-c", "trap '' XFSZ; exec prlimit \"$@\"", "sh", limit, PROGRAM]).args(arguments),
            );
            output.assert_refused(1, "cannot be written");
            assert_eq!((output.out.as_str(), &home.read("save.json")), ("", &before));
        }
    }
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
