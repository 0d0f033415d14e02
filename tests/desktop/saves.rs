//! A running pet loses nothing when a sync program replaces its save or its folder is deleted, and makes no needless
//! writes.

use std::{collections::BTreeMap, fs, os::unix::fs::MetadataExt};

use serde_json::json;

use crate::{
    room_player::{PLAYTHROUGH, WindowDriver},
    support::{tasks::tasks, wait_until},
    *,
};

fn task_texts(home: &Home) -> Vec<String> {
    tasks(home).iter().map(|task| task["text"].as_str().unwrap().to_owned()).collect()
}

/// Makes the home of another computer, which has just been sent this one's save.
fn other_computer(home: &Home) -> Home {
    let other = Home::empty();
    other.write("save.json", home.read("save.json"));
    other
}

fn conflict_copies(home: &Home) -> Vec<String> {
    let mut copies = home.files_in("backups");
    copies.retain(|file| file.contains("conflict") && file.ends_with(".json"));
    copies.sort();
    copies.iter().map(|file| home.read(&format!("backups/{file}"))).collect()
}

/// Maps each file in the folder to its inode. Every write of ours makes a new one.
fn inodes(home: &Home, folder: &str) -> BTreeMap<String, u64> {
    let inode = |file: String| (fs::metadata(home.path(folder).join(&file)).unwrap().ino(), file);
    home.files_in(folder).into_iter().map(inode).map(|(inode, file)| (file, inode)).collect()
}

#[test]
fn a_synced_save_that_descends_from_ours_is_loaded_silently() {
    let desk = Desk::new(false);
    let home = Home::on(&desk, "");
    let pet = home.start();
    home.ok(&["task", "add", "Shared"]);
    let other = other_computer(&home);
    other.ok(&["task", "add", "Theirs"]);
    other.ok(&["task", "done", "1"]);
    home.write("save.json", other.read("save.json"));
    let output = home.run(&["task", "add", "Ours"]);
    assert_eq!((output.out.as_str(), output.err.as_str()), ("3\n", ""));
    assert_eq!(
        (task_texts(&home), &home.status()["pearls"]),
        (["Shared", "Theirs", "Ours"].map(String::from).into(), &json!(1))
    );
    assert_eq!((conflict_copies(&home).len(), pet.stderr()), (0, String::new()));
}

/// Replaces the running pet's save with another computer's, so that each of the two has a task that the other lacks.
fn cause_conflict(home: &Home) {
    home.ok(&["task", "add", "Shared"]);
    let other = other_computer(home);
    other.ok(&["task", "add", "Theirs"]);
    other.ok(&["task", "done", "1"]);
    home.ok(&["task", "add", "Ours"]);
    home.write("save.json", other.read("save.json"));
}

#[test]
fn a_synced_save_that_conflicts_is_kept_beside_ours_and_the_pet_offers_its_tasks() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "");
    let pet = home.start();
    cause_conflict(&home);
    let output = home.run(&["task", "add", "Later"]);
    assert_eq!((output.code, output.out.as_str()), (Some(0), "3\n"));
    for line in ["Only in the other copy: \"Theirs\"", "Finished in the other copy: \"Shared\"", "Only here: \"Ours\""]
    {
        assert!(output.err.contains(line), "{output:?}");
        pet.wait_for_stderr(line);
    }
    let copies = conflict_copies(&home);
    assert!(copies.len() == 2 && copies[0].contains("Theirs") && copies[1].contains("Ours"), "{copies:?}");

    press_bubble_button(&desk, 0);
    wait_until("the tasks to come over", || task_texts(&home) == ["Shared", "Ours", "Later", "Theirs"]);
    assert_eq!(tasks(&home)[0]["done"], true);
    for number in 0..12 {
        assert_eq!(home.run(&["task", "add", &number.to_string()]).err, "");
    }
    assert_eq!(conflict_copies(&home), copies);
}

#[test]
fn an_unanswered_conflict_outlasts_the_pet_and_a_command_settles_it() {
    let desk = Desk::new(false);
    for (answer, expected) in [("bring", &["Shared", "Ours", "Theirs"][..]), ("leave", &["Shared", "Ours"])] {
        let home = Home::on(&desk, "");
        let mut pet = home.start();
        cause_conflict(&home);
        pet.wait_for_stderr("changed in two places");
        home.ok(&["quit"]);
        pet.assert_exits_cleanly();
        assert!(home.ok(&["conflict"]).contains("\"Theirs\"") && home.ok(&["doctor"]).contains("two places"));
        home.start().wait_for_stderr("\"Theirs\"");
        home.ok(&["conflict", answer]);
        assert_eq!(task_texts(&home), expected);
        assert_eq!(
            (home.run(&["status"]).err, home.ok(&["conflict"])),
            (String::new(), "There is no conflict.\n".into())
        );
    }
}

#[test]
fn settings_offers_a_conflict_whose_bubble_has_gone() {
    let mut player = WindowDriver::new("");
    cause_conflict(&player.home);
    player.pet.wait_for_stderr("changed in two places");
    player.home.ok(&["open", "settings"]);
    player.switch_to_window(SETTINGS);
    player.click(&player.tree.find("the tab", |node| node.name == "Problems"));
    player.press("Bring them over");
    wait_until("the tasks to come over", || task_texts(&player.home) == ["Shared", "Ours", "Theirs"]);
    wait_until_gone(&player.desk, BUBBLE);
}

#[test]
fn one_game_goes_on_when_the_data_folder_is_deleted_under_the_pet() {
    let desk = Desk::new(false);
    let home = Home::on(&desk, "opacity = 70");
    let mut pet = home.start();
    let settings = home.read("settings.toml");
    for (round, text) in [(1, "Before"), (2, "After"), (3, "Again")] {
        assert_eq!(home.ok(&["task", "add", text]), format!("{round}\n"));
        let gone = home.outside(&format!("deleted {round}"));
        wait_until("the folder to be whole", || {
            ["pufferpet.sock", "settings.toml"].iter().all(|it| home.path(it).exists())
        });
        fs::rename(home.path(""), gone).unwrap();
    }
    home.ok(&["quit"]);
    pet.assert_exits_cleanly();
    assert_eq!(
        (task_texts(&home), home.read("settings.toml")),
        (["Before", "After", "Again"].map(String::from).into(), settings)
    );
    assert_eq!((home.files_in("backups").len(), pet.stderr()), (1, String::new()));
}

#[test]
fn a_change_of_nothing_writes_nothing() {
    let desk = Desk::new(false);
    let home = Home::on(&desk, "");
    fs::write(home.outside("list.txt"), "One\nTwo\n").unwrap();
    let list = home.outside("list.txt");
    for text in ["One", "Two", "Three"] {
        home.ok(&["task", "add", text]);
    }
    let commands: [&[&str]; 7] = [
        &["task", "import", list.to_str().unwrap()],
        &["task", "done", "3"],
        &["task", "undo", "2"],
        &["pet", "out", "1"],
        &["focus", "stop"],
        &["theme", "normal"],
        &["autostart", "on"],
    ];
    let run_all = || commands.iter().for_each(|command| drop(home.ok(command)));
    let written = || {
        (
            inodes(&home, "backups"),
            inodes(&home, "../config/autostart"),
            ["save.json", "settings.toml"].map(|file| inodes(&home, "")[file]),
        )
    };
    run_all();
    let before = written();
    run_all();
    assert_eq!(written(), before);
    let _pet = home.start();
    run_all();
    assert_eq!(written(), before);
}

#[test]
fn playing_a_room_displaces_no_backup_of_the_list() {
    let player = WindowDriver::in_garys_room();
    let home = &player.home;
    (0..10).for_each(|number| drop(home.ok(&["task", "add", &number.to_string()])));
    let mut before = home.files_in("backups");
    before.retain(|file| !file.contains("play"));
    for (line, meters) in &PLAYTHROUGH[..3] {
        player.play(line);
        player.wait_for_meters(*meters);
    }
    (0..6).for_each(|_| drop(["in", "out"].map(|way| home.ok(&["pet", way, "1"]))));
    let after = home.files_in("backups");
    assert!(before.len() == 10 && before.iter().all(|file| after.contains(file)), "{before:?} {after:?}");
}

#[test]
fn an_adventure_that_is_synced_in_during_play_is_kept() {
    let mut game = adventure_player::AdventureDriver::new(adventure_player::QUICK_SETTINGS);
    game.open();
    game.skip_the_opening();
    wait_until("the game to be saved", || game.saved()["scene"] == "facade");
    let theirs = include_str!("../fixtures/adventure-1.json");
    game.home.write("adventure.json", theirs);
    game.play("click mailbox");
    game.pet.wait_for_stderr("adventure.json.other-");
    assert!(game.home.files_in("").iter().any(|file| game.home.read(file) == theirs));
}
