use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Role};

use super::*;

/// Makes a scroll area that shows 150 of 600 pixels. The state is how far it has scrolled.
fn page<'a>() -> Harness<'a, f32> {
    with_state(0.0, |ui, offset| {
        ScrollArea::new("Page").show(ui, |ui| *offset = -ui.allocate_space(vec2(10.0, 600.0)).1.top());
    })
}

#[test]
fn a_held_arrow_repeats_after_200_ms_and_then_every_50() {
    let mut harness = page();
    let pos = pos2(192.0, 142.0);
    harness.hover_at(pos);
    harness.step();
    harness.event(Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    });
    let mut moves = Vec::new();
    for step in 0..36 {
        let before = *harness.state();
        harness.step();
        moves.extend((*harness.state() == before + 16.0).then_some(step));
    }
    // A step is 10 ms, and rounding in the clock may cost one.
    let gaps: Vec<i32> = moves.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(matches!(gaps[..], [20 | 21, 5 | 6, 5 | 6]), "{gaps:?}");
}

#[test]
fn the_track_pages_and_the_thumb_drags() {
    let mut harness = page();
    harness.click_at(pos2(192.0, 120.0));
    assert_eq!(*harness.state(), 134.0);
    harness.button(pos2(192.0, 50.0), PointerButton::Primary, true);
    harness.hover_at(pos2(100.0, 72.0));
    harness.run();
    assert_eq!(*harness.state(), (134.0_f32 + 22.0 * 450.0 / 88.0).round());
    harness.hover_at(pos2(100.0, 149.0));
    harness.run();
    assert_eq!(*harness.state(), 450.0);
}

#[test]
fn a_notch_of_the_wheel_scrolls_three_lines_at_once() {
    let mut harness = page();
    harness.hover_at(pos2(50.0, 50.0));
    harness.event(Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, -1.0),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    });
    harness.run_steps(2);
    assert_eq!(*harness.state(), 48.0);
}

#[test]
fn keys_and_screen_readers_scroll_plain_text() {
    let mut harness = page();
    harness.keys(&[Key::Tab]);
    for (key, offset) in [(Key::ArrowDown, 16.0), (Key::PageDown, 150.0), (Key::End, 450.0), (Key::Home, 0.0)] {
        harness.keys(&[key]);
        assert_eq!(*harness.state(), offset);
    }
    harness.get_by_label("Page").scroll_down();
    harness.run();
    assert_eq!(*harness.state(), 100.0);
}

#[test]
fn the_focused_control_scrolls_into_view() {
    let mut harness = showing(normal_colors(), |ui| {
        ScrollArea::new("Page").show(ui, |ui| NUMBERS.map(|name| ui.add(Button::new(name))))
    });
    harness.keys(&[Key::Tab]);
    for name in NUMBERS {
        harness.keys(&[Key::Tab]);
        let button = harness.get_by_label(name);
        assert!(button.is_focused() && rect(0, 0, 184, 150).contains_rect(button.rect()), "{name}");
    }
    harness.get_by_label("one").scroll_to_me();
    harness.run();
    assert_eq!(harness.get_by_label("one").rect().top(), 0.0);
}

#[test]
fn what_fits_gets_no_scrollbar() {
    let harness = showing(normal_colors(), |ui| ScrollArea::new("Page").show(ui, |ui| ui.add(Label::new("Short"))));
    assert!(harness.query_by_role(Role::ScrollBar).is_none());
}

#[test]
fn a_long_list_makes_only_the_rows_in_view() {
    let items: Vec<String> = (0..10_000).map(|index| index.to_string()).collect();
    let harness = showing(normal_colors(), |ui| ui.add(ListBox::new("Many", &mut Some(5000), &items).rows(5)));
    let rows: Vec<_> =
        harness.get_all_by_role(Role::ListBoxOption).filter_map(|row| row.accesskit_node().label()).collect();
    assert_eq!(rows, items[4996..=5000]);
}
