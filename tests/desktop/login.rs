//! The autostart entry starts the pet at login on Linux, and respects the system's own off switch.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use crate::{
    support::{CommandOutput, PROGRAM},
    *,
};

fn install_in(home: &Home, folder: &str) -> PathBuf {
    let program = home.outside(folder).join("pufferpet");
    fs::create_dir_all(home.outside(folder)).unwrap();
    // Copied by another process: a file that this one has open for writing cannot be run by its other tests' children.
    assert!(Command::new("cp").arg(PROGRAM).arg(&program).status().unwrap().success());
    program
}

/// Validates the autostart entry, launches it as a session would, and quits the pet that appears.
fn log_in(desk: &Desk, home: &Home) {
    let validation = CommandOutput::of(home.command("desktop-file-validate").arg(home.login_entry()));
    assert_eq!((validation.code, validation.out.as_str()), (Some(0), ""));
    let mut gio = home.command("gio");
    assert!(
        gio.arg("launch")
            .arg(home.login_entry())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
    desk.wait_for_window(PET);
    home.ok(&["quit"]);
    wait_until_gone(desk, PET);
}

#[test]
fn the_entry_starts_the_pet_from_an_awkward_path_and_follows_it_when_it_moves() {
    let desk = Desk::new(false);
    let home = Home::on(&desk, "");
    let first = "Meus Programas/ação $HOME 100%";
    let program = install_in(&home, first);
    assert_eq!(CommandOutput::of(home.command(&program).args(["autostart", "on"])).code, Some(0));
    assert_eq!(home.ok(&["autostart", "status"]), "on\n");
    log_in(&desk, &home);

    let second = "it's \"here\" now \\ a=b %u";
    fs::rename(home.outside(first), home.outside(second)).unwrap();
    let mut pet = home.start_with(home.command(home.outside(second).join("pufferpet")));
    home.ok(&["quit"]);
    pet.assert_exits_cleanly();
    wait_until_gone(&desk, PET);
    log_in(&desk, &home);

    home.ok(&["autostart", "off"]);
    assert!(!home.login_entry().exists());
}

#[test]
fn the_systems_own_off_switch_outlasts_a_start() {
    let desk = Desk::new(false);
    let home = Home::on(&desk, "");
    home.ok(&["autostart", "on"]);
    let entry = fs::read_to_string(home.login_entry()).unwrap().replace(PROGRAM, "/gone/pufferpet");
    fs::write(home.login_entry(), entry + "Hidden=true\n").unwrap();
    let _pet = home.start();
    let status = home.run(&["autostart", "status"]);
    assert!(status.out == "off\n" && status.err.contains("system's own settings"), "{status:?}");
    home.ok(&["autostart", "on"]);
    assert_eq!(home.ok(&["autostart", "status"]), "on\n");
}
