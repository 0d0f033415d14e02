//! The only place that reads the wall clock and the time zone.

use chrono::{Local, NaiveDateTime};

/// chrono rereads the system's time zone when it changes, so this follows travel as well as suspend.
pub fn local_now() -> NaiveDateTime {
    Local::now().naive_local()
}
