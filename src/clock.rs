//! The only place that reads the wall clock and the time zone.

use chrono::Local;

use crate::companion::progress::Now;

/// chrono rereads the system's time zone when it changes, so this follows travel as well as suspend.
pub fn now() -> Now {
    Local::now().fixed_offset()
}
