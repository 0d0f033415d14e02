//! Shows the scrolling rows of a list box or an open drop-down. The check list shares their measurements.

use std::ops::Range;

use egui::{Event, Id, Rangef, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use crate::{Canvas, Font, control, fonts::LINE_HEIGHT, scroll_position::ScrollPosition};

/// Every row of a list is this tall.
pub const ROW_HEIGHT: f32 = LINE_HEIGHT + 2.0;
/// A row's text keeps this far from its sides.
pub const TEXT_INSET: f32 = 3.0;

/// Shows one line of text for each item, and scrolls them within `rect`.
pub struct ListRows<'a, S> {
    /// This is the id of the list that the rows belong to.
    pub id: Id,
    pub rect: Rect,
    pub items: &'a [S],
    pub selected: Option<usize>,
    /// If this is set, the list scrolls to the selected row.
    pub reveal: bool,
    pub focused: bool,
}

impl<S: AsRef<str>> ListRows<'_, S> {
    /// Adds only the rows that are in view, and returns their indices and responses.
    pub fn show(&self, ui: &mut Ui) -> Vec<(usize, Response)> {
        let mut scroll = load_scroll(ui, self.id, self.rect, self.items.len(), self.selected.filter(|_| self.reveal));
        let column = scroll.content_ui(ui);
        let view = scroll.view();
        let origin = column.max_rect().min;
        let rows = visible_rows(view, origin.y, self.items.len())
            .map(|index| {
                let corner = origin + vec2(0.0, index as f32 * ROW_HEIGHT);
                (index, self.show_row(&column, index, Rect::from_min_size(corner, vec2(view.width(), ROW_HEIGHT))))
            })
            .collect();
        if self.focused && self.selected.is_none() {
            let canvas = Canvas::new(&column);
            canvas.focus_line(view.with_max_y(view.top() + ROW_HEIGHT), canvas.colors.field_text);
        }
        scroll.finish(ui);
        rows
    }

    fn show_row(&self, ui: &Ui, index: usize, rect: Rect) -> Response {
        let text = self.items[index].as_ref();
        let selected = self.selected == Some(index);
        let response = ui.interact(rect, self.id.with(index), Sense::CLICK);

        response.widget_info(|| WidgetInfo::labeled(Role::ListBoxOption, ui.is_enabled(), text));
        let described = ui.accesskit_node_builder(response.id, |node| {
            node.set_selected(selected);
            node.set_position_in_set(index);
        });
        if selected && described.is_some() {
            ui.accesskit_node_builder(self.id, |node| node.set_active_descendant(response.id.accesskit_id()));
        }

        paint_row(ui, rect, text, selected, selected && self.focused);
        response
    }
}

/// Loads the scroll position of a list of `count` rows, and scrolls `row_to_reveal` into view.
pub fn load_scroll(ui: &Ui, id: Id, rect: Rect, count: usize, row_to_reveal: Option<usize>) -> ScrollPosition {
    let mut scroll = ScrollPosition::load(ui, id, rect).with_content_height(count as f32 * ROW_HEIGHT);
    if let Some(top) = row_to_reveal.map(|index| index as f32 * ROW_HEIGHT) {
        scroll.reveal(Rangef::new(top, top + ROW_HEIGHT));
    }
    scroll
}

/// Returns the indices of the rows that are at least partly inside `view`.
pub fn visible_rows(view: Rect, first_row_top: f32, count: usize) -> Range<usize> {
    let first = ((view.top() - first_row_top) / ROW_HEIGHT) as usize;
    let end = (((view.bottom() - first_row_top) / ROW_HEIGHT).ceil() as usize).min(count);
    first..end
}

/// Returns how many rows Page Up and Page Down move by. One row of the old page stays in view.
pub fn rows_per_page(view: Rect) -> usize {
    ((view.height() / ROW_HEIGHT) as usize).saturating_sub(1).max(1)
}

/// Paints one row's text, with the highlight if it is selected and the dotted outline if it is focused.
pub fn paint_row(ui: &Ui, rect: Rect, text: &str, selected: bool, focused: bool) {
    let canvas = Canvas::new(ui);
    let colors = &canvas.colors;
    let ink = match (selected, ui.is_enabled()) {
        (true, _) => colors.selection_text,
        (false, true) => colors.field_text,
        (false, false) => canvas.disabled_ink(),
    };
    if selected {
        canvas.fill(rect, colors.selection);
    }
    let galley = Font::Regular.line(ui, text, rect.width() - 2.0 * TEXT_INSET);
    canvas.text(rect.min + vec2(TEXT_INSET, 1.0), &galley, ink);
    if focused {
        canvas.focus_line(rect, ink);
    }
}

/// Returns the item that the keys of this pass lead to. A letter leads to the next item that starts with it.
pub fn index_after_keys(ui: &Ui, items: &[impl AsRef<str>], from: Option<usize>, page: usize) -> Option<usize> {
    control::index_after_keys(ui, from, items.len(), page).or_else(|| {
        let typed = ui.input(|input| {
            input.events.iter().find_map(|event| match event {
                Event::Text(text) if !text.trim().is_empty() => Some(text.to_lowercase()),
                _ => None,
            })
        })?;
        let start = from.map_or(0, |index| index + 1);
        (start..start + items.len())
            .map(|index| index % items.len())
            .find(|&index| items[index].as_ref().to_lowercase().starts_with(&typed))
    })
}
