use egui::{Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};

use crate::{Bevel, Canvas, control};

/// A button whose face its owner paints.
#[must_use]
pub struct Tile<'a> {
    name: &'a str,
    size: Vec2,
    is_down: Option<bool>,
    enabled: bool,
}

impl<'a> Tile<'a> {
    /// Screen readers say `name`.
    pub fn new(name: &'a str, size: Vec2) -> Self {
        Self { name, size, is_down: None, enabled: true }
    }

    /// Stays pressed while it is chosen or switched on.
    pub fn down(self, is_down: bool) -> Self {
        Self { is_down: Some(is_down), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// `face` paints inside the bevel.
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
            let (bevel, push) =
                if is_down || control::held(&response) { (Bevel::Pressed, 1.0) } else { (Bevel::Raised, 0.0) };
            canvas.panel(rect, bevel, if is_down { canvas.colors.field } else { canvas.colors.face });
            face(ui, rect.shrink(Bevel::WIDTH).translate(Vec2::splat(push)));
            if response.has_focus() {
                canvas.focus_line(rect.shrink(Bevel::WIDTH), canvas.colors.text);
            }
            response
        })
    }
}
