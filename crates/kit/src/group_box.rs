use egui::{Frame, InnerResponse, Margin, Rect, Ui, vec2};

use crate::{Bevel, Canvas, Font, fonts::LINE_HEIGHT, panel, pixels::snap_to_pixels};

const MARGIN: Margin = Margin { left: 10, right: 10, top: 20, bottom: 10 };

/// A group box draws a titled groove around a column of controls.
#[must_use]
pub struct GroupBox {
    title: String,
}

impl GroupBox {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into() }
    }

    pub fn show<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
        let shown = panel::framed_column(ui, Frame::NONE.inner_margin(MARGIN), Some(self.title.clone()), contents);

        let canvas = Canvas::new(ui);
        let rect = snap_to_pixels(shown.response.rect);
        canvas.bevel(rect.with_min_y(rect.top() + LINE_HEIGHT / 2.0 - 1.0), Bevel::Groove);
        let galley = Font::Regular.line(ui, &self.title, rect.width() - MARGIN.sum().x);
        let title = Rect::from_min_size(rect.min + vec2(MARGIN.leftf(), 0.0), galley.size());
        canvas.fill(title.expand2(vec2(2.0, 0.0)), canvas.colors.face);
        canvas.caption(title.min, &galley, ui.is_enabled());
        shown
    }
}
