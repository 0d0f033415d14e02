//! Tests the criteria of the retro look that concern controls. Those for menus are with the menu's tests.

use egui::PointerButton;

use super::*;
use crate::testing::Screenshot;

fn hex(text: &str) -> Color {
    text.parse().unwrap()
}

const BUTTON: Rect = Rect { min: pos2(11.0, 29.0), max: pos2(86.0, 52.0) };

fn window_with_button(colors: Colors) -> Screenshot {
    showing(colors, |ui| frame(&button_names()).show(ui, |ui| drop(ui.add(Button::new("OK"))))).screenshot()
}

#[test]
fn criterion_1_1_a_button_is_raised() {
    for colors in all_themes() {
        window_with_button(colors).assert_bevel(BUTTON, raised(&colors));
        assert!(colors.highlight.luminance().min(colors.light.luminance()) > colors.shadow.luminance());
        assert!(colors.shadow.luminance() > colors.dark.luminance());
    }
}

#[test]
fn criterion_1_2_a_pressed_button_is_sunken() {
    for colors in all_themes() {
        let mut harness = showing(colors, |ui| ui.add(Button::new("OK")));
        harness.button(pos2(30.0, 10.0), PointerButton::Primary, true);
        harness.screenshot().assert_bevel(rect(0, 0, 75, 23), pressed(&colors));
    }
}

#[test]
fn criterion_1_3_fields_and_panels_are_sunken() {
    for colors in all_themes() {
        let picture = showing(colors, |ui| {
            ui.add(TextField::new("Name", &mut "Puffer".to_owned()));
            ui.add(DropDown::new("Number", &mut 0, &NUMBERS).width(100.0));
            ui.add(ListBox::new("Numbers", &mut None, &NUMBERS).rows(2));
            Panel::sunken().show(ui, |ui| ui.add(Label::new("Inside")));
        })
        .screenshot();
        for place in [rect(0, 0, 200, 23), rect(0, 29, 100, 23), rect(0, 58, 200, 40), rect(0, 104, 200, 32)] {
            picture.assert_bevel(place, sunken(&colors));
        }
    }
}

#[test]
fn criterion_1_4_corners_are_square() {
    let controls: [fn(&mut Ui) -> egui::Response; 6] = [
        |ui| ui.add(Button::new("OK")),
        |ui| ui.add(TextField::new("Name", &mut String::new())),
        |ui| ui.add(DropDown::new("Number", &mut 0, &NUMBERS)),
        |ui| ui.add(ListBox::new("Numbers", &mut None, &NUMBERS)),
        |ui| ui.add(ProgressBar::new("Progress", 0.5)),
        |ui| Panel::card().show(ui, |ui| ui.add(Label::new("Card"))).response,
    ];
    for (colors, add) in all_themes().into_iter().flat_map(|colors| controls.map(|add| (colors, add))) {
        let harness = harness(colors, [200.0, 150.0], Rect::NOTHING, |ui, place| *place = add(ui).rect);
        let picture = harness.screenshot();
        let place = *harness.state();
        assert_eq!(picture.pixels(place).count(), place.area() as usize);
        assert_eq!(picture.pixels(picture.rect()).count(), place.area() as usize);
    }
}

#[test]
fn criterion_2_1_the_normal_background_is_grey() {
    assert_eq!(window_with_button(normal_colors()).find(rect(3, 60, 194, 87), hex("#C0C0C0")).len(), 194 * 87);
}

#[test]
fn criterion_2_2_normal_text_is_black() {
    assert_caption_colors(normal_colors(), "#000000", "#C0C0C0");
}

#[test]
fn criterion_2_3_normal_buttons_have_white_highlights_and_grey_shadows() {
    window_with_button(normal_colors()).assert_bevel(BUTTON, ["#FFFFFF", "#000000", "#DFDFDF", "#808080"].map(hex));
}

#[test]
fn criterion_2_4_the_normal_accent_is_navy() {
    assert_eq!(window_with_button(normal_colors()).at(100, 10), Some(hex("#000080")));
}

#[test]
fn criterion_3_1_the_halloween_background_is_purple_black() {
    assert_eq!(window_with_button(halloween_colors()).find(rect(3, 60, 194, 87), hex("#1A0A1A")).len(), 194 * 87);
}

#[test]
fn criterion_3_2_halloween_text_is_ghost_green() {
    assert_caption_colors(halloween_colors(), "#00FF88", "#1A0A1A");
}

#[test]
fn criterion_3_3_the_halloween_accents_are_blood_red_and_pumpkin_orange() {
    assert_eq!(window_with_button(halloween_colors()).at(100, 10), Some(hex("#FF0066")));
    let warning = showing(halloween_colors(), |ui| ui.add(Label::new("Boo").warning())).screenshot();
    assert!(!warning.find(warning.rect(), hex("#FF6600")).is_empty());
}

#[test]
fn criterion_3_4_halloween_button_borders_glow_purple() {
    window_with_button(halloween_colors()).assert_ring(BUTTON, hex("#8B00FF"), halloween_colors().dark);
}

fn assert_caption_colors(colors: Colors, text: &str, face: &str) {
    let picture = window_with_button(colors);
    let inside = BUTTON.shrink(2.0);
    let ink = picture.find(inside, hex(text)).len();
    let paper = picture.find(inside, hex(face)).len();
    assert!(ink > 30);
    assert_eq!(ink + paper, inside.area() as usize);
}

#[test]
fn all_text_has_enough_contrast() {
    for ((role, text), (_, background)) in all_themes().iter().flat_map(Colors::text_pairs) {
        assert!(text.contrast(background) >= 4.5, "{role}: {text} on {background}");
    }
}

#[test]
fn a_fields_hint_is_readable_and_is_not_taken_for_its_text() {
    for colors in all_themes() {
        assert!(colors.hint().contrast(colors.field) >= 4.5 && colors.hint() != colors.field_text, "{colors:?}");
    }
}
