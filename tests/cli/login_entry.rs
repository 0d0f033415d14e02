//! The login entry never names a copy of the program that is about to disappear.

use std::{fs, process::Command};

use crate::{
    Home,
    support::{CommandOutput, PROGRAM},
};

#[test]
fn a_translocated_copy_makes_no_entry_and_says_what_to_do() {
    let home = Home::empty();
    let folder = home.outside("AppTranslocation/613DF902/d/PufferPet.app/Contents/MacOS");
    fs::create_dir_all(&folder).unwrap();
    // Copied by another process: a file that this one has open for writing cannot be run by its other tests' children.
    assert!(Command::new("cp").arg(PROGRAM).arg(&folder).status().unwrap().success());
    let copy = |choice| CommandOutput::of(home.command(folder.join("pufferpet")).args(["autostart", choice]));

    copy("on").assert_refused(1, "move it to Applications");
    assert!(!home.login_entry().exists());

    home.ok(&["autostart", "on"]);
    assert_eq!(copy("off").code, Some(0));
    assert!(!home.login_entry().exists());
}
