use egui::{Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};

use crate::{Bevel, Canvas, control};

/// A tile is a button whose face the caller paints, such as one with an icon.
#[must_use]
pub struct PaintedButton<'a> {
    name: &'a str,
    size: Vec2,
    is_down: Option<bool>,
    enabled: bool,
}

impl<'a> PaintedButton<'a> {
    /// Makes a tile that screen readers call `name`.
    pub fn new(name: &'a str, size: Vec2) -> Self {
        Self { name, size, is_down: None, enabled: true }
    }

    /// Makes the tile a toggle, which stays pressed while `is_down` is true.
    pub fn down(self, is_down: bool) -> Self {
        Self { is_down: Some(is_down), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Shows the tile, and calls `face` to paint the rectangle inside its bevel.
    pub fn show(self, ui: &mut Ui, face: impl FnOnce(&Ui, Rect)) -> Response {
        ui.add_enabled(self.enabled, |ui: &mut Ui| {
            let response = control::allocate(ui, self.size, Sense::click());
            control::manage_focus(&response);
            response.widget_info(|| match self.is_down {
                Some(is_down) => WidgetInfo::selected(Role::Button, ui.is_enabled(), is_down, self.name),
                None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.name),
            });

            let canvas = Canvas::new(ui);
            let rect = response.rect;
            let is_down = self.is_down == Some(true);
            let (bevel, press_offset) =
                if is_down || control::is_held_down(&response) { (Bevel::Pressed, 1.0) } else { (Bevel::Raised, 0.0) };
            canvas.panel(rect, bevel, if is_down { canvas.colors.field } else { canvas.colors.face });
            face(ui, rect.shrink(Bevel::WIDTH).translate(Vec2::splat(press_offset)));
            if response.has_focus() {
                canvas.focus_line(rect.shrink(Bevel::WIDTH), canvas.colors.text);
            }
            response
        })
    }
}
