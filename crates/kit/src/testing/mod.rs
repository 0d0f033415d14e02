//! Runs controls and screens without a window, and turns what they paint into pixels.
#![allow(clippy::unwrap_used, reason = "a failure in a helper is a failure of its test")]

mod raster;
mod screenshot;

use egui::{Event, Modifiers, PointerButton, Pos2, Rect, Ui, UiBuilder, Vec2};
use egui_kittest::{Harness, kittest::Queryable};

use crate::{
    UiScale,
    theme::{Colors, Theme},
};
pub use screenshot::Screenshot;

/// This much time passes in each step of a harness.
pub const STEP_SECONDS: f32 = 0.01;

/// A window's frame, title bar and margin take this much of its size.
pub const WINDOW_FRAME: Vec2 = Vec2::new(22.0, 41.0);

/// Returns the colours of the day theme.
pub fn normal_colors() -> Colors {
    colors_of(include_str!("../../../../themes/normal.toml"))
}

/// Returns the colours of the night theme.
pub fn halloween_colors() -> Colors {
    colors_of(include_str!("../../../../themes/halloween.toml"))
}

/// Returns the colours of each shipped theme.
pub fn all_themes() -> [Colors; 3] {
    [normal_colors(), halloween_colors(), colors_of(include_str!("../../../../themes/high-contrast.toml"))]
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
    let builder = Harness::builder().with_size(size).with_step_dt(STEP_SECONDS).with_max_steps(8).with_context_setup(
        move |ctx| {
            super::install(ctx);
            super::set_colors(ctx, &colors);
            ctx.all_styles_mut(|style| style.visuals.panel_fill = egui::Color32::TRANSPARENT);
            ctx.add_plugin(raster::TextureStore::default());
        },
    );
    builder.build_ui_state(
        move |ui, state| app(&mut ui.new_child(UiBuilder::new().max_rect(ui.content_rect())), state),
        state,
    )
}

/// Adds what kittest's own harness lacks: screenshots, clicks at a position, runs of keys and waiting.
pub trait HarnessExt {
    /// Renders what the last pass painted, in screen pixels.
    fn screenshot(&self) -> Screenshot;

    /// Moves the pointer to `pos`, presses or releases `button` there, and lets the screen settle.
    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool);

    fn click_at(&mut self, pos: Pos2) {
        self.button(pos, PointerButton::Primary, true);
        self.button(pos, PointerButton::Primary, false);
    }

    /// Presses and releases each key, and lets the screen settle after each.
    fn keys(&mut self, keys: &[egui::Key]);

    /// Runs passes until this much of the harness's own time has gone by.
    fn wait(&mut self, seconds: f32);

    /// Paints at `scale` from now on, with as many UI pixels as before.
    fn set_scale(&mut self, scale: UiScale);
}

impl<State> HarnessExt for Harness<'_, State> {
    fn screenshot(&self) -> Screenshot {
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
        self.run_steps((seconds / STEP_SECONDS).round() as usize);
    }

    fn set_scale(&mut self, scale: UiScale) {
        let size = self.ctx.content_rect().size();
        // egui shrinks the viewport in the pass that changes its scale.
        self.set_pixels_per_point(scale.factor()).step();
        self.set_size(size).run_steps(3);
    }
}

/// Clicks the button with this name as a screen reader would, and lets the screen settle.
pub fn click_button<State>(rig: &mut Harness<State>, name: &str) {
    rig.get_by_role_and_label(egui::Role::Button, name).click_accesskit();
    rig.run();
}

/// Returns whether any control's label contains `words`.
pub fn has_label_containing<State>(rig: &Harness<State>, words: &str) -> bool {
    rig.query_all_by_label_contains(words).next().is_some()
}

/// Fails if the last pass cut any text short, or painted any beyond `room`.
#[track_caller]
pub fn assert_text_fits<State>(rig: &Harness<State>, room: Rect) {
    let mut seen: Vec<(Rect, String)> = Vec::new();
    for clipped in &rig.output().shapes {
        let egui::Shape::Text(text) = &clipped.shape else { continue };
        let rect = text.galley.rect.translate(text.pos.to_vec2());
        let words = text.galley.text();
        assert!(!text.galley.elided, "{words:?} is cut short");
        if clipped.clip_rect.contains_rect(rect) {
            // A disabled caption is painted twice.
            let clash = seen.iter().find(|(other, its)| its != words && other.shrink(1.0).intersects(rect));
            assert!(room.contains_rect(rect) && clash.is_none(), "{words:?} at {rect:?} meets {clash:?}");
            seen.push((rect, words.to_owned()));
        }
    }
    assert!(!seen.is_empty());
}

/// Returns the seconds until the repaint that the last pass asked for.
pub fn time_to_next_pass<State>(rig: &Harness<State>) -> f32 {
    rig.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay.as_secs_f32()
}
