//! Adds tasks from many commands at once, and remembers which were acknowledged.

use std::{
    collections::BTreeMap,
    process::{Child, Stdio},
    time::{Duration, Instant},
};

use super::{Home, PROGRAM, tasks::tasks};

/// The id that each `task add` printed, with its text.
#[derive(Default)]
pub struct Receipts(BTreeMap<u64, String>);

impl Receipts {
    /// Returns whether the command acknowledged its task.
    pub fn collect(&mut self, (text, command): (String, Child)) -> bool {
        let Ok(id) = String::from_utf8(command.wait_with_output().unwrap().stdout).unwrap().trim().parse() else {
            return false;
        };
        assert_eq!(self.0.insert(id, text), None, "id {id} was given twice");
        true
    }

    #[track_caller]
    pub fn assert_all_kept(&self, home: &Home) {
        let kept = tasks(home);
        for (&id, text) in &self.0 {
            assert!(kept.iter().any(|task| task["id"] == id && task["text"] == *text), "{id}, {text}, is lost");
        }
        assert!(!self.0.is_empty() && home.files_in("").iter().all(|file| !file.contains("damaged")));
    }
}

pub fn start_adding(home: &Home, text: String) -> (String, Child) {
    let mut command = home.command(PROGRAM);
    command.args(["task", "add", &text]).stdout(Stdio::piped()).stderr(Stdio::null());
    (text, command.spawn().unwrap())
}

/// How long adding takes on this machine, so that the kills can be spread over all of it.
pub fn timed_add(home: &Home, receipts: &mut Receipts) -> Duration {
    let start = Instant::now();
    assert!(receipts.collect(start_adding(home, "timed".to_owned())));
    start.elapsed()
}

pub fn add_many_at_once(home: &Home) -> Receipts {
    let adding: Vec<_> = (0..30).map(|number| start_adding(home, format!("task {number}"))).collect();
    let mut receipts = Receipts::default();
    for command in adding {
        assert!(receipts.collect(command));
    }
    receipts
}
