//! Runs the pet under Mutter as a Wayland compositor. `scripts/check-wayland` installs what these tests need.

use serde_json::json;

use crate::{
    support::{Mutter, wait_until},
    *,
};

fn start_mutter(settings: &str) -> (Mutter, Home) {
    let mut home = Home::empty();
    home.write_settings(settings);
    home.write_pets(&[json!({})]);
    (Mutter::start(&mut home), home)
}

#[test]
#[ignore = "needs Mutter"]
fn it_naps_each_time_that_the_user_is_away_and_wakes_when_they_return() {
    let (mutter, home) = start_mutter("nap_after_seconds = 3000");
    let _pet = home.start();
    resting_pet(&home);
    home.write_settings("nap_after_seconds = 2");
    for _ in 0..2 {
        home.wait_for_rect("a sleeper's letters", |rect| rect.height > 110);
        wait_until("the pet to wake", || {
            mutter.move_pointer((20, 20));
            home.rect().unwrap().height <= RESTING_HEIGHT
        });
    }
    assert!(home.ok(&["doctor"]).contains("ok  org.gnome.Mutter.IdleMonitor tells"));
}

#[test]
#[ignore = "needs Mutter"]
fn a_drag_holds_at_any_speed_and_takes_no_focus() {
    let (mutter, home) = start_mutter("reduced_motion = true");
    let _pet = home.start();
    let focus = mutter.xwayland.focus();
    let (mut x, mut y) = resting_pet(&home).center();
    let (window, _) = mutter.xwayland.wait_for_window(PET);
    wait_until("the pointer to be on the pet", || {
        mutter.move_pointer((x, y));
        mutter.xwayland.window_under_pointer() == window
    });
    mutter.set_left_button(true);
    for (right, down) in [(35, 0), (35, 0), (500, -200), (-900, 400)] {
        mutter.move_pointer_by((right, down));
        x += right;
        y += down;
        home.wait_for_rect("the pet to follow", |rect| rect.center().0 == x && rect.covers(Rect::new(x, y, 1, 1)));
    }
    let save = home.read("save.json");
    mutter.set_left_button(false);
    wait_until("the place to be saved", || home.read("save.json") != save);
    assert_eq!(resting_pet(&home).center(), (x, y));
    assert_eq!(mutter.xwayland.focus(), focus);
}
