//! Times the animations of a window.

use egui::Ui;

/// While something moves quickly. Nothing else paces a game.
const FRAME_SECONDS: f32 = 1.0 / 30.0;

/// The seconds since a window opened.
pub fn now(ui: &Ui) -> f64 {
    ui.input(|input| input.time)
}

/// How far an animation has got, from 0 to 1. Asks for another pass until it is over.
pub fn progress(ui: &Ui, started: f64, seconds: f32) -> f32 {
    let share = ((now(ui) - started) as f32 / seconds).clamp(0.0, 1.0);
    if share < 1.0 {
        ui.request_repaint_after_secs(FRAME_SECONDS);
    }
    share
}

