//! Decides when it is night, during which the pets are ghosts.

use chrono::{Datelike, NaiveDateTime, NaiveTime};

/// Returns whether it is Kiroween, the night mode, at this local time. All of 31 October counts, and equal `starts` and
/// `ends` leave only that day.
pub fn is_night(now: NaiveDateTime, starts: NaiveTime, ends: NaiveTime) -> bool {
    let time = now.time();
    let is_dark = if starts <= ends { starts <= time && time < ends } else { starts <= time || time < ends };
    is_dark || (now.month(), now.day()) == (10, 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn night(now: &str, starts: &str, ends: &str) -> bool {
        is_night(now.parse().unwrap(), starts.parse().unwrap(), ends.parse().unwrap())
    }

    #[test]
    fn runs_through_midnight_from_its_first_second_to_its_last() {
        for (time, expected) in
            [("17:59:59", false), ("18:00:00", true), ("00:00:00", true), ("05:59:59", true), ("06:00:00", false)]
        {
            assert_eq!(night(&format!("2027-03-04T{time}"), "18:00", "06:00"), expected, "{time}");
        }
    }

    #[test]
    fn may_lie_within_one_day() {
        assert!(night("2027-03-04T02:00:00", "01:00", "05:00"));
        assert!(!night("2027-03-04T22:00:00", "01:00", "05:00"));
    }

    #[test]
    fn lasts_all_of_halloween() {
        assert!(night("2027-10-31T12:00:00", "00:00", "00:00"));
        assert!(!night("2027-11-01T12:00:00", "18:00", "06:00"));
    }
}
