use egui::{Id, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::CheckListColumn;
use crate::{Canvas, Font, WithTooltip, checkbox, list_rows::TEXT_INSET};

/// A row's mark starts this far from its left edge.
const MARK_LEFT: f32 = 20.0;
/// A row's text starts this far from its left edge, after the checkbox and the mark.
pub const TEXT_LEFT: f32 = 39.0;
/// A longer tooltip would not fit a small window.
const MAX_TOOLTIP_CHARACTERS: usize = 600;

/// Holds the text of one column in one row. A warning is painted in bold, in the warning colour.
#[derive(Default)]
pub struct CheckListCell {
    pub text: String,
    pub is_warning: bool,
}

/// Holds everything that one row of a check list shows.
pub struct CheckRow {
    /// The key identifies the row, and stays the same when the row moves.
    pub key: u32,
    /// Screen readers also speak this as the name of the row's checkbox.
    pub text: String,
    /// A checked row's text is struck through.
    pub is_checked: bool,
    /// The mark stands before the text, and has room for three narrow characters.
    pub mark: CheckListCell,
    /// There is one cell for each column. The text runs on through the empty ones at the start.
    pub cells: Vec<CheckListCell>,
    /// This puts the mark and the cells into words, for screen readers and for a tooltip where a cell is cut short.
    pub description: String,
}

/// Tells how a row is highlighted.
#[derive(Clone, Copy, PartialEq)]
pub enum RowHighlight {
    Plain,
    /// The row is selected, but its list does not have the focus.
    Selected,
    /// The row is selected, and its list has the focus.
    Focused,
}

impl RowHighlight {
    pub fn of(is_selected: bool, list_has_focus: bool) -> Self {
        match (is_selected, list_has_focus) {
            (false, _) => Self::Plain,
            (true, false) => Self::Selected,
            (true, true) => Self::Focused,
        }
    }
}

impl CheckRow {
    /// Shows the row, and returns the response of its checkbox.
    pub(super) fn show(
        &self,
        ui: &Ui,
        list: Id,
        rect: Rect,
        columns: &[CheckListColumn],
        highlight: RowHighlight,
    ) -> Response {
        let id = list.with(self.key);
        let square = Rect::from_min_size(rect.min + vec2(TEXT_INSET, 2.0), Vec2::splat(checkbox::SQUARE_SIZE));
        let response = ui.interact(square, id, Sense::CLICK);
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), self.is_checked, &self.text));
        let described = ui.accesskit_node_builder(id, |node| node.set_description(self.description.as_str()));
        if highlight != RowHighlight::Plain && described.is_some() {
            ui.accesskit_node_builder(list, |node| node.set_active_descendant(id.accesskit_id()));
        }
        checkbox::paint_box(&Canvas::new(ui), square, self.is_checked, &response);

        let text_area = rect.with_min_x(rect.left() + MARK_LEFT - 2.0);
        let tooltip = self.paint_text(ui, rect, text_area, columns, highlight);
        ui.interact(text_area, id.with("words"), Sense::hover()).tooltip(&tooltip);
        response
    }

    /// Paints the mark, the text and the cells. Returns the text of a tooltip with whatever did not fit.
    fn paint_text(
        &self,
        ui: &Ui,
        row: Rect,
        text_area: Rect,
        columns: &[CheckListColumn],
        highlight: RowHighlight,
    ) -> String {
        let canvas = Canvas::new(ui);
        let colors = &canvas.colors;
        let (ink, warning) = match highlight {
            RowHighlight::Plain => (colors.field_text, colors.second_accent),
            RowHighlight::Selected => {
                canvas.fill(text_area, colors.face);
                canvas.ring(text_area, colors.shadow, colors.shadow);
                (colors.text, colors.second_accent)
            }
            RowHighlight::Focused => {
                canvas.fill(text_area, colors.selection);
                canvas.focus_line(text_area, colors.selection_text);
                (colors.selection_text, colors.selection_text)
            }
        };
        let at = |left: f32| pos2(left, row.top() + 1.0);
        let ink_of = |cell: &CheckListCell| if cell.is_warning { warning } else { ink };
        let mark = Font::Bold.line(ui, &self.mark.text, f32::INFINITY);
        canvas.text(at(row.left() + MARK_LEFT), &mark, ink_of(&self.mark));

        let mut left = row.right();
        let mut text_right = row.right();
        let mut is_cut = false;
        for (cell, column) in self.cells.iter().zip(columns).rev() {
            left -= column.width;
            if !cell.text.is_empty() {
                // Bold, because a selected row has no warning colour.
                let font = if cell.is_warning { Font::Bold } else { Font::Regular };
                let galley = font.line(ui, &cell.text, column.width - 2.0 * TEXT_INSET);
                canvas.text(at(left + TEXT_INSET + 2.0), &galley, ink_of(cell));
                text_right = left;
                is_cut |= galley.elided;
            }
        }

        let corner = at(row.left() + TEXT_LEFT);
        let galley = Font::Regular.line(ui, &self.text, text_right - corner.x - TEXT_INSET);
        canvas.text(corner, &galley, ink);
        if self.is_checked {
            canvas.fill(Rect::from_min_size(corner + vec2(0.0, 9.0), vec2(galley.size().x, 1.0)), ink);
        }
        let text = galley.elided.then(|| match self.text.char_indices().nth(MAX_TOOLTIP_CHARACTERS) {
            Some((end, _)) => format!("{}…", &self.text[..end]),
            None => self.text.clone(),
        });
        text.into_iter().chain(is_cut.then(|| self.description.clone())).collect::<Vec<_>>().join("\n")
    }
}
