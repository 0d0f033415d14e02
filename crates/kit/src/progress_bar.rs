use egui::{Rect, Response, Role, Sense, Ui, Widget, WidgetInfo, vec2};

use crate::{Bevel, Canvas, control};

const HEIGHT: f32 = 18.0;
const GAP: f32 = 2.0;

/// A progress bar fills with blocks from the left, and changes colour when it is full.
#[must_use]
pub struct ProgressBar {
    name: String,
    fraction: f32,
    width: Option<f32>,
}

impl ProgressBar {
    /// Makes a bar that is filled to `fraction`, which runs from 0 to 1.
    pub fn new(name: impl Into<String>, fraction: f32) -> Self {
        Self { name: name.into(), fraction: if fraction > 0.0 { fraction.min(1.0) } else { 0.0 }, width: None }
    }

    /// Sets the width. Without it the bar takes the available width.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }
}

impl Widget for ProgressBar {
    fn ui(self, ui: &mut Ui) -> Response {
        let width = self.width.unwrap_or_else(|| ui.available_width().floor());
        let response = control::allocate(ui, vec2(width, HEIGHT), Sense::hover());

        response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, ui.is_enabled(), &self.name));
        ui.accesskit_node_builder(response.id, |node| {
            node.set_numeric_value((f64::from(self.fraction) * 100.0).round());
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(100.0);
        });

        let canvas = Canvas::new(ui);
        canvas.panel(response.rect, Bevel::Sunken, canvas.colors.face);
        let inner = response.rect.shrink(Bevel::WIDTH + 1.0);
        let block = vec2((inner.height() * 2.0 / 3.0).round(), inner.height());
        let max_blocks = (inner.width() / (block.x + GAP)).ceil();
        // Any progress shows a block, and only the finish shows the last.
        let (count, color) = if self.fraction < 1.0 {
            ((max_blocks * self.fraction).ceil().min(max_blocks - 1.0), canvas.colors.accent)
        } else {
            (max_blocks, canvas.colors.second_accent)
        };
        for index in 0..count as usize {
            let corner = inner.min + vec2(index as f32 * (block.x + GAP), 0.0);
            canvas.fill(Rect::from_min_size(corner, block).intersect(inner), color);
        }
        response
    }
}
