use base::geometry::Point;

use super::*;
use crate::bubble::{Bubble, BubbleClick, Tail};

/// Measures a bubble outside any pass.
fn measure(text: &str, buttons: &[&str], max_size: [i32; 2]) -> Bubble {
    let ctx = egui::Context::default();
    install(&ctx);
    Bubble::measure(&ctx, text, &buttons.iter().map(|&caption| caption.to_owned()).collect::<Vec<_>>(), max_size)
}

#[test]
fn the_outline_is_exactly_the_painted_pixels() {
    for scale in [1.0, 1.25].map(UiScale::for_system) {
        let ctx = egui::Context::default();
        install(&ctx);
        let buttons = ["Done", "Later"].map(String::from);
        let bubble = scale.measuring(&ctx, || Bubble::measure(&ctx, "Time for a glass of água.", &buttons, [190, 140]));
        let [width, height] = bubble.size().map(|side| scale.pixels(side));
        for tail in [Tail::None, Tail::Down(30), Tail::Down(i32::MAX), Tail::Up(-5), Tail::Up(150)] {
            let mut harness = showing(halloween_colors(), |ui| bubble.show(ui, tail));
            harness.set_scale(scale);
            let picture = harness.screenshot();
            let outline = bubble.outline(tail, scale);
            assert!(outline.iter().all(|&part| geometry::Rect::new(0, 0, width, height).covers(part)));
            for (x, y) in (0..150).flat_map(|y| (0..scale.pixels(200)).map(move |x| (x, y))) {
                assert_eq!(
                    picture.at(x, y).is_some(),
                    outline.iter().any(|part| part.contains(Point::new(x, y))),
                    "({x}, {y})"
                );
            }
        }
    }
}

#[test]
fn the_tail_ends_where_it_is_told_to() {
    let bubble = measure("Hello there", &[], [190, 140]);
    let picture = showing(normal_colors(), |ui| bubble.show(ui, Tail::Up(20))).screenshot();
    assert_eq!(picture.find(rect(0, 0, 200, 1), normal_colors().bubble_text), [(20, 0), (21, 0)]);
}

#[test]
fn it_widens_with_its_text_and_elides_past_the_limit() {
    let long = "Pufferfish have four teeth that never stop growing. ".repeat(39);
    let [short, medium, whole] = ["Blub!", &long[..100], &long[..2000]].map(|text| measure(text, &[], [680, 380]));
    assert!(short.size()[0] < 60 && medium.size()[0] < 240 && whole.size()[0] > 500);
    assert!(!whole.elided() && whole.size()[0] <= 680 && whole.size()[1] <= 380);

    let cut = measure(&long, &["One", "Two", "Three"], [200, 150]);
    assert!(cut.elided() && cut.size()[0] <= 200 && cut.size()[1] <= 150, "{:?}", cut.size());
}

#[test]
fn a_long_word_is_broken() {
    let bubble = measure(&"o".repeat(100), &[], [150, 300]);
    assert!(!bubble.elided() && bubble.size()[0] <= 150 && bubble.size()[1] > 80);
}

#[test]
fn it_tells_a_button_from_its_body() {
    let bubble = measure("Water?", &["Done", "Later"], [190, 140]);
    let mut harness = with_state(Vec::new(), |ui, clicks| clicks.extend(bubble.show(ui, Tail::None)));
    harness.click_at(harness.get_by_label("Later").rect().center());
    harness.click_at(pos2(20.0, 12.0));
    assert_eq!(harness.state(), &[BubbleClick::Button(1), BubbleClick::Body]);
    assert!(harness.query_by_label("Water?").is_some());
}
