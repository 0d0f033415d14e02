//! Uses a real disk that is full or read-only, and then is not. `durability` tests the same through file size limits.

use std::{
    env, fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
    thread,
};

use crate::{
    adventure_player::{AdventureDriver, QUICK_SETTINGS},
    gift_maker::{fill, open_maker},
    support::{CommandOutput, tasks::tasks, wait_until},
    *,
};

const HAS_OWN_MOUNTS_VARIABLE: &str = "PUFFERPET_TEST_HAS_OWN_MOUNTS";

/// Runs the calling test again in a process whose mounts nobody else sees.
fn with_own_mounts(test: impl FnOnce()) {
    if env::var_os(HAS_OWN_MOUNTS_VARIABLE).is_some() {
        return test();
    }
    let unshare = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount"]).env(HAS_OWN_MOUNTS_VARIABLE, "1").stdin(Stdio::null());
        command
    };
    let is_allowed = unshare().arg("true").status().is_ok_and(|status| status.success());
    assert!(
        is_allowed,
        "this system allows no mount namespace. Allow one, or leave these out with `-- --skip disks::`"
    );
    let name = thread::current().name().unwrap().to_owned();
    let output =
        unshare().arg(env::current_exe().unwrap()).args(["--exact", "--include-ignored", &name]).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && printed.contains("1 passed"), "{printed}");
}

fn run(line: &str, paths: &[&Path]) {
    let mut words = line.split(' ');
    let output = CommandOutput::of(Command::new(words.next().unwrap()).args(words).args(paths));
    assert_eq!(output.code, Some(0), "{output:?}");
}

/// Holds a folder that has been mounted over, and unmounts it when dropped.
struct Mount<'a>(&'a Path);

impl<'a> Mount<'a> {
    fn small_disk(folder: &'a Path) -> Self {
        run("mount -t tmpfs -o size=256k tmpfs", &[folder]);
        Self(folder)
    }

    fn read_only(folder: &'a Path) -> Self {
        run("mount --bind -o ro", &[folder, folder]);
        Self(folder)
    }
}

impl Drop for Mount<'_> {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg("--lazy").arg(self.0).status();
    }
}

fn fill_the_disk(home: &Home, free_bytes: u64) {
    let mut ballast = fs::File::create(home.path("ballast")).unwrap();
    while ballast.write_all(&[1; 4096]).is_ok() {}
    ballast.set_len(ballast.metadata().unwrap().len() - free_bytes).unwrap();
}

fn times_listed(home: &Home, text: &str) -> usize {
    tasks(home).iter().filter(|task| task["text"] == text).count()
}

#[test]
fn on_a_full_disk_each_command_says_what_became_of_it() {
    with_own_mounts(|| {
        let desk = Desk::new(false);
        let home = Home::on(&desk, "");
        let folder = home.path("");
        let _disk = Mount::small_disk(&folder);
        home.ok(&["task", "add", "Before"]);
        fill_the_disk(&home, 0);
        let output = home.run(&["task", "done", "4"]);
        assert!(
            output.code == Some(1) && output.err.contains("No space left") && !output.err.contains("holds"),
            "{output:?}"
        );
        assert_eq!(home.status()["pearls"], 0);

        let mut pet = home.start();
        home.run(&["task", "add", "Again"]).assert_refused(1, "No space left");
        assert_eq!(times_listed(&home, "Again"), 0);
        home.run(&["task", "done", "4"]).assert_refused(1, "The change holds while the pet runs");
        pet.wait_for_stderr("save.json cannot be written");
        fs::remove_file(home.path("ballast")).unwrap();
        wait_until("the tick to be saved", || home.read("save.json").contains("\"pearls\":1"));
        home.ok(&["task", "add", "Again"]);
        home.ok(&["quit"]);
        pet.assert_exits_cleanly();
        assert_eq!((times_listed(&home, "Again"), &home.status()["pearls"]), (1, &1.into()));
    });
}

#[test]
fn a_change_that_is_saved_succeeds_though_its_backup_does_not_fit() {
    with_own_mounts(|| {
        let home = Home::empty();
        let folder = home.path("");
        fs::create_dir(&folder).unwrap();
        let _disk = Mount::small_disk(&folder);
        home.ok(&["status"]);
        // The save grows from one page to two, which leaves one for its backup.
        fill_the_disk(&home, 2 * 4096);
        let text = "é".repeat(2000);
        let output = home.run(&["task", "add", &text]);
        assert!(output.code == Some(0) && output.out == "4\n" && output.err.contains("backups/save-"), "{output:?}");
        assert_eq!(times_listed(&home, &text), 1);
    });
}

#[test]
fn the_pet_starts_on_a_read_only_disk_and_saves_once_it_can() {
    with_own_mounts(|| {
        let desk = Desk::new(false);
        let mut home = Home::on(&desk, "");
        home.unset("PUFFERPET_HOME");
        home.set("XDG_RUNTIME_DIR", home.outside(""));
        home.ok(&["task", "add", "Before"]);
        let folder = home.outside(".local/share/pufferpet");
        let disk = Mount::read_only(&folder);
        home.ok(&["show"]);
        desk.wait_for_window(PET);
        home.run(&["task", "done", "4"]).assert_refused(1, "Read-only file system");
        drop(disk);
        let save = || fs::read_to_string(folder.join("save.json")).unwrap();
        wait_until("the tick to be saved", || save().contains("\"pearls\":1"));
        home.ok(&["quit"]);
        assert_eq!((times_listed(&home, "Before"), &home.status()["pearls"]), (1, &1.into()));
    });
}

#[test]
fn an_adventure_and_a_draft_wait_for_a_disk_that_has_turned_read_only() {
    with_own_mounts(|| {
        let mut game = AdventureDriver::new(QUICK_SETTINGS);
        game.open();
        game.skip_the_opening();
        wait_until("the game to be saved", || game.saved()["scene"] == "facade");
        let folder = game.home.path("");
        let disk = Mount::read_only(&folder);
        let mailbox = game.words.get("facade-mailbox");
        game.click(&game.tree.find("the mailbox", |node| node.name == mailbox));
        game.tree.find("the news", |node| node.name.contains("The change holds"));
        game.pet.wait_for_stderr("adventure.json cannot be written");
        open_maker(&mut game.player);
        fill(&game, "Your name", "Bo\n");
        game.tree.find("the news", |node| node.name.contains("draft.puffergift cannot be written"));

        let before = game.saved();
        drop(disk);
        wait_until("the game to be saved", || game.saved()["variables"] != before["variables"]);
        wait_until("the draft to be saved", || game.home.path("gifts/draft.puffergift").exists());
    });
}
