use egui::PointerButton;
use winit::window::ResizeDirection;

use super::*;
use crate::window::{
    frame::FrameAction,
    placement::{fitting_scale, work_area_of},
};

fn resizable<'a>() -> Harness<'a, Vec<FrameAction>> {
    with_state(Vec::new(), |ui, actions| {
        actions.extend(WindowFrame { resizable: true, ..frame(&button_names()) }.show(ui, |_| {}))
    })
}

#[test]
fn the_frame_is_3_or_4_with_a_title_bar_of_18_and_a_margin_of_8() {
    for colors in all_themes() {
        for (resizable, edge) in [(false, 3), (true, 4)] {
            let harness = harness(colors, [200.0, 150.0], Rect::NOTHING, |ui, client| {
                WindowFrame { resizable, ..frame(&button_names()) }.show(ui, |ui| *client = ui.max_rect());
            });
            let picture = harness.screenshot();
            picture.assert_bevel(picture.rect(), window_edge(&colors));
            assert_eq!(
                picture.extent(picture.rect(), colors.accent),
                Some(geometry::Rect::new(edge, edge, 200 - 2 * edge, 18))
            );
            assert_eq!(*harness.state(), rect(edge, edge + 18, 200 - 2 * edge, 132 - 2 * edge).shrink(8.0));
            assert_eq!(harness.query_by_label("Maximise").is_some(), resizable);
            for name in ["Minimise", "Close"] {
                let button = harness.get_by_label(name).rect();
                assert_eq!(button.size(), vec2(16.0, 14.0));
                picture.assert_bevel(button, raised(&colors));
            }
        }
    }
}

#[test]
fn the_title_is_bold_and_dims_with_the_window() {
    let colors = halloween_colors();
    let bold = showing(colors, |ui| ui.add(Label::new("Title").bold())).screenshot();
    let picture =
        showing(colors, |ui| WindowFrame { active: false, ..frame(&button_names()) }.show(ui, |_| {})).screenshot();
    assert_eq!(picture.at(100, 10), Some(colors.inactive_title));
    assert_eq!(
        picture.find(picture.rect(), colors.inactive_title_text).len(),
        bold.find(bold.rect(), colors.text).len()
    );
}

#[test]
fn the_title_buttons_act_while_a_box_is_open() {
    let mut harness = with_state(Vec::new(), |ui, actions| {
        actions.extend(frame(&button_names()).show(ui, |ui| {
            assert_eq!(crate::MessageBox::new("Midnight", "Time is up.", &["OK"]).show(ui), None);
        }))
    });
    for name in ["Minimise", "Close"] {
        harness.click_at(harness.get_by_label(name).rect().center());
    }
    assert_eq!(harness.state(), &[FrameAction::Minimize, FrameAction::Close]);
}

#[test]
fn the_title_buttons_act() {
    let mut harness = resizable();
    for name in ["Minimise", "Maximise", "Close"] {
        harness.click_at(harness.get_by_label(name).rect().center());
    }
    assert_eq!(harness.state(), &[FrameAction::Minimize, FrameAction::ToggleMaximized, FrameAction::Close]);
}

#[test]
fn a_press_on_the_title_moves_and_a_second_maximises() {
    let mut harness = resizable();
    harness.click_at(pos2(80.0, 12.0));
    harness.click_at(pos2(80.0, 12.0));
    assert_eq!(harness.state(), &[FrameAction::Move, FrameAction::ToggleMaximized]);
}

#[test]
fn edges_and_corners_resize() {
    use ResizeDirection::*;
    for (x, y, direction) in [
        (1, 1, NorthWest),
        (100, 1, North),
        (190, 1, NorthEast),
        (1, 75, West),
        (198, 75, East),
        (1, 140, SouthWest),
        (100, 148, South),
        (198, 148, SouthEast),
    ] {
        let mut harness = resizable();
        harness.button(pos2(x as f32, y as f32), PointerButton::Primary, true);
        assert_eq!(harness.state(), &[FrameAction::Resize(direction)]);
    }
}

#[test]
fn the_room_is_the_monitors_own_work_area() {
    let left = geometry::Rect::new(0, 0, 1366, 768);
    let right = geometry::Rect::new(1366, 0, 1920, 1080);
    let work_areas = [geometry::Rect::new(0, 48, 1366, 720), geometry::Rect::new(1430, 0, 1856, 1080)];
    assert_eq!([left, right].map(|monitor| work_area_of(monitor, &work_areas)), work_areas);
}

#[test]
fn the_scale_drops_until_the_window_fits() {
    let fitting_scale = |wanted, size, [width, height]: [i32; 2]| {
        fitting_scale(wanted, size, work_area_of(geometry::Rect::new(0, 0, width, height), &[]))
    };
    assert_eq!(fitting_scale(2, [460, 340], [1920, 1080]), 2);
    assert_eq!(fitting_scale(4, [460, 340], [1366, 768]), 2);
    assert_eq!(fitting_scale(2, [460, 380], [1366, 768]), 1);
    assert_eq!(fitting_scale(2, [700, 100], [1366, 768]), 1);
    assert_eq!(fitting_scale(3, [900, 900], [640, 480]), 1);
}
