//! Other users of the computer can read none of our files.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
};

use crate::{
    support::{PROGRAM, permissions::*},
    *,
};

#[test]
fn all_that_we_make_is_private_whatever_the_umask() {
    let mut home = Home::empty();
    home.unset("PUFFERPET_HOME");
    let old = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/home-0.1");
    let imports = ["gifts/7d86a8001f625c80.puffergift", "pets/snail", "rooms/sam", "themes/seaside.toml"];
    let run = |arguments: &[&str]| {
        let status = home.command("sh").args(["-c", "umask 0; exec \"$@\"", "sh", PROGRAM]).args(arguments).output();
        assert!(status.unwrap().status.success(), "{arguments:?}");
        for folder in [".local/share/pufferpet", "config/pufferpet"].map(|folder| home.outside(folder)) {
            assert!(
                !folder.exists() || non_private_paths(&folder).is_empty(),
                "{arguments:?}: {:?}",
                non_private_paths(&folder)
            );
        }
    };
    run(&["task", "add", "Secret"]);
    run(&["theme", "normal"]);
    imports.iter().for_each(|part| run(&["import", &format!("{old}/{part}")]));
}

#[test]
fn what_is_there_already_is_closed_but_never_through_a_link() {
    let home = Home::empty();
    home.write("backups/save-2026-01-02-030405-1.json", include_str!("../fixtures/save-1.json"));
    home.write("save.json", include_str!("../fixtures/save-1.json"));
    home.write("notes.txt", "Not ours");
    fs::create_dir(home.outside("shared")).unwrap();
    for file in ["shared/theme.toml", "dotfiles.toml", "twice.txt"] {
        fs::write(home.outside(file), "# Theirs\n").unwrap();
    }
    symlink(home.outside("shared"), home.path("themes")).unwrap();
    symlink(home.outside("dotfiles.toml"), home.path("settings.toml")).unwrap();
    fs::hard_link(home.outside("twice.txt"), home.path("backups/twice.txt")).unwrap();
    open_to_all(&home.outside(""));

    for _ in 0..2 {
        home.ok(&["theme", "normal"]);
        let mut left = non_private_paths(&home.path(""));
        left.sort();
        assert_eq!(left, ["backups/twice.txt", "notes.txt"].map(|file| home.path(file)));
        for linked in ["shared", "shared/theme.toml", "dotfiles.toml"] {
            assert_eq!(mode(&home.outside(linked)) & 0o004, 0o004, "{linked}");
        }
        // A sync program makes its files as it likes.
        open_to_all(&home.path("backups"));
        open_to_all(&home.path("save.json"));
    }
}

#[test]
fn a_folder_with_other_uses_keeps_its_mode() {
    let home = Home::empty();
    home.write("index.html", "Served to all");
    fs::set_permissions(home.path(""), Permissions::from_mode(0o755)).unwrap();
    (0..2).for_each(|_| drop(home.ok(&["task", "add", "Secret"])));
    assert_eq!(
        [home.path(""), home.path("save.json"), home.path("backups")].map(|it| mode(&it)),
        [0o755, 0o600, 0o700]
    );
}
