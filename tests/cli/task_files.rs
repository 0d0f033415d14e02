//! Runs `task import` on lists as people keep them, and checks that the limits on text cost little memory to enforce.

use std::fs;

use crate::{
    support::{
        CommandOutput, PROGRAM,
        tasks::{import, tasks},
    },
    *,
};

fn home_in_march() -> Home {
    let mut home = Home::empty();
    home.fake_clock("2027-03-10 10:00:00");
    home
}

fn import_sample(home: &Home, name: &str) -> CommandOutput {
    home.run(&["task", "import", &format!("{}/tests/samples/task-files/{name}", env!("CARGO_MANIFEST_DIR"))])
}

/// Returns the tasks after the three of a new save, each as `[x] text | due`.
fn imported_tasks(home: &Home) -> Vec<String> {
    let summary = |task: &serde_json::Value| {
        let tick = if task["done"] == true { "[x] " } else { "" };
        let due = task["due"].as_str().map(|due| format!(" | {due}")).unwrap_or_default();
        format!("{tick}{}{due}", task["text"].as_str().unwrap())
    };
    tasks(home)[3..].iter().map(summary).collect()
}

#[test]
fn a_file_in_another_encoding_is_refused_with_its_line_in_either_language() {
    let mut home = home_in_march();
    for (name, line) in [("windows-1251.txt", 1), ("one-stray-byte.txt", 2)] {
        let output = import_sample(&home, name);
        output.assert_refused(2, &format!("{name}, line {line}: "));
        output.assert_refused(2, "save it as UTF-8");
    }
    import(&home, b"{\\rtf1 P\xe3o}").assert_refused(2, "is not a text file");
    import(&home, b"Milk\nEggs\0\n").assert_refused(2, "is not a text file");
    assert_eq!(imported_tasks(&home), [""; 0]);
    home.set("LANG", "pt_BR.UTF-8");
    import_sample(&home, "one-stray-byte.txt").assert_refused(2, "one-stray-byte.txt, linha 2: ");
}

#[test]
fn every_word_comes_in_once_and_survives_an_export() {
    let words_eaten = [
        "Read 1h chapter | 2027-03-14",
        "Study at 5 Elm Street | 2027-03-14",
        "Invoice, amount due: 25.10",
        "3 - 4 apples",
    ];
    for (names, wanted) in [
        (&["words-eaten.txt"][..], &words_eaten[..]),
        (&["plain-with-rules.txt"], &["Buy milk", "Call mum", "Pay rent", "Fix bike", "Walk dog"]),
        (&["plain-one-tick.txt"], &["Buy milk", "[x] Call mum", "Pay rent", "Fix bike"]),
        (&["capital-x.txt"], &["X ray appointment", "[x] Post the parcel"]),
        (&["done-then-open.done.txt", "done-then-open.todo.txt"], &["[x] Mow the lawn", "Mow the lawn"]),
        (&["done-then-open.todo.txt", "done-then-open.done.txt"], &["Mow the lawn", "[x] Mow the lawn"]),
    ] {
        let home = home_in_march();
        for _ in 0..2 {
            for name in names {
                let output = import_sample(&home, name);
                assert!(output.code == Some(0) && output.err.is_empty(), "{name}: {output:?}");
            }
            assert_eq!(imported_tasks(&home), wanted);
        }
        let new_home = home_in_march();
        import(&new_home, home.ok(&["task", "export"]));
        assert_eq!(tasks(&new_home), tasks(&home), "{names:?}");
    }
}

fn run_in_200_mb(home: &Home, arguments: &[&str]) -> CommandOutput {
    CommandOutput::of(home.command("prlimit").args(["--data=200000000", PROGRAM]).args(arguments))
}

/// Puts as many `filling`s between `start` and `end` as fit in `megabytes`.
fn filled(megabytes: usize, start: &str, filling: &str, end: &str) -> String {
    [start, &filling.repeat(((megabytes << 20) - start.len() - end.len()) / filling.len()), end].concat()
}

#[track_caller]
fn assert_import_refused_in_200_mb(content: impl AsRef<[u8]>, cause: &str) {
    let home = Home::empty();
    let file = home.outside("list.txt");
    fs::write(&file, content).unwrap();
    run_in_200_mb(&home, &["task", "import", file.to_str().unwrap()]).assert_refused(2, cause);
}

#[test]
fn too_many_short_lines_are_refused_in_200_mb() {
    for line in ["a\n", "a\r", "- [ ] a\r\n"] {
        assert_import_refused_in_200_mb(filled(16, "", line, ""), "line 50001: ");
    }
    let utf16: Vec<u8> = [&b"\xff\xfe"[..], &b"a\0\n\0".repeat((4 << 20) - 1)].concat();
    assert_import_refused_in_200_mb(utf16, "limit of 50000 tasks");
}

#[test]
fn a_huge_task_is_refused_in_200_mb() {
    assert_import_refused_in_200_mb(filled(16, "", "a ", ""), "a task holds 2000");
    assert_import_refused_in_200_mb(filled(16, "due:", "a", ""), "a task holds 2000");
    assert_import_refused_in_200_mb(filled(16, "- [ ] a\n", " a b c d e f\n", ""), "a task holds 2000");
}

#[test]
fn lines_that_are_no_tasks_take_no_memory() {
    let too_long = "b".repeat(2001);
    assert_import_refused_in_200_mb(filled(16, "", "\n", &too_long), "line 16775216: ");
    assert_import_refused_in_200_mb(filled(16, "# A\n- [ ] a\n", "prose.\n", &format!("- {too_long}")), "holds 2000");
}

#[test]
fn a_remark_a_task_and_a_script_are_refused_in_200_mb() {
    let home = Home::empty();
    let words = "a ".repeat(60_000);
    run_in_200_mb(&home, &[&["say"][..], &[words.as_str(); 8]].concat()).assert_refused(2, "a bubble holds");
    run_in_200_mb(&home, &[&["task", "add"][..], &[words.as_str(); 8]].concat()).assert_refused(2, "a task holds");

    let script = home.outside("script.txt");
    for (content, cause) in [("a\n".repeat(8 << 20), "limit of 1 MB"), (filled(1, "", "a ", ""), "line 1: ")] {
        fs::write(&script, content).unwrap();
        for replay in [&["room", "replay", "gary"][..], &["adventure", "replay"]] {
            run_in_200_mb(&home, &[replay, &[script.to_str().unwrap()]].concat()).assert_refused(2, cause);
        }
    }
}

#[test]
fn a_theme_or_settings_of_nothing_but_mistakes_are_refused_in_200_mb() {
    for (content, cause) in [("a\n".repeat(8 << 20), "limit of 1 MB"), (filled(1, "", "a\n", ""), "line 1")] {
        let home = Home::empty();
        home.write("themes/big.toml", &content);
        run_in_200_mb(&home, &["theme", "big"]).assert_refused(2, cause);
        home.write("settings.toml", &content);
        run_in_200_mb(&home, &["status"]).assert_refused(0, cause);
    }
}
