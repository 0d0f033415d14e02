mod bubble;
mod keyboard;
mod measurements;
mod menu;
mod requirements;
mod scrolling;
mod sharpness;
mod text_box;
mod window;

use base::{color::Color, geometry};
use egui::{Rect, Ui, pos2, vec2};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};

use crate::{
    testing::{HarnessExt, all_themes, halloween_colors, harness, normal_colors},
    theme::Colors,
    window::frame::WindowFrame,
    *,
};

const NUMBERS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

// The bevels are spelt out apart from the code that paints them.

fn raised(colors: &Colors) -> [Color; 4] {
    [colors.highlight, colors.dark, colors.light, colors.shadow]
}

fn pressed(colors: &Colors) -> [Color; 4] {
    [colors.dark, colors.highlight, colors.shadow, colors.light]
}

fn window_edge(colors: &Colors) -> [Color; 4] {
    [colors.light, colors.dark, colors.highlight, colors.shadow]
}

fn sunken(colors: &Colors) -> [Color; 4] {
    [colors.shadow, colors.highlight, colors.dark, colors.light]
}

fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    pixels::to_egui(geometry::Rect::new(x, y, width, height))
}

/// Shows one control, or a few, in the corner of a 200 x 150 viewport.
fn showing<'a, R>(colors: Colors, mut add: impl FnMut(&mut Ui) -> R + 'a) -> Harness<'a> {
    harness(colors, [200.0, 150.0], (), move |ui, ()| drop(add(ui)))
}

/// Shows controls that edit `state`, in the day theme.
fn with_state<'a, State, R>(state: State, mut add: impl FnMut(&mut Ui, &mut State) -> R + 'a) -> Harness<'a, State> {
    harness(normal_colors(), [200.0, 150.0], state, move |ui, state| drop(add(ui, state)))
}

fn button_names() -> ButtonNames {
    let [minimize, maximize, restore, close] = ["Minimise", "Maximise", "Restore", "Close"].map(str::to_owned);
    ButtonNames { minimize, maximize, restore, close }
}

fn frame(names: &ButtonNames) -> WindowFrame<'_> {
    WindowFrame {
        title: "Title",
        icon: None,
        names,
        resizable: false,
        fixed_size: None,
        maximized: false,
        active: true,
    }
}

fn focused_name<State>(harness: &Harness<'_, State>) -> Option<String> {
    let node = harness.query_by(|node| node.is_focused())?;
    node.accesskit_node().label()
}
