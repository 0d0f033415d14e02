//! Makes the program panic, and reads its log.

use super::*;

pub const PANIC: Option<i32> = Some(101);

#[track_caller]
pub fn assert_logged_once(home: &Home, parts: &[&str]) {
    let log = home.read("crash.log");
    assert!(log.lines().count() == 1 && parts.iter().all(|part| log.contains(part)), "{log}");
    assert!(home.ok(&["doctor"]).contains(home.path("crash.log").to_str().unwrap()));
}
