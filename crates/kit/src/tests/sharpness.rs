use egui::{Context, Event, Key, Plugin, RawInput};

use super::*;
use crate::{
    bubble::{Bubble, Tail},
    testing::Screenshot,
};

/// The size is odd, so that centring lands on half pixels.
const SIZE: [f32; 2] = [301.0, 361.0];

fn show_every_control(ui: &mut Ui, (): &mut ()) {
    frame(&button_names()).show(ui, |ui| {
        Tabs::new(&mut 0, &["First", "Second"]).show(ui, |ui, _| {
            ui.vertical_centered(|ui| (ui.add(Button::new("Coração…")), ui.add(Label::new("ÀÉÕ bold").bold())));
            ui.horizontal(|ui| {
                ui.add(Checkbox::new(&mut true, "Tick"));
                ui.add(RadioGroup::new("Radio", &mut 0, &["A", "B"]));
                ui.add(Label::new("small").small());
                ui.add(Button::new("Off").enabled(false));
            });
            ui.horizontal(|ui| {
                ui.add(DropDown::new("Number", &mut 1, &NUMBERS));
                ui.add(Slider::new("Level", &mut 3, 0..=7).width(77.0));
                ui.add(TextField::new("Name", &mut "Água".to_owned()));
            });
            ui.columns_const(|[left, right]| {
                left.add(ListBox::new("Numbers", &mut Some(1), &NUMBERS).rows(3));
                GroupBox::new("Group").show(right, |ui| (ui.add(ProgressBar::new("Done", 0.4)), ui.add(Separator)));
            });
            let bubble = Bubble::measure(ui, "Blub!", &["OK".to_owned()], [200, 100]);
            ui.scope(|ui| bubble.show(ui, Tail::Down(20)));
        });
    });
}

/// Stands in for winit and the host's input hook.
struct Monitor {
    system_scale: f32,
    scale: UiScale,
}

impl Plugin for Monitor {
    fn debug_name(&self) -> &'static str {
        "monitor"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(self.system_scale);
        let size = egui::Vec2::from(SIZE) * self.scale.factor() / self.system_scale;
        input.screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), size));
        force_scale(input, self.scale);
    }
}

fn painted(colors: Colors, system_scale: f32, scale: f32) -> Screenshot {
    let scale = UiScale::for_system(scale);
    let mut harness = harness(colors, SIZE, (), show_every_control);
    harness.ctx.add_plugin(Monitor { system_scale, scale });
    harness.keys(&[Key::Tab]);
    harness.screenshot()
}

#[test]
fn only_theme_colours_appear() {
    for colors in all_themes() {
        let palette: Vec<Color> =
            toml::Table::try_from(colors).unwrap().into_iter().map(|(_, value)| value.try_into().unwrap()).collect();
        for scale in [1.0, 1.25] {
            let picture = painted(colors, 1.0, scale);
            for (x, y, color) in picture.pixels(picture.rect()) {
                assert!(palette.contains(&color), "{color} at ({x}, {y}) at {scale}");
            }
        }
    }
}

#[test]
fn every_scale_is_an_exact_enlargement_whatever_the_system_s() {
    for (colors, scales) in
        [(normal_colors(), [(1.0, 2), (1.25, 1), (1.5, 3)]), (halloween_colors(), [(1.0, 3), (1.25, 2), (1.5, 2)])]
    {
        let Screenshot(original) = painted(colors, 1.0, 1.0);
        for (system_scale, scale) in scales {
            let Screenshot(picture) = painted(colors, system_scale, scale as f32);
            let scale = scale as usize;
            assert_eq!([picture.width(), picture.height()], [original.width() * scale, original.height() * scale]);
            let bands = picture.pixels().chunks(picture.width() * scale);
            for (y, (row, band)) in original.pixels().chunks(original.width()).zip(bands).enumerate() {
                let wide: Vec<_> = row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale)).collect();
                assert!(band == wide.repeat(scale), "row {y} at {scale} from {system_scale}");
            }
        }
    }
}

#[test]
fn large_fonts_have_taller_letters_in_the_same_lines_and_bevels_as_thin() {
    let colors = normal_colors();
    for (font, capital) in [(Font::Regular, 14), (Font::Bold, 14), (Font::Small, 11)] {
        let mut harness = showing(colors, |ui| {
            let canvas = Canvas::new(ui);
            let line = font.line(ui, "H", 100.0);
            assert!(line.size().y <= if font == Font::Small { 13.0 } else { 16.0 }, "{font:?}");
            canvas.text(pos2(1.0, 1.0), &line, colors.text);
            canvas.bevel(rect(42, 42, 13, 13), Bevel::Raised);
        });
        harness.set_scale(UiScale::for_system(1.5));
        let picture = harness.screenshot();
        assert_eq!(picture.extent(rect(0, 0, 40, 40), colors.text).unwrap().height, capital);
        picture.assert_bevel(rect(53, 53, 16, 16), raised(&colors));
        assert_eq!(picture.pixels(rect(50, 50, 30, 30)).count(), 16 * 16 - 12 * 12);
    }
}

#[test]
fn forcing_the_scale_converts_a_child_viewport_and_leaves_the_root_alone() {
    let child = egui::ViewportId::from_hash_of("child");
    let mut input = RawInput {
        viewport_id: child,
        screen_rect: Some(rect(0, 0, 400, 200)),
        max_texture_side: Some(16384),
        events: vec![Event::PointerMoved(pos2(100.0, 40.0))],
        ..Default::default()
    };
    input.viewports.entry(child).or_default().native_pixels_per_point = Some(1.5);
    force_scale(&mut input, UiScale::whole(2));
    assert_eq!(input.viewports[&child].native_pixels_per_point, Some(2.0));
    assert_eq!(input.viewports[&egui::ViewportId::ROOT].native_pixels_per_point, None);
    assert_eq!(input.screen_rect, Some(rect(0, 0, 300, 150)));
    assert_eq!(input.events, [Event::PointerMoved(pos2(75.0, 30.0))]);
    assert_eq!(input.max_texture_side, Some(2048));
}

#[test]
fn the_input_method_is_told_the_caret_in_the_system_s_pixels() {
    let mut harness = with_state(String::new(), |ui, text| ui.add(TextField::new("Name", text)));
    harness.keys(&[Key::Tab]);
    let mut output = harness.output().platform_output.clone();
    let caret = output.ime.unwrap().cursor_rect;
    scale::restore_ime_scale(&mut output, 3.0, 1.5);
    assert_eq!(output.ime.unwrap().cursor_rect, caret * 2.0);
}

#[test]
fn an_idle_window_asks_for_no_repaint() {
    let mut harness = harness(normal_colors(), SIZE, (), show_every_control);
    harness.keys(&[Key::Tab, Key::Tab]);
    harness.get_by_label("Tick").hover();
    harness.wait(0.3);
    assert_eq!(harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay, std::time::Duration::MAX);
}

#[test]
fn bold_borrows_cyrillic_from_the_regular_font() {
    let harness = showing(normal_colors(), |ui| ui.add(Label::new("Рыба").bold()));
    assert!(harness.screenshot().find(rect(0, 0, 60, 16), normal_colors().text).len() > 40);
    assert!(harness.ctx.fonts(|fonts| fonts.discovered_fonts().is_empty()));
}
