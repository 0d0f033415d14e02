//! Defines the record of a tick, which tasks, streaks and task files share.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// Records that a task was ticked as done: on which day, and for which occurrence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// This occurrence was finished. For a one-off task, it is the same as `on`.
    pub occurrence: NaiveDate,
    pub on: NaiveDate,
    /// This many occurrences were finished in a row, up to this one.
    pub streak: u32,
}
