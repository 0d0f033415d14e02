//! What the user does elsewhere does not wake the pet.

use std::fs;

use x11rb::wrapper::ConnectionExt as _;

use crate::*;

/// Counts how often the main thread, which runs winit, has gone to sleep.
fn sleeps_of(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    status.lines().find_map(|line| line.strip_prefix("voluntary_ctxt_switches:")).unwrap().trim().parse().unwrap()
}

#[test]
fn neither_the_mouse_nor_the_keys_wake_a_hidden_pet() {
    const INPUTS: u64 = 400;
    let desk = Desk::new(false);
    let home = Home::on(&desk, "");
    let pet = home.start();
    resting_pet(&home);
    home.ok(&["hide"]);
    let before = sleeps_of(pet.process.id());
    for _ in 0..INPUTS {
        desk.move_mouse_by((1, 1));
        desk.type_letter(false);
        desk.x.sync().unwrap();
        // A listener would otherwise take many events in one wake-up.
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    let sleeps = sleeps_of(pet.process.id()) - before;
    assert!(sleeps < INPUTS / 10, "{sleeps} wake-ups");
}
