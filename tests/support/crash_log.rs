//! Checks what a panic leaves in the crash log.

use super::*;

pub const PANIC_EXIT_CODE: Option<i32> = Some(101);

/// Asserts that `crash.log` has one line, which contains all of `parts`, and that `doctor` points to the log.
#[track_caller]
pub fn assert_logged_once(home: &Home, parts: &[&str]) {
    let log = home.read("crash.log");
    assert!(log.lines().count() == 1 && parts.iter().all(|part| log.contains(part)), "{log}");
    assert!(home.ok(&["doctor"]).contains(home.path("crash.log").to_str().unwrap()));
}
