use egui::{Response, Sense, Ui, Widget, vec2};

use crate::{Canvas, control};

/// A separator is an etched line across the available width.
pub struct Separator;

impl Widget for Separator {
    fn ui(self, ui: &mut Ui) -> Response {
        let response = control::allocate(ui, vec2(ui.available_width().floor(), 2.0), Sense::hover());
        Canvas::new(ui).groove_line(response.rect);
        response
    }
}
