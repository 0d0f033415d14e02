//! Shows text that appears letter by letter.

use base::color::Color;
use egui::{Rect, Role, Ui};

use crate::{
    Canvas, Font,
    layout::{describe_for_screen_reader, now, progress},
};

/// Reveals one text letter by letter, like a typewriter. Use a new one for each text.
#[derive(Default)]
pub struct Typewriter {
    started: Option<f64>,
    is_complete: bool,
}

impl Typewriter {
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Skips to the end of the text, and returns whether there was more to type.
    pub fn skip_to_end(&mut self) -> bool {
        !std::mem::replace(&mut self.is_complete, true)
    }

    /// Shows as much as has been typed, or all of it if there is no speed. The whole text is laid out first, so that no
    /// word jumps to the next line as it grows.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, text: &str, ink: Color, letters_per_second: Option<f32>) {
        describe_for_screen_reader(ui, rect, Role::Label, text);
        let length = text.chars().count() as f32;
        let started = *self.started.get_or_insert(now(ui));
        let speed = letters_per_second.filter(|_| !self.is_complete);
        let fraction = speed.map_or(1.0, |speed| progress(ui, started, length.max(1.0) / speed));
        self.is_complete = fraction >= 1.0;
        let galley = Font::Regular.partly_shown(ui, text, rect.width(), (fraction * length) as usize);
        Canvas::new(ui).text(rect.min, &galley, ink);
    }
}
