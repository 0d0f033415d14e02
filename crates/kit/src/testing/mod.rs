//! Runs controls and screens without a window, and turns what they paint into pixels.

mod picture;
mod raster;

use egui::{Event, Modifiers, PointerButton, Pos2, Ui, UiBuilder, Vec2};
use egui_kittest::Harness;

pub use picture::Picture;

use crate::theme::{Colors, Theme};

/// The time that passes in each step of a harness, in seconds.
pub const STEP: f32 = 0.01;

pub fn normal() -> Colors {
    colors_of(include_str!("../../../themes/normal.toml"))
}

pub fn halloween() -> Colors {
    colors_of(include_str!("../../../themes/halloween.toml"))
}

pub fn all_themes() -> [Colors; 3] {
    [normal(), halloween(), colors_of(include_str!("../../../themes/high-contrast.toml"))]
}

fn colors_of(theme: &str) -> Colors {
    toml::from_str::<Theme>(theme).unwrap().colors
}

/// Runs `app` in a transparent viewport of `size`, from (0, 0), with the kit installed.
pub fn harness<'a, State>(
    colors: Colors,
    size: impl Into<Vec2>,
    state: State,
    mut app: impl FnMut(&mut Ui, &mut State) + 'a,
) -> Harness<'a, State> {
    let builder =
        Harness::builder().with_size(size).with_step_dt(STEP).with_max_steps(8).with_context_setup(move |ctx| {
            super::install(ctx);
            super::set_colors(ctx, &colors);
            ctx.all_styles_mut(|style| style.visuals.panel_fill = egui::Color32::TRANSPARENT);
            ctx.add_plugin(raster::Textures::default());
        });
    builder.build_ui_state(
        move |ui, state| app(&mut ui.new_child(UiBuilder::new().max_rect(ui.content_rect())), state),
        state,
    )
}

/// What kittest's own helpers lack.
pub trait Drive {
    /// What the last pass painted, in screen pixels.
    fn picture(&self) -> Picture;

    /// Moves the pointer to `pos`, presses or releases `button` there, and lets the screen settle.
    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool);

    fn click_at(&mut self, pos: Pos2) {
        self.button(pos, PointerButton::Primary, true);
        self.button(pos, PointerButton::Primary, false);
    }

    /// Presses and releases each key, and lets the screen settle after each.
    fn keys(&mut self, keys: &[egui::Key]);

    fn wait(&mut self, seconds: f32);
}

impl<State> Drive for Harness<'_, State> {
    fn picture(&self) -> Picture {
        raster::paint(&self.ctx, self.output())
    }

    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.hover_at(pos);
        self.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        self.run();
    }

    fn keys(&mut self, keys: &[egui::Key]) {
        for &key in keys {
            self.key_press(key);
            self.run();
        }
    }

    fn wait(&mut self, seconds: f32) {
        self.run_steps((seconds / STEP).round() as usize);
    }
}
