//! Shows a list with a checkbox on each row and columns of details. Its rows can be dragged into another order.

mod row;

use egui::{Key, Modifiers, Rangef, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};

pub use self::row::{CheckListCell, CheckRow};
use self::row::{RowHighlight, TEXT_LEFT};
use crate::{
    Bevel, Canvas, Font, control,
    list_rows::{self, ROW_HEIGHT, TEXT_INSET},
    pixels::centered_corner,
    scroll_position::ScrollPosition,
};

const HEADER_HEIGHT: f32 = 18.0;
/// The list scrolls this many pixels a second for each pixel by which a dragged row is past its edge.
const DRAG_SCROLL_SPEED: f32 = 20.0;

/// Describes one column of details, to the right of the rows' text.
pub struct CheckListColumn {
    pub heading: String,
    pub width: f32,
}

/// Tells what the user has asked to do with a row, which is given by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowAction {
    Toggle(usize),
    Open(usize),
    Remove(usize),
    /// The row goes before the row `before`, which is the number of rows to move it to the end.
    Move {
        from: usize,
        before: usize,
    },
}

/// A check list shows rows that each have a checkbox. It takes the available room, and is one Tab stop.
pub struct CheckList<'a> {
    pub name: &'a str,
    /// This stands over the rows' text, which gets the width that `columns` leave.
    pub heading: &'a str,
    pub columns: &'a [CheckListColumn],
    pub count: usize,
    /// This text is shown when there are no rows.
    pub placeholder: &'a str,
    pub selected: &'a mut Option<usize>,
    /// If this is set, the list scrolls to the selected row.
    pub reveal: bool,
    pub take_focus: bool,
}

/// Reports what the user did to a check list in this pass.
pub struct CheckListResponse {
    pub actions: Vec<RowAction>,
    /// This is the y of the selected row, which may be out of view. With no selection it is that of the first row in
    /// view.
    pub selected_top: f32,
}

impl CheckList<'_> {
    /// Shows the list, and calls `row_at` only for the rows in view.
    pub fn show(mut self, ui: &mut Ui, mut row_at: impl FnMut(usize) -> CheckRow) -> CheckListResponse {
        let list = control::allocate(ui, ui.available_size().floor(), Sense::focusable_noninteractive());
        let inner = list.rect.shrink(Bevel::WIDTH);
        let body = inner.with_min_y(inner.top() + HEADER_HEIGHT);
        if self.take_focus {
            list.request_focus();
        }
        control::manage_focus(&list);
        list.widget_info(|| WidgetInfo::labeled(Role::ListBox, ui.is_enabled(), self.name));
        let canvas = Canvas::new(ui);
        canvas.panel(list.rect, Bevel::Sunken, canvas.colors.field);

        let mut actions = if list.has_focus() { self.handle_keys(ui, body) } else { Vec::new() };
        let mut scroll = list_rows::load_scroll(ui, list.id, body, self.count, self.selected.filter(|_| self.reveal));
        let column = scroll.content_ui(ui);
        let view = scroll.view();
        let first_row_top = column.max_rect().top();
        self.paint_header(ui, inner.with_max_y(body.top()), view.right());

        // One control for all rows, so that a drag outlives its row's scrolling out of view.
        let pointer = column.interact(view, list.id.with("rows"), Sense::CLICK | Sense::DRAG);
        actions.extend(self.handle_clicks(&list, &pointer, first_row_top));

        let top_of = |index: usize| first_row_top + index as f32 * ROW_HEIGHT;
        let visible = list_rows::visible_rows(view, first_row_top, self.count);
        for index in visible.clone() {
            let rect = Rect::from_min_size(pos2(view.left(), top_of(index)), vec2(view.width(), ROW_HEIGHT));
            let highlight = RowHighlight::of(*self.selected == Some(index), list.has_focus());
            let mut row = row_at(index);
            // The caller learns of a tick by key only after this pass has been painted.
            row.is_checked ^= actions.iter().filter(|&&action| action == RowAction::Toggle(index)).count() % 2 == 1;
            let checkbox = row.show(&column, list.id, rect, self.columns, highlight);
            if checkbox.clicked() {
                *self.selected = Some(index);
                list.request_focus();
                actions.push(RowAction::Toggle(index));
            }
        }
        if self.count == 0 {
            let galley = Font::Regular.wrapped(ui, self.placeholder, view.width() - 2.0 * TEXT_LEFT);
            canvas.text(centered_corner(galley.size(), view), &galley, canvas.colors.field_text);
            ui.accesskit_node_builder(list.id, |node| node.set_description(self.placeholder));
            if list.has_focus() {
                canvas.focus_line(view.with_max_y(view.top() + ROW_HEIGHT), canvas.colors.field_text);
            }
        }
        actions.extend(self.handle_drag(&column, &pointer, &mut scroll, first_row_top));
        scroll.finish(ui);
        CheckListResponse { actions, selected_top: top_of(self.selected.unwrap_or(visible.start)) }
    }

    /// Moves the selection for this pass's keys, and returns what they ask of the selected row.
    fn handle_keys(&mut self, ui: &Ui, body: Rect) -> Vec<RowAction> {
        let Some(last) = self.count.checked_sub(1) else { return Vec::new() };
        let at = *self.selected.get_or_insert(0);
        let alt = |key| ui.input_mut(|input| input.consume_key(Modifiers::ALT, key));
        let pressed = |key| control::take_key(ui, key) > 0;
        let mut actions = vec![RowAction::Toggle(at); control::take_key(ui, Key::Space)];
        let asked = [
            (alt(Key::ArrowUp) && at > 0, RowAction::Move { from: at, before: at.saturating_sub(1) }),
            (alt(Key::ArrowDown) && at < last, RowAction::Move { from: at, before: at + 2 }),
            (pressed(Key::Enter) || pressed(Key::F2), RowAction::Open(at)),
            (pressed(Key::Delete), RowAction::Remove(at)),
        ];
        actions.extend(asked.into_iter().filter_map(|(is_asked, action)| is_asked.then_some(action)));

        let page = list_rows::rows_per_page(body);
        let target = control::index_after_keys(ui, Some(at), self.count, page);
        *self.selected = target.or(Some(at));
        self.reveal |= target.is_some() || !actions.is_empty();
        actions
    }

    /// Selects the row that is pressed, and asks to open one that is double-clicked.
    fn handle_clicks(&mut self, list: &Response, pointer: &Response, first_row_top: f32) -> Option<RowAction> {
        let at = pointer.ctx.input(|input| input.pointer.press_origin()).or(pointer.interact_pointer_pos())?;
        let index = Some(((at.y - first_row_top) / ROW_HEIGHT) as usize).filter(|&index| index < self.count);
        if control::just_pressed(pointer) {
            list.request_focus();
            *self.selected = index.or(*self.selected);
            pointer.ctx.data_mut(|data| data.insert_temp(pointer.id, PressedOnRow(index.is_some())));
        }
        index.filter(|_| pointer.double_clicked()).map(RowAction::Open)
    }

    /// Marks where the selected row would land while it is dragged, and returns the move once it is dropped.
    fn handle_drag(
        &self,
        ui: &Ui,
        pointer: &Response,
        scroll: &mut ScrollPosition,
        first_row_top: f32,
    ) -> Option<RowAction> {
        let pressed_on_row = ui.data(|data| data.get_temp(pointer.id)) == Some(PressedOnRow(true));
        let from = self.selected.filter(|_| pressed_on_row && (pointer.dragged() || pointer.drag_stopped()))?;
        let y = pointer.interact_pointer_pos()?.y;
        let view = scroll.view();
        let within = view.y_range().clamp(y);
        let before = (((within - first_row_top) / ROW_HEIGHT).round() as usize).min(self.count);
        let moves = before != from && before != from + 1;
        if pointer.drag_stopped() {
            return moves.then_some(RowAction::Move { from, before });
        }
        if y != within {
            let step = (y - within) * DRAG_SCROLL_SPEED * ui.input(|input| input.stable_dt).min(0.1);
            scroll.reveal(Rangef::point(within - first_row_top + step));
            ui.request_repaint();
        }
        if moves {
            let line = view.y_range().shrink(1.0).clamp(first_row_top + before as f32 * ROW_HEIGHT);
            let canvas = Canvas::new(ui);
            canvas.fill(Rect::from_x_y_ranges(view.x_range(), line - 1.0..=line + 1.0), canvas.colors.field_text);
        }
        None
    }

    /// Paints the column headings. The last one also covers the scrollbar.
    fn paint_header(&self, ui: &Ui, rect: Rect, rows_right: f32) {
        let canvas = Canvas::new(ui);
        let paint = |place: Rect, heading: &str, inset: f32| {
            canvas.panel(place, Bevel::Raised, canvas.colors.face);
            let galley = Font::Regular.line(ui, heading, place.width() - inset - Bevel::WIDTH);
            canvas.text(place.min + vec2(inset, 1.0), &galley, canvas.colors.text);
        };
        let mut left = rows_right;
        let mut right = rect.right();
        for column in self.columns.iter().rev() {
            left -= column.width;
            paint(Rect::from_x_y_ranges(left..=right, rect.y_range()), &column.heading, TEXT_INSET + 2.0);
            right = left;
        }
        paint(rect.with_max_x(right), self.heading, TEXT_LEFT);
    }
}

/// Records whether the last press was on a row, and not on the space below the rows.
#[derive(Clone, Copy, PartialEq)]
struct PressedOnRow(bool);
