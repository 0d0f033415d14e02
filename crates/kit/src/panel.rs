use egui::{Align, Frame, InnerResponse, Layout, Margin, Role, Ui, UiBuilder};

use crate::{Bevel, Canvas, color32, colors};

/// A panel draws a bevel around a column of controls. It is as wide as the room, and as tall as they are.
#[must_use]
pub struct Panel {
    bevel: Bevel,
    padding: i8,
    name: Option<String>,
}

impl Panel {
    pub fn sunken() -> Self {
        Self { bevel: Bevel::Sunken, padding: 6, name: None }
    }

    /// Makes a raised panel, with the same edge as a window.
    pub fn card() -> Self {
        Self { bevel: Bevel::Window, ..Self::sunken() }
    }

    /// Sets the space between the bevel and the contents.
    pub fn padding(self, padding: i8) -> Self {
        Self { padding, ..self }
    }

    /// Makes the contents a group that screen readers announce.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn show<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
        let margin = Margin::same(self.padding.saturating_add(Bevel::WIDTH as i8));
        let shown =
            framed_column(ui, Frame::NONE.fill(color32(colors(ui).face)).inner_margin(margin), self.name, contents);
        Canvas::new(ui).bevel(shown.response.rect, self.bevel);
        shown
    }
}

/// Lays `contents` out from top to bottom inside `frame`, across the available width. With a `name` they are a group
/// that screen readers announce.
pub(super) fn framed_column<R>(
    ui: &mut Ui,
    frame: Frame,
    name: Option<String>,
    contents: impl FnOnce(&mut Ui) -> R,
) -> InnerResponse<R> {
    let mut builder = UiBuilder::new().layout(Layout::top_down(Align::Min));
    if let Some(name) = name {
        builder = builder.accessibility_role(Role::Group).accessibility_label(name);
    }
    ui.scope_builder(builder, |ui| {
        let framed = frame.show(ui, |ui| {
            ui.set_width(ui.available_width().floor());
            contents(ui)
        });
        framed.inner
    })
}
