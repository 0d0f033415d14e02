use egui::{Event, Key, Role, Shape};

use super::*;

fn text_box<'a>(limit: usize) -> Harness<'a, String> {
    let mut harness =
        with_state(String::new(), move |ui, text| ui.add(TextBox::new("Note", text, limit).placeholder("Dear you")));
    harness.get_by_role(Role::MultilineTextInput).focus();
    harness.run();
    harness
}

/// Returns where `words` were painted.
fn painted_rect(harness: &Harness<String>, words: &str) -> Option<Rect> {
    harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
        Shape::Text(text) if text.galley.text() == words => Some(text.galley.rect.translate(text.pos.to_vec2())),
        _ => None,
    })
}

#[test]
fn the_placeholder_gives_way_to_text_and_the_count_goes_past_the_limit() {
    let mut harness = text_box(4);
    assert!(painted_rect(&harness, "Dear you").is_some() && painted_rect(&harness, "0/4").is_some());
    harness.event(Event::Text("ab".into()));
    harness.keys(&[Key::Enter]);
    harness.event(Event::Paste("cdefghijk".into()));
    harness.run();
    assert_eq!(harness.state(), "ab\ncdefg");
    assert!(painted_rect(&harness, "Dear you").is_none() && painted_rect(&harness, "8/4").is_some());
}

#[test]
fn it_scrolls_to_the_caret() {
    let mut harness = text_box(400);
    let text = "line\n".repeat(30) + "last";
    harness.event(Event::Paste(text.clone()));
    harness.run();
    assert!((140.0..150.0).contains(&painted_rect(&harness, &text).unwrap().bottom()));
    harness.keys(&[Key::ArrowUp; 30]);
    assert!((16.0..24.0).contains(&painted_rect(&harness, &text).unwrap().top()));
}
