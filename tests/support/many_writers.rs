//! Adds tasks from many commands at once, and remembers which were acknowledged.

use std::{
    collections::BTreeMap,
    process::{Child, Stdio},
    time::{Duration, Instant},
};

use super::{Home, PROGRAM, tasks::tasks};

/// Maps the id that each `task add` printed to the text of its task.
#[derive(Default)]
pub struct AcknowledgedTasks(BTreeMap<u64, String>);

impl AcknowledgedTasks {
    /// Waits for the command to end, and returns whether it acknowledged its task.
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

/// Starts `task add` without waiting for it, and returns the text with the process.
pub fn start_adding(home: &Home, text: String) -> (String, Child) {
    let mut command = home.command(PROGRAM);
    command.args(["task", "add", &text]).stdout(Stdio::piped()).stderr(Stdio::null());
    (text, command.spawn().unwrap())
}

/// Adds a task and returns how long that took on this machine, so that a test can spread its kills over that time.
pub fn timed_add(home: &Home, acknowledged: &mut AcknowledgedTasks) -> Duration {
    let start = Instant::now();
    assert!(acknowledged.collect(start_adding(home, "timed".to_owned())));
    start.elapsed()
}

pub fn add_many_at_once(home: &Home) -> AcknowledgedTasks {
    let adding: Vec<_> = (0..30).map(|number| start_adding(home, format!("task {number}"))).collect();
    let mut acknowledged = AcknowledgedTasks::default();
    for command in adding {
        assert!(acknowledged.collect(command));
    }
    acknowledged
}
