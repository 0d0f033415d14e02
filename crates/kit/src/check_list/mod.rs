//! A list with a checkbox on each row and columns of details, whose rows can be put in order.

mod row;

use egui::{Key, Modifiers, Rangef, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};

pub use self::row::{Cell, CheckRow};
use self::row::{Look, TEXT_LEFT};
use crate::{
    Bevel, Canvas, Font,
    pixels::centered,
    control,
    list_rows::{self, ROW_HEIGHT, TEXT_INSET},
    scroll_position::Scroll,
};

const HEADER_HEIGHT: f32 = 18.0;
/// Each second, for each pixel by which a dragged row is past the edge.
const DRAG_SCROLL_SPEED: f32 = 20.0;

pub struct Column {
    pub heading: String,
    pub width: f32,
}

/// What the user asks of a row, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowAction {
    Toggle(usize),
    Open(usize),
    Remove(usize),
    /// `before` may be the number of rows.
    Move {
        from: usize,
        before: usize,
    },
}

/// It takes the available room, and is one Tab stop.
pub struct CheckList<'a> {
    pub name: &'a str,
    /// Over the rows' text, which gets the width that `columns` leave.
    pub heading: &'a str,
    pub columns: &'a [Column],
    pub count: usize,
    /// Shown when there are no rows.
    pub placeholder: &'a str,
    pub selected: &'a mut Option<usize>,
    /// Scroll to the selected row.
    pub reveal: bool,
    pub take_focus: bool,
}

pub struct ShownList {
    pub actions: Vec<RowAction>,
    /// Where the selected row is, which may be out of view.
    pub selected_top: f32,
}

impl CheckList<'_> {
    /// Asks `row_at` only for the rows in view.
    pub fn show(mut self, ui: &mut Ui, mut row_at: impl FnMut(usize) -> CheckRow) -> ShownList {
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

        let mut actions = if list.has_focus() { self.follow_keys(ui, body) } else { Vec::new() };
        let mut scroll = list_rows::load_scroll(ui, list.id, body, self.count, self.selected.filter(|_| self.reveal));
        let column = scroll.column(ui);
        let view = scroll.view();
        let origin = column.max_rect().top();
        self.paint_header(ui, inner.with_max_y(body.top()), view.right());

        // One control for all rows, so that a drag outlives its row's scrolling out of view.
        let pointer = column.interact(view, list.id.with("rows"), Sense::CLICK | Sense::DRAG);
        actions.extend(self.follow_clicks(&list, &pointer, origin));

        let top_of = |index: usize| origin + index as f32 * ROW_HEIGHT;
        let visible = list_rows::visible_rows(view, origin, self.count);
        for index in visible.clone() {
            let rect = Rect::from_min_size(pos2(view.left(), top_of(index)), vec2(view.width(), ROW_HEIGHT));
            let look = Look::of(*self.selected == Some(index), list.has_focus());
            let mut row = row_at(index);
            // The caller learns of a tick by key only after this pass has been painted.
            row.is_checked ^= actions.iter().filter(|&&action| action == RowAction::Toggle(index)).count() % 2 == 1;
            let checkbox = row.show(&column, list.id, rect, self.columns, look);
            if checkbox.clicked() {
                *self.selected = Some(index);
                list.request_focus();
                actions.push(RowAction::Toggle(index));
            }
        }
        if self.count == 0 {
            let galley = Font::Regular.wrapped(ui, self.placeholder, view.width() - 2.0 * TEXT_LEFT);
            canvas.text(centered(galley.size(), view), &galley, canvas.colors.field_text);
            ui.accesskit_node_builder(list.id, |node| node.set_description(self.placeholder));
            if list.has_focus() {
                canvas.focus_line(view.with_max_y(view.top() + ROW_HEIGHT), canvas.colors.field_text);
            }
        }
        actions.extend(self.follow_drag(&column, &pointer, &mut scroll, origin));
        scroll.finish(ui);
        ShownList { actions, selected_top: top_of(self.selected.unwrap_or(visible.start)) }
    }

    fn follow_keys(&mut self, ui: &Ui, body: Rect) -> Vec<RowAction> {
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
        let target = control::navigate(ui, Some(at), self.count, page);
        *self.selected = target.or(Some(at));
        self.reveal |= target.is_some() || !actions.is_empty();
        actions
    }

    fn follow_clicks(&mut self, list: &Response, pointer: &Response, origin: f32) -> Option<RowAction> {
        let at = pointer.ctx.input(|input| input.pointer.press_origin()).or(pointer.interact_pointer_pos())?;
        let index = Some(((at.y - origin) / ROW_HEIGHT) as usize).filter(|&index| index < self.count);
        if control::just_pressed(pointer) {
            list.request_focus();
            *self.selected = index.or(*self.selected);
            pointer.ctx.data_mut(|data| data.insert_temp(pointer.id, Grabbed(index.is_some())));
        }
        index.filter(|_| pointer.double_clicked()).map(RowAction::Open)
    }

    /// The selected row is the one that is dragged.
    fn follow_drag(&self, ui: &Ui, pointer: &Response, scroll: &mut Scroll, origin: f32) -> Option<RowAction> {
        let is_grabbed = ui.data(|data| data.get_temp(pointer.id)) == Some(Grabbed(true));
        let from = self.selected.filter(|_| is_grabbed && (pointer.dragged() || pointer.drag_stopped()))?;
        let y = pointer.interact_pointer_pos()?.y;
        let view = scroll.view();
        let within = view.y_range().clamp(y);
        let before = (((within - origin) / ROW_HEIGHT).round() as usize).min(self.count);
        let moves = before != from && before != from + 1;
        if pointer.drag_stopped() {
            return moves.then_some(RowAction::Move { from, before });
        }
        if y != within {
            let step = (y - within) * DRAG_SCROLL_SPEED * ui.input(|input| input.stable_dt).min(0.1);
            scroll.reveal(Rangef::point(within - origin + step));
            ui.request_repaint();
        }
        if moves {
            let line = view.y_range().shrink(1.0).clamp(origin + before as f32 * ROW_HEIGHT);
            let canvas = Canvas::new(ui);
            canvas.fill(Rect::from_x_y_ranges(view.x_range(), line - 1.0..=line + 1.0), canvas.colors.field_text);
        }
        None
    }

    /// The last heading also covers the scrollbar.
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

/// Whether the last press was on a row, and not on the space below them.
#[derive(Clone, Copy, PartialEq)]
struct Grabbed(bool);
