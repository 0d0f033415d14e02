//! Runs the command of the launcher that opens a gift on a double click.

use std::fs;

use crate::*;

#[test]
fn a_gift_that_fails_to_open_by_double_click_is_told_of_in_a_bubble() {
    let launcher = include_str!("../../packaging/linux/pufferpet-gift.desktop");
    let command = launcher.lines().find_map(|line| line.strip_prefix("Exec=pufferpet ")).unwrap();
    let desk = Desk::new(true);
    let mut home = Home::on(&desk, "");
    let gift = home.outside("cut off.puffergift").display().to_string();
    fs::write(&gift, &include_bytes!("../fixtures/gift-1.puffergift")[..100]).unwrap();
    let arguments: Vec<_> = command.split(' ').map(|word| if word == "%f" { &gift } else { word }).collect();

    home.run(&arguments).assert_refused(2, "cut off.puffergift");
    desk.wait_for_window(BUBBLE);

    home.ok(&["quit"]);
    home.unset("DISPLAY");
    home.run(&arguments).assert_refused(2, "cut off.puffergift");
}
