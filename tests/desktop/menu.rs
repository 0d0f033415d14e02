//! Tests how the pet's right-click menu looks, and how it answers to the pointer and to keys.

use crate::{
    support::{Bus, WindowStyle, wait_until},
    *,
};

fn is_painted(picture: &Screenshot) -> bool {
    picture.bevel().is_some() && picture.count(BLACK) + picture.count(GHOST_GREEN) > 1000
}

/// Counts the rows at which the whole width of the panel is `upper` with `lower` just below.
fn grooves(panel: &Screenshot, upper: Rgb, lower: Rgb) -> usize {
    let is_line = |y, color| (6..panel.width - 6).all(|x| panel.at(x, y) == color);
    (3..panel.height - 4).filter(|&y| is_line(y, upper) && is_line(y + 1, lower)).count()
}

/// Returns a part of the menu's first row, which is "Tasks".
pub fn first_row(panel: Rect) -> Rect {
    Rect::new(panel.x + 4, panel.y + 4, panel.width - 8, 14)
}

#[test]
fn it_is_raised_has_grooves_inverts_the_hovered_row_and_acts_on_a_click() {
    Desk::with_and_without_compositor(|desk| {
        let home = Home::on(&desk, "");
        let _pet = home.start();
        let panel = open_menu(&desk, &home);
        let picture = desk.see("the menu", panel, is_painted);
        assert_eq!(picture.bevel(), Some([LIGHT, BLACK, WHITE, SHADOW]));
        assert!(picture.share(FACE) > 0.7 && grooves(&picture, SHADOW, WHITE) >= 2);
        let beside = Rect::new(panel.right(), panel.y + 60, 20, panel.height - 60);
        assert_eq!(desk.capture(beside).share(support::WALLPAPER_COLOR), 1.0);

        let row = first_row(panel);
        desk.move_pointer(row.center());
        let hovered = desk.see("an inverted row", row, |row| row.share(NAVY) > 0.7);
        assert_eq!(hovered.count(NAVY) + hovered.count(WHITE), hovered.pixels.len());
        assert!(hovered.count(WHITE) > 50);
        desk.click(row.center(), 1);
        desk.wait_for_window("PufferPet Tasks");
        wait_until_gone(&desk, MENU);
    });
}

#[test]
fn at_night_it_is_purple_black_with_green_text() {
    let desk = Desk::new(true);
    let home = Home::on(&desk, "theme = \"halloween\"");
    let _pet = home.start();
    let panel = open_menu(&desk, &home);
    let picture = desk.see("the menu", panel, is_painted);
    let [_, _, highlight, shadow] = picture.bevel().unwrap();
    assert!(highlight == PURPLE && picture.share(NIGHT_FACE) > 0.7 && grooves(&picture, shadow, highlight) >= 2);
    desk.move_pointer(first_row(panel).center());
    desk.see("an inverted row", first_row(panel), |row| row.share(PURPLE) > 0.7 && row.count(WHITE) > 50);
}

#[test]
fn escape_or_a_click_outside_dismisses_it_and_the_focus_goes_back() {
    Desk::with_and_without_compositor(|desk| {
        let other = desk.open(WindowStyle::Ordinary, Rect::new(50, 450, 300, 200), NAVY);
        let editor = desk.open(WindowStyle::Ordinary, Rect::new(50, 50, 300, 200), WHITE);
        wait_until("the editor to have the focus", || desk.focus() == editor);
        let home = Home::on(&desk, "");
        let _pet = home.start();
        let settings = home.read("settings.toml");
        for (dismissal, focus) in
            [("key Escape", editor), ("mousemove 200 150 click 1", editor), ("mousemove 200 550 click 1", other)]
        {
            open_menu(&desk, &home);
            desk.xdotool(dismissal);
            wait_until_gone(&desk, MENU);
            wait_until(dismissal, || desk.focus() == focus);
        }
        assert_eq!(home.read("settings.toml"), settings);
    });
}

#[test]
fn submenus_and_entries_answer_to_keys() {
    Desk::with_and_without_compositor(|desk| {
        let home = Home::on(&desk, "");
        let mut pet = home.start();
        let panel = open_menu(&desk, &home);
        let (menu, _) = desk.wait_for_window(MENU);
        desk.xdotool("key p e");
        let is_beyond_the_options = |part: &Rect| part.right() > panel.right() + 200;
        wait_until("the themes", || desk.clickable_parts(menu).iter().any(is_beyond_the_options));
        desk.xdotool("key Down Down Return");
        home.wait_for_setting("theme = \"halloween\"");

        wait_until_gone(&desk, MENU);
        open_menu(&desk, &home);
        desk.xdotool("key Up Return");
        pet.assert_exits_cleanly();
    });
}

#[test]
fn hiding_from_it_says_how_to_get_back() {
    let desk = Desk::new(true);
    let mut home = Home::on(&desk, "language = \"pt-BR\"");
    let bus = Bus::start(&mut home);
    let _pet = home.start();
    open_menu(&desk, &home);
    desk.xdotool("key p");
    assert!(bus.find(&home, "check menu item", "Ficar aqui").is("checked"));
    bus.activate(&home, "menu item", "Ocultar");
    wait_until_gone(&desk, PET);
    desk.wait_for_window(BUBBLE);
    bus.find_where(&home, "the hint", |control| control.name.contains("abra o PufferPet de novo"));
}
