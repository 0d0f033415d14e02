use base::geometry::Point;
use egui::{Key, PointerButton, Role, accesskit::Toggled};
use proptest::prelude::*;

use super::*;
use crate::menu::{Menu, MenuEntry, MenuMark, MenuOutcome, escape};

const SCREEN: geometry::Rect = geometry::Rect::new(0, 0, 1000, 800);

fn entries() -> Vec<MenuEntry<&'static str>> {
    let deep = MenuEntry::Submenu { label: "&More".to_owned(), entries: vec![MenuEntry::item("Huge", "huge")] };
    vec![
        MenuEntry::item("&Feed", "feed"),
        MenuEntry::Separator,
        MenuEntry::Item { label: "&Box".to_owned(), action: "box", mark: MenuMark::None, enabled: false },
        MenuEntry::Submenu {
            label: "Si&ze".to_owned(),
            entries: vec![MenuEntry::marked("Small", "small", MenuMark::Radio(true)), deep],
        },
        MenuEntry::marked(escape("Fish & chips"), "chips", MenuMark::Tick(false)),
    ]
}

/// Holds the menu under test, and each way in which it has closed.
#[derive(Default)]
struct MenuUnderTest {
    menu: Option<Menu<&'static str>>,
    outcomes: Vec<MenuOutcome<&'static str>>,
}

fn open_menu_in<'a>(colors: Colors, at: Point, area: geometry::Rect) -> Harness<'a, MenuUnderTest> {
    harness(colors, [400.0, 200.0], MenuUnderTest::default(), move |ui, shown| {
        let outcome = shown.menu.get_or_insert_with(|| Menu::open(ui, entries(), at, area).named("Pet")).show(ui);
        shown.outcomes.extend((outcome != MenuOutcome::Open).then_some(outcome));
    })
}

fn open_menu<'a>(colors: Colors) -> Harness<'a, MenuUnderTest> {
    open_menu_in(colors, Point::new(300, 200), SCREEN)
}

fn panels(harness: &Harness<'_, MenuUnderTest>) -> Vec<geometry::Rect> {
    harness.state().menu.as_ref().unwrap().open_panels()
}

#[test]
fn criterion_7_1_a_menu_has_a_raised_border() {
    for colors in all_themes() {
        let harness = open_menu(colors);
        let picture = harness.screenshot();
        let panel = pixels::to_egui(panels(&harness)[0].shifted(-300, -200));
        picture.assert_bevel(panel, window_edge(&colors));
        assert_eq!(picture.pixels(picture.rect()).count(), panel.area() as usize);
    }
}

#[test]
fn criterion_7_2_a_hovered_row_takes_the_selection_colours() {
    for colors in all_themes() {
        let mut harness = open_menu(colors);
        let row = harness.get_by_label("Feed").rect();
        let letters = harness.screenshot().find(row, colors.text);
        harness.hover_at(row.center());
        harness.run();
        assert_eq!(harness.screenshot().find(row, colors.selection_text), letters);
        assert_eq!(harness.screenshot().find(row, colors.selection).len() + letters.len(), row.area() as usize);
    }
}

#[test]
fn criterion_7_3_a_separator_is_shadow_over_highlight_in_a_row_of_9() {
    for colors in all_themes() {
        let harness = open_menu(colors);
        let above = harness.get_by_label("Feed").rect();
        let below = harness.get_by_label("Box").rect();
        let row = Rect::from_min_max(above.left_bottom(), below.right_top());
        assert_eq!(row.height(), 9.0);
        let [dark, light] =
            [colors.shadow, colors.highlight].map(|color| harness.screenshot().extent(row, color).unwrap());
        assert_eq!((dark.height, dark.width, light), (1, row.width() as i32 - 2, dark.shifted(0, 1)));
    }
}

#[test]
fn a_row_is_the_font_height_plus_4() {
    let harness = open_menu(normal_colors());
    let font_height = harness.ctx.fonts_mut(|fonts| fonts.row_height(&Font::Regular.id(UiScale::default())));
    assert_eq!(harness.get_by_label("Feed").rect().height(), font_height + 4.0);
}

#[test]
fn only_the_mnemonic_is_underlined() {
    let harness = open_menu(normal_colors());
    let row = harness.get_by_label("Size").rect();
    let line = harness.screenshot().extent(row.with_min_y(row.top() + 16.0), normal_colors().text).unwrap();
    let [before, letter] = ["Si", "z"].map(|text| Font::Regular.width(&harness.ctx, text) as i32);
    assert_eq!((line.x, line.width, line.height), (row.left() as i32 + 20 + before, letter - 1, 1));
}

#[test]
fn arrows_wrap_and_skip_what_cannot_be_chosen() {
    let mut harness = open_menu(normal_colors());
    assert_eq!(focused_name(&harness).as_deref(), Some("Pet"));
    for (key, name, open) in [
        (Key::ArrowUp, "Fish & chips", 1),
        (Key::ArrowDown, "Feed", 1),
        (Key::ArrowDown, "Size", 1),
        (Key::ArrowRight, "Small", 2),
        (Key::End, "More", 2),
        (Key::Enter, "Huge", 3),
        (Key::Escape, "More", 2),
        (Key::ArrowLeft, "Size", 1),
        (Key::Home, "Feed", 1),
    ] {
        harness.keys(&[key]);
        assert_eq!((focused_name(&harness).as_deref(), panels(&harness).len()), (Some(name), open), "{key:?}");
    }
    harness.keys(&[Key::Enter, Key::Escape]);
    assert_eq!(harness.state().outcomes, [MenuOutcome::Chosen("feed"), MenuOutcome::Dismissed]);
}

#[test]
fn letters_choose_enabled_rows() {
    let mut harness = open_menu(normal_colors());
    harness.keys(&[Key::B, Key::F, Key::Z, Key::M]);
    harness.event(egui::Event::Text("h".to_owned()));
    harness.run();
    assert_eq!(harness.state().outcomes, [MenuOutcome::Chosen("feed"), MenuOutcome::Chosen("huge")]);
}

#[test]
fn a_submenu_follows_the_pointer_after_a_delay() {
    let mut harness = open_menu(normal_colors());
    for (name, seconds, open) in
        [("Size", 0.1, 1), ("Size", 0.2, 2), ("Fish & chips", 0.1, 2), ("Small", 0.5, 2), ("Feed", 0.3, 1)]
    {
        harness.get_by_label(name).hover();
        harness.wait(seconds);
        assert_eq!(panels(&harness).len(), open, "{name}");
    }
}

#[test]
fn the_release_of_the_opening_click_chooses_nothing() {
    // The area is so tight that the menu must lie under the pointer.
    let mut harness = open_menu_in(normal_colors(), Point::new(40, 12), geometry::Rect::new(0, 0, 130, 100));
    let bounds = harness.state().menu.as_ref().unwrap().bounds();
    let shaken = pos2((41 - bounds.x) as f32, (12 - bounds.y) as f32);
    assert!(harness.get_by_label("Feed").rect().contains(shaken));
    harness.button(shaken, PointerButton::Secondary, false);
    assert_eq!(harness.state().outcomes, []);
    harness.button(harness.get_by_label("Fish & chips").rect().center(), PointerButton::Secondary, false);
    assert_eq!(harness.state().outcomes, [MenuOutcome::Chosen("chips")]);
}

#[test]
fn clicks_open_choose_and_dismiss() {
    let mut harness = open_menu(normal_colors());
    for name in ["Box", "Size", "Small"] {
        harness.click_at(harness.get_by_label(name).rect().center());
    }
    harness.click_at(pos2(390.0, 190.0));
    assert_eq!(harness.state().outcomes, [MenuOutcome::Chosen("small"), MenuOutcome::Dismissed]);
}

#[test]
fn screen_readers_hear_marks_and_can_choose() {
    let mut harness = open_menu(normal_colors());
    assert!(harness.get_by_role_and_label(Role::MenuItem, "Box").accesskit_node().is_disabled());
    assert_eq!(harness.get_by_role(Role::MenuItemCheckBox).accesskit_node().toggled(), Some(Toggled::False));
    harness.get_by_label("Size").click_accesskit();
    harness.run();
    assert_eq!(harness.get_by_role(Role::MenuItemRadio).accesskit_node().toggled(), Some(Toggled::True));
    harness.get_by_label("Small").click_accesskit();
    harness.run();
    assert_eq!(harness.state().outcomes, [MenuOutcome::Chosen("small")]);
}

#[test]
fn a_menu_in_the_bottom_right_corner_flips_left_and_up() {
    let mut harness = open_menu_in(normal_colors(), Point::new(990, 790), SCREEN);
    harness.keys(&[Key::Z]);
    let [menu, submenu] = panels(&harness)[..] else { panic!("the submenu is not open") };
    assert_eq!((menu.right(), menu.bottom(), submenu.right()), (990, 790, menu.x + 3));
}

fn any_entries() -> impl Strategy<Value = Vec<MenuEntry<()>>> {
    let leaf = prop_oneof![1 => Just(MenuEntry::Separator), 5 => "[a-zé& ]{0,60}".prop_map(|label| MenuEntry::item(label, ()))];
    let entry = leaf.prop_recursive(3, 60, 20, |inner| {
        prop::collection::vec(inner, 0..20).prop_map(|entries| MenuEntry::Submenu { label: "More".to_owned(), entries })
    });
    prop::collection::vec(entry, 0..30)
}

#[test]
fn every_panel_stays_inside_the_area() {
    let ctx = egui::Context::default();
    install(&ctx);
    let config = base::testing::cases(64);
    proptest!(config, |(entries in any_entries(), area in (-900..900, -900..900, 100..1400, 60..800), at in (-1000..2400, -1000..1800))| {
        let area = geometry::Rect::new(area.0, area.1, area.2, area.3);
        let menu = Menu::open(&ctx, entries, Point::new(at.0, at.1), area);
        prop_assert!(area.covers(menu.bounds()) && menu.bounds().covers(menu.open_panels()[0]));
    });
}

#[test]
fn a_menu_too_tall_for_the_screen_is_split_evenly_at_a_separator() {
    let group =
        |names: &'static [&'static str]| names.iter().map(|&name| MenuEntry::item(name, name)).collect::<Vec<_>>();
    let entries = [group(&NUMBERS[..5]), group(&NUMBERS[5..9]), group(&NUMBERS[9..11])].join(&MenuEntry::Separator);
    let area = geometry::Rect::new(0, 0, 400, 220);
    let mut menu = None;
    let harness = harness(normal_colors(), [400.0, 220.0], (), move |ui, ()| {
        menu.get_or_insert_with(|| Menu::open(ui, entries.clone(), Point::new(0, 0), area).named("Pet")).show(ui);
    });
    let [first, fifth, sixth, last] = ["one", "five", "six", "eleven"].map(|name| harness.get_by_label(name).rect());
    assert_eq!((fifth.left(), sixth.left_top(), last.left()), (first.left(), first.right_top(), first.right()));
}
