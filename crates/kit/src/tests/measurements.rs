use egui::{Key, PointerButton};

use super::*;

fn shifted(pixels: &[(i32, i32)]) -> Vec<(i32, i32)> {
    pixels.iter().map(|(x, y)| (x + 1, y + 1)).collect()
}

#[test]
fn each_bevel_has_its_two_rings() {
    for colors in all_themes() {
        let groove = [colors.shadow, colors.highlight, colors.highlight, colors.shadow];
        for (bevel, expected) in [
            (Bevel::Raised, raised(&colors)),
            (Bevel::Pressed, pressed(&colors)),
            (Bevel::Window, window_edge(&colors)),
            (Bevel::Sunken, sunken(&colors)),
            (Bevel::Groove, groove),
        ] {
            let picture = showing(colors, |ui| Canvas::new(ui).bevel(rect(5, 5, 20, 10), bevel)).screenshot();
            picture.assert_bevel(rect(5, 5, 20, 10), expected);
            assert_eq!(picture.pixels(picture.rect()).count(), 20 * 10 - 16 * 6);
        }
    }
}

#[test]
fn a_button_is_75_by_23_until_its_caption_needs_more() {
    let harness =
        showing(normal_colors(), |ui| (ui.add(Button::new("OK")), ui.add(Button::new("A much longer caption"))));
    assert_eq!(harness.get_by_label("OK").rect().size(), vec2(75.0, 23.0));
    let long = harness.get_by_label("A much longer caption").rect().size();
    assert!(long.x > 120.0 && long.y == 23.0, "{long:?}");
}

#[test]
fn a_pressed_caption_moves_by_one_and_one() {
    for colors in all_themes() {
        let mut harness = showing(colors, |ui| ui.add(Button::new("OK")));
        let at_rest = harness.screenshot().find(rect(4, 4, 67, 15), colors.text);
        harness.button(pos2(30.0, 10.0), PointerButton::Primary, true);
        assert!(!at_rest.is_empty());
        assert_eq!(harness.screenshot().find(rect(4, 4, 67, 15), colors.text), shifted(&at_rest));
    }
}

#[test]
fn the_default_button_has_a_dark_outline() {
    for colors in all_themes() {
        let picture = showing(colors, |ui| ui.add(Button::new("OK").default())).screenshot();
        picture.assert_ring(rect(0, 0, 75, 23), colors.dark, colors.dark);
        picture.assert_bevel(rect(1, 1, 73, 21), raised(&colors));
    }
}

#[test]
fn focus_is_a_dotted_line_inset_by_three() {
    for colors in all_themes() {
        let mut harness = showing(colors, |ui| ui.add(Button::new("OK")));
        harness.keys(&[Key::Tab]);
        let picture = harness.screenshot();
        for (x, y) in (3..72).flat_map(|x| [(x, 3), (x, 19)]).chain((3..20).flat_map(|y| [(3, y), (71, y)])) {
            assert_eq!(picture.at(x, y), Some(if (x + y) % 2 == 0 { colors.text } else { colors.face }));
        }
    }
}

#[test]
fn disabled_text_is_shadow_over_a_highlight_copy_by_day_and_flat_at_night() {
    let inks = |colors: Colors| {
        let [enabled, disabled] =
            [true, false].map(|on| showing(colors, |ui| ui.add_enabled(on, Label::new("Feed"))).screenshot());
        let [shadow, highlight] = [colors.shadow, colors.highlight].map(|ink| disabled.find(disabled.rect(), ink));
        (enabled.find(enabled.rect(), colors.text), shadow, highlight)
    };
    let (letters, shadow, highlight) = inks(normal_colors());
    let mut copy = shifted(&letters);
    copy.retain(|pixel| !letters.contains(pixel));
    assert!(!copy.is_empty());
    assert_eq!((shadow, highlight), (letters, copy));

    let (letters, shadow, highlight) = inks(halloween_colors());
    assert!(shadow.is_empty() && highlight == letters);
}

#[test]
fn a_checkbox_is_13_square_with_a_tick_of_7_and_a_gap_of_6() {
    for colors in all_themes() {
        let picture = showing(colors, |ui| ui.add(Checkbox::new(&mut true, "Here"))).screenshot();
        picture.assert_bevel(rect(0, 1, 13, 13), sunken(&colors));
        assert_eq!(picture.extent(rect(2, 3, 9, 9), colors.field_text), Some(geometry::Rect::new(3, 4, 7, 7)));
        assert_eq!(picture.extent(rect(13, 0, 80, 16), colors.text).unwrap().x, 13 + 6);
    }
}

#[test]
fn progress_blocks_are_two_thirds_as_wide_as_tall_and_two_apart() {
    for colors in all_themes() {
        let bar = |fraction| showing(colors, |ui| ui.add(ProgressBar::new("Done", fraction).width(104.0))).screenshot();
        let picture = bar(0.3);
        picture.assert_bevel(rect(0, 0, 104, 18), sunken(&colors));
        let blocks = (3..15).flat_map(|y| (3..11).chain(13..21).chain(23..31).map(move |x| (x, y)));
        assert_eq!(picture.find(picture.rect(), colors.accent), blocks.collect::<Vec<_>>());

        assert_eq!(bar(f32::NAN).extent(picture.rect(), colors.accent), None);
        assert_eq!(bar(0.999).extent(picture.rect(), colors.accent).unwrap().right(), 91);
        assert_eq!(bar(1.0).extent(picture.rect(), colors.second_accent), Some(geometry::Rect::new(3, 3, 98, 12)));
    }
}

#[test]
fn a_scrollbar_is_16_thick_with_raised_arrows_a_checkered_track_and_a_thumb_of_at_least_8() {
    for colors in all_themes() {
        let picture = showing(colors, |ui| ScrollArea::new("Page").show(ui, |ui| ui.add_space(90_000.0))).screenshot();
        for part in [rect(184, 0, 16, 16), rect(184, 16, 16, 8), rect(184, 134, 16, 16)] {
            picture.assert_bevel(part, window_edge(&colors));
        }
        assert_eq!(picture.pixels(picture.rect()).count(), 16 * 150);
        for (x, y, color) in picture.pixels(rect(184, 24, 16, 110)) {
            assert_eq!(color, if (x + y) % 2 == 0 { colors.highlight } else { colors.face });
        }
    }
}

#[test]
fn selected_text_takes_the_selection_colours() {
    for colors in all_themes() {
        let mut harness = showing(colors, |ui| ui.add(TextField::new("Name", &mut "HHHH".to_owned())));
        harness.keys(&[Key::Tab]);
        harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        harness.run();
        let picture = harness.screenshot();
        let selection = pixels::to_egui(picture.extent(rect(2, 2, 196, 19), colors.selection).unwrap());
        assert_eq!(selection.height(), 16.0);
        assert!(picture.find(selection, colors.selection_text).len() > 80);
    }
}

#[test]
fn a_text_field_does_not_clip_accents() {
    let label = showing(normal_colors(), |ui| (ui.add_space(10.0), ui.add(Label::new("ÁÊÕÇg")))).screenshot();
    let field = showing(normal_colors(), |ui| ui.add(TextField::new("Name", &mut "ÁÊÕÇg".to_owned()))).screenshot();
    assert_eq!(
        field.find(rect(2, 2, 196, 19), normal_colors().field_text).len(),
        label.find(label.rect(), normal_colors().text).len()
    );
}

#[test]
fn a_tooltip_shows_after_a_pause_and_inside_the_window() {
    let mut harness = showing(normal_colors(), |ui| {
        ui.place(rect(125, 127, 75, 23), Button::new("Feed").enabled(false)).tooltip("Nobody is hungry right now")
    });
    let tip = |harness: &Harness<'_>| harness.screenshot().extent(rect(0, 0, 200, 150), normal_colors().bubble);
    harness.hover_at(pos2(190.0, 140.0));
    harness.wait(0.4);
    assert_eq!(tip(&harness), None);
    harness.wait(0.2);
    harness.screenshot().assert_ring(
        pixels::to_egui(tip(&harness).unwrap().grown(1)),
        normal_colors().bubble_text,
        normal_colors().bubble_text,
    );
    assert_eq!(harness.get_by_label("Feed").accesskit_node().description().unwrap(), "Nobody is hungry right now");
    harness.keys(&[Key::Escape]);
    assert_eq!(tip(&harness), None);
}

#[test]
fn the_ellipsis_of_cut_text_sits_where_a_full_stop_does() {
    let colors = normal_colors();
    for font in [Font::Regular, Font::Bold, Font::Small] {
        let foot = |text: &'static str| {
            let paint =
                move |ui: &mut Ui| Canvas::new(ui).text(pos2(0.0, 0.0), &font.line(ui, text, 60.0), colors.text);
            let picture = showing(colors, paint).screenshot();
            picture.extent(picture.rect(), colors.text).unwrap().bottom()
        };
        assert_eq!(foot("''''''''''''''''''''''''''''''''''''''''"), foot("."), "{font:?}");
    }
}
