//! Times the animations of a window.

use egui::Ui;

/// An animation is repainted this often while it runs. Nothing else paces a game.
const FRAME_SECONDS: f32 = 1.0 / 30.0;

/// Returns the seconds since the window opened.
pub fn now(ui: &Ui) -> f64 {
    ui.input(|input| input.time)
}

/// Returns how far an animation has got, from 0 to 1, and asks for another pass until it is over.
pub fn progress(ui: &Ui, started: f64, seconds: f32) -> f32 {
    let fraction = ((now(ui) - started) as f32 / seconds).clamp(0.0, 1.0);
    if fraction < 1.0 {
        ui.request_repaint_after_secs(FRAME_SECONDS);
    }
    fraction
}
