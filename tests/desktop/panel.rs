//! Tests the tray icon in a real StatusNotifier host, Xfce's panel. `scripts/check-desktops` runs these. There is no
//! compositor, with which GTK would pad the menu with a shadow.

use std::{collections::HashSet, fs, process::Stdio};

use crate::{
    support::{Bus, Process, WALLPAPER_COLOR, wait_until},
    *,
};

/// Configures one panel along the top, with the tray alone at its left end.
const LAYOUT: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<channel name="xfce4-panel" version="1.0">
  <property name="configver" type="int" value="2"/>
  <property name="panels" type="array">
    <value type="int" value="1"/>
    <property name="panel-1" type="empty">
      <property name="position" type="string" value="p=6;x=0;y=0"/>
      <property name="position-locked" type="bool" value="true"/>
      <property name="length" type="uint" value="100"/>
      <property name="size" type="uint" value="40"/>
      <property name="plugin-ids" type="array"><value type="int" value="1"/></property>
    </property>
  </property>
  <property name="plugins" type="empty">
    <property name="plugin-1" type="string" value="systray">
      <property name="icon-size" type="int" value="32"/>
    </property>
  </property>
</channel>
"#;
const TRAY: Rect = Rect::new(0, 0, 48, 40);
const ENTRIES: usize = 9;
/// This and the next two are places in the menu, counted from the bottom.
const QUIT: usize = 0;
const HIDE_OR_SHOW: usize = 1;
const OPTIONS: usize = 2;
/// This is a place among the options, counted from the top.
const CLICK_THROUGH: usize = 2;

fn xfce_session(desk: &Desk, settings: &str) -> (Home, Bus) {
    let mut home = Home::on(desk, settings);
    let folder = home.outside("config/xfce4/xfconf/xfce-perchannel-xml");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("xfce4-panel.xml"), LAYOUT).unwrap();
    home.set("GTK_THEME", "Adwaita");
    let bus = Bus::start(&mut home);
    (home, bus)
}

fn start_panel(home: &Home) -> Process {
    let mut panel = home.command("xfce4-panel");
    Process::spawn(panel.args(["--disable-wm-check", "--sm-client-disable"]).stderr(Stdio::null()))
}

/// Waits until the tray holds the icon in this file, pixel for pixel where that is opaque.
#[track_caller]
fn see_icon(desk: &Desk, file: &str) {
    let icon = image::open(format!("{}/assets/icons/{file}.png", env!("CARGO_MANIFEST_DIR"))).unwrap().into_rgba8();
    let opaque: HashSet<(i32, i32, Rgb)> = (icon.enumerate_pixels().filter(|(.., pixel)| pixel[3] == 255))
        .map(|(x, y, pixel)| (x as i32, y as i32, u32::from_be_bytes(pixel.0) >> 8))
        .collect();
    assert!(opaque.len() > 100);
    desk.see(file, TRAY, |tray| {
        let is_at = |left, top| opaque.iter().all(|&(x, y, color)| tray.at(left + x, top + y) == color);
        (0..=TRAY.width - 32).any(|left| (0..=TRAY.height - 32).any(|top| is_at(left, top)))
    });
}

/// Returns the y of the middle of each line of dark text, from the bottom up.
fn lines_of_text(menu: &Screenshot) -> Vec<i32> {
    let is_dark = |pixel: Rgb| pixel >> 8 & 0xFF < 0x70;
    let inked: Vec<i32> =
        (4..menu.height - 4).filter(|&y| (30..menu.width - 4).any(|x| is_dark(menu.at(x, y)))).collect();
    inked.chunk_by(|upper, lower| lower - upper <= 2).rev().map(|line| line[line.len() / 2]).collect()
}

/// Waits for a menu other than `parent` to show.
#[track_caller]
fn popup(desk: &Desk, parent: Option<u32>) -> (u32, Rect) {
    wait_for("the icon's menu", || {
        let is_menu = |&window: &u32| {
            desk.property_numbers(window, "_NET_WM_WINDOW_TYPE") == [desk.atom("_NET_WM_WINDOW_TYPE_POPUP_MENU")]
                && desk.is_shown(window)
                && Some(window) != parent
        };
        let menu = desk.stacking_order().into_iter().find(is_menu)?;
        Some((menu, desk.rect(menu)?))
    })
}

/// Points at the entry at height `y` in a menu until it lights up, and returns that point.
#[track_caller]
fn point_at(desk: &Desk, menu: Rect, y: i32) -> (i32, i32) {
    let entry = (menu.center().0, menu.y + y);
    desk.move_pointer(entry);
    let row = Rect::new(menu.x + 4, entry.1, menu.width - 8, 1);
    desk.see("the entry to light up", row, |row| row.share(WHITE) < 0.5);
    entry
}

/// Opens the icon's menu and points at an entry.
#[track_caller]
fn open_and_point(desk: &Desk, from_the_bottom: usize) -> (u32, (i32, i32)) {
    desk.click(TRAY.center(), 3);
    let (menu, rect) = popup(desk, None);
    let picture = desk.see("its entries", rect, |picture| lines_of_text(picture).len() == ENTRIES);
    (menu, point_at(desk, rect, lines_of_text(&picture)[from_the_bottom]))
}

#[track_caller]
fn choose(desk: &Desk, from_the_bottom: usize) {
    let (menu, entry) = open_and_point(desk, from_the_bottom);
    desk.click(entry, 1);
    wait_until("the menu to close", || !desk.is_shown(menu));
}

#[track_caller]
fn choose_option(desk: &Desk, from_the_top: usize) {
    let (menu, _) = open_and_point(desk, OPTIONS);
    let (_, rect) = popup(desk, Some(menu));
    let picture = desk.see("the options", rect, |picture| lines_of_text(picture).len() >= 8);
    desk.click(point_at(desk, rect, lines_of_text(&picture).into_iter().nth_back(from_the_top).unwrap()), 1);
    wait_until("the menu to close", || !desk.is_shown(menu));
}

#[test]
#[ignore = "needs xfce4-panel"]
fn the_icon_shows_ends_click_through_and_has_a_menu_that_works() {
    let desk = Desk::new(false);
    let (home, _bus) = xfce_session(&desk, "click_through = true");
    let _panel = start_panel(&home);
    wait_until("doctor to find the tray", || !home.ok(&["doctor"]).contains("No panel shows tray"));
    let mut pet = home.start();
    see_icon(&desk, "app-32");

    let (window, _) = desk.wait_for_window(PET);
    assert!(desk.clickable_parts(window).is_empty());
    desk.click(TRAY.center(), 1);
    home.wait_for_setting("click_through = false");
    wait_until("the pet to take the pointer", || !desk.clickable_parts(window).is_empty());

    choose(&desk, HIDE_OR_SHOW);
    wait_until_gone(&desk, PET);
    choose(&desk, HIDE_OR_SHOW);
    desk.wait_for_window(PET);
    for is_on in [true, false] {
        choose_option(&desk, CLICK_THROUGH);
        home.wait_for_setting(&format!("click_through = {is_on}"));
    }
    home.ok(&["theme", "halloween"]);
    see_icon(&desk, "ghost-32");

    choose(&desk, QUIT);
    pet.assert_exits_cleanly();
    desk.see("an empty tray", TRAY, |tray| tray.count(GHOST_EDGE) == 0);
}

#[test]
#[ignore = "needs xfce4-panel"]
fn the_icon_appears_in_a_panel_that_starts_later_or_again() {
    let desk = Desk::new(false);
    let (home, _bus) = xfce_session(&desk, "");
    let _pet = home.start();
    for pet_shows in [false, true] {
        desk.see("no panel", TRAY, |corner| corner.share(WALLPAPER_COLOR) == 1.0);
        let _panel = start_panel(&home);
        see_icon(&desk, "app-32");
        choose(&desk, HIDE_OR_SHOW);
        wait_until("the pet to hide or show", || desk.find(PET).is_some() == pet_shows);
    }
}
