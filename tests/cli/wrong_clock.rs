//! Runs commands under a clock that is wrong for a while, and lists tasks that repeat in the small hours.

use serde_json::json;

use crate::{
    support::tasks::{import, tasks},
    *,
};

fn home_at(time: &str) -> Home {
    let mut home = Home::empty();
    home.write_pets(&[json!({"growth": 3})]);
    home.set("TZ", "UTC");
    home.fake_clock(time);
    home
}

/// Ticks, unticks and ticks again at noon. Returns the pearls that this brought, and the streak.
fn tick_on(home: &Home, day: &str) -> (u64, u64) {
    home.write("clock", format!("{day} 12:00:00"));
    let pearls = || home.status()["pearls"].as_u64().unwrap();
    let before = pearls();
    for action in ["done", "undo", "done"] {
        home.ok(&["task", action, "1"]);
    }
    (pearls() - before, tasks(home)[0]["streak"].as_u64().unwrap())
}

fn with_a_streak_of_twelve(zone: &str) -> Home {
    let mut home = home_at("2027-03-01 08:00:00");
    home.set("TZ", zone);
    home.ok(&["task", "add", "Stretch", "--daily"]);
    for day in 1..=12 {
        home.write("clock", format!("2027-03-{day:02} 12:00:00"));
        home.ok(&["task", "done", "1"]);
    }
    home
}

#[test]
fn pearls_and_a_streak_of_twelve_go_on_after_a_tick_in_2039_in_2002_or_a_week_ahead() {
    for wrong in ["2039-01-01", "2002-01-01", "2027-03-20"] {
        let home = with_a_streak_of_twelve("UTC");
        assert_eq!(tick_on(&home, wrong).0, 1);
        for day in 14..=21 {
            assert_eq!(tick_on(&home, &format!("2027-03-{day}")), (1, day), "after {wrong}");
        }
        assert_eq!(tick_on(&home, "2027-03-23"), (1, 1), "a day that is really missed");
    }
}

#[test]
fn a_first_ever_tick_in_2039_stops_no_pearls() {
    let home = home_at("2039-01-01 08:00:00");
    home.ok(&["task", "add", "Pills", "--daily", "--due", "9am"]);
    assert_eq!(tick_on(&home, "2039-01-01"), (1, 1));
    for day in 2..=4 {
        assert_eq!(tick_on(&home, &format!("2027-03-0{day}")), (1, day));
        assert_eq!(tasks(&home)[0]["due"], format!("2027-03-0{day}T09:00"));
    }
}

#[test]
fn a_streak_crosses_the_date_line_both_ways() {
    let mut home = with_a_streak_of_twelve("HST10");
    home.set("TZ", "NZST-12");
    home.write("clock", "2027-03-14 09:00:00");
    assert_eq!(tasks(&home)[0]["streak"], 12);
    assert_eq!(tick_on(&home, "2027-03-14"), (1, 13));
    assert_eq!(tick_on(&home, "2027-03-15"), (1, 14));

    home.set("TZ", "HST10");
    home.write("clock", "2027-03-14 20:00:00");
    assert_eq!([&tasks(&home)[0]["done"], &tasks(&home)[0]["streak"]], [&json!(true), &json!(14)]);
    assert_eq!(tick_on(&home, "2027-03-15"), (0, 14));
    assert_eq!(tick_on(&home, "2027-03-16"), (1, 15));
}

#[test]
fn a_repeat_in_the_small_hours_is_listed_on_the_date_and_at_the_time_that_were_given() {
    for (rule, dates) in [
        ("monthly", ["2027-03-01", "2027-04-01", "2027-05-01"]),
        ("monthly", ["2027-01-31", "2027-02-28", "2027-03-31"]),
        ("mon", ["2027-03-01", "2027-03-08", "2027-03-15"]),
        ("3d", ["2027-03-01", "2027-03-04", "2027-03-07"]),
    ] {
        let home = home_at("2027-01-20 12:00:00");
        home.ok(&["task", "add", "Rent", "--every", rule, "--due", &format!("{} 01:30", dates[0])]);
        for (streak, date) in (1..).zip(dates) {
            home.write("clock", format!("{date} 01:00:00"));
            let listed = &tasks(&home)[0];
            assert_eq!([&listed["due"], &listed["done"]], [&json!(format!("{date}T01:30")), &json!(false)], "{rule}");
            assert_eq!(tick_on(&home, date), (1, streak), "{rule} on {date}");
        }
    }
}

#[test]
fn a_repeat_in_the_small_hours_that_is_imported_as_done_the_evening_before_is_done() {
    let home = home_at("2027-03-07 22:00:00");
    import(&home, "x 2027-03-07 2027-02-20 Bins due:2027-03-01T01:30 rec:mon");
    assert_eq!([&tasks(&home)[0]["due"], &tasks(&home)[0]["done"]], [&json!("2027-03-08T01:30"), &json!(true)]);
}
