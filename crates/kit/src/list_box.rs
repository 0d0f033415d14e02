use egui::{Response, Role, Sense, Ui, Widget, WidgetInfo, vec2};

use crate::{
    Bevel, Canvas, control,
    list_rows::{self, ListRows, ROW_HEIGHT},
};

/// A list box shows items of which at most one is selected. Its response is double-clicked when a row is.
#[must_use]
pub struct ListBox<'a, S> {
    name: String,
    selected: &'a mut Option<usize>,
    items: &'a [S],
    width: Option<f32>,
    rows: Option<usize>,
}

impl<'a, S: AsRef<str>> ListBox<'a, S> {
    pub fn new(name: impl Into<String>, selected: &'a mut Option<usize>, items: &'a [S]) -> Self {
        Self { name: name.into(), selected, items, width: None, rows: None }
    }

    /// Sets the width. Without it the list takes the available width.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Sets the height as a number of rows. Without it the list takes the available height.
    pub fn rows(self, rows: usize) -> Self {
        Self { rows: Some(rows), ..self }
    }
}

impl<S: AsRef<str>> Widget for ListBox<'_, S> {
    fn ui(self, ui: &mut Ui) -> Response {
        let height = self.rows.map_or(ui.available_height(), |rows| rows as f32 * ROW_HEIGHT + 2.0 * Bevel::WIDTH);
        let size = vec2(self.width.unwrap_or_else(|| ui.available_width()), height);
        let mut response = control::allocate(ui, size.floor(), Sense::click());
        let id = response.id;
        let inner = response.rect.shrink(Bevel::WIDTH);
        let before = *self.selected;

        control::manage_focus(&response);
        control::leave_enter_to_default_button(&response);
        let mut selected = before.filter(|&index| index < self.items.len());
        let page = list_rows::rows_per_page(inner);
        let by_key =
            response.has_focus().then(|| list_rows::index_after_keys(ui, self.items, selected, page)).flatten();
        selected = by_key.or(selected);
        // The caller may have moved the selection too.
        let last_shown = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), selected));

        response.widget_info(|| WidgetInfo::labeled(Role::ListBox, ui.is_enabled(), &self.name));
        ui.accesskit_node_builder(id, |node| node.set_size_of_set(self.items.len()));

        let canvas = Canvas::new(ui);
        canvas.panel(
            response.rect,
            Bevel::Sunken,
            if ui.is_enabled() { canvas.colors.field } else { canvas.colors.face },
        );
        let reveal = by_key.is_some() || last_shown != selected;
        let rows = ListRows { id, rect: inner, items: self.items, selected, reveal, focused: response.has_focus() };
        for (index, row) in rows.show(ui) {
            if control::just_pressed(&row) || row.clicked() {
                selected = Some(index);
                response.request_focus();
                response |= row;
            }
        }
        if selected != before {
            *self.selected = selected;
            response.mark_changed();
            ui.request_repaint();
        }
        response
    }
}
