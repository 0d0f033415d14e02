use egui::{
    Area, Key, Modifiers, Order, Rect, Response, Role, Sense, Ui, Widget, WidgetInfo,
    accesskit::{Action, HasPopup},
    pos2, vec2,
};

use crate::{
    Bevel, Canvas, Font, control, glyphs,
    list_rows::{self, ListRows, ROW_HEIGHT, TEXT_INSET},
    metrics::{CONTROL_HEIGHT, MIN_BUTTON_SIZE},
    scrollbar::{self, SCROLLBAR_WIDTH},
};

/// An open list scrolls if it has more items than this.
const MAX_ROWS: usize = 8;

/// A drop-down shows the chosen one of several items, and opens a list of them all.
#[must_use]
pub struct DropDown<'a, S> {
    name: String,
    chosen: &'a mut usize,
    items: &'a [S],
    width: Option<f32>,
}

/// Holds the state of a drop-down's list, and exists only while the list is open.
#[derive(Clone, Copy)]
struct OpenList {
    highlighted: usize,
    /// The highlighted row has yet to be scrolled to.
    reveal: bool,
}

impl<'a, S: AsRef<str>> DropDown<'a, S> {
    pub fn new(name: impl Into<String>, chosen: &'a mut usize, items: &'a [S]) -> Self {
        Self { name: name.into(), chosen, items, width: None }
    }

    /// Sets the width. Without it the box fits its widest item, if there is room.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    fn fitting_width(&self, ui: &Ui) -> f32 {
        let widest = self.items.iter().map(|item| Font::Regular.width(ui, item.as_ref())).fold(0.0, f32::max);
        (widest + 2.0 * (Bevel::WIDTH + TEXT_INSET + 2.0) + SCROLLBAR_WIDTH)
            .min(ui.available_width())
            .max(MIN_BUTTON_SIZE.x)
    }

    /// Opens, closes or moves through the list for this pass's input. Returns the list if it is open afterwards.
    fn handle_input(&mut self, ui: &Ui, response: &Response, list: Option<OpenList>) -> Option<OpenList> {
        let asked = |action| ui.input(|input| input.has_accesskit_action_request(response.id, action));
        let alt = |key| ui.input_mut(|input| input.consume_key(Modifiers::ALT, key));
        let focused = response.has_focus();
        let toggled = control::just_pressed(response)
            || response.clicked() && !response.clicked_by(egui::PointerButton::Primary)
            || focused && (alt(Key::ArrowDown) || alt(Key::ArrowUp) || control::take_key(ui, Key::F4) > 0);
        let navigate = |from| list_rows::index_after_keys(ui, self.items, Some(from), MAX_ROWS - 1);

        let Some(list) = list else {
            if toggled || asked(Action::Expand) {
                response.request_focus();
                return Some(OpenList { highlighted: (*self.chosen).min(self.items.len() - 1), reveal: true });
            }
            if focused && let Some(index) = navigate(*self.chosen) {
                *self.chosen = index;
            }
            return None;
        };
        if !focused || asked(Action::Collapse) || control::take_key(ui, Key::Escape) > 0 {
            return None;
        }
        if toggled {
            *self.chosen = list.highlighted.min(self.items.len() - 1);
            return None;
        }
        Some(navigate(list.highlighted).map_or(list, |highlighted| OpenList { highlighted, reveal: true }))
    }

    /// Places the list below the box, or above it where that shows more rows.
    fn list_rect(&self, anchor: Rect, window: Rect) -> Rect {
        let fitting = |room: f32| (((room - 2.0) / ROW_HEIGHT) as usize).min(MAX_ROWS).min(self.items.len()).max(1);
        let below = fitting(window.bottom() - anchor.bottom());
        let above = fitting(anchor.top() - window.top());
        let size = vec2(anchor.width().min(window.width()), below.max(above) as f32 * ROW_HEIGHT + 2.0);
        let corner = pos2(anchor.left(), if below >= above { anchor.bottom() } else { anchor.top() - size.y });
        Rect::from_min_size(corner.min(window.max - size).max(window.min).floor(), size)
    }

    /// Shows the open list over the window, and returns it if it stays open.
    fn show_list(&mut self, ui: &Ui, anchor: &Response, mut list: OpenList) -> Option<OpenList> {
        let id = anchor.id.with("list");
        let window = ui.content_rect();
        let rect = self.list_rect(anchor.rect, window);
        let area = Area::new(anchor.id.with("layer")).order(Order::Foreground).fixed_pos(window.min).fade_in(false);
        let shown = area.accessibility_parent(anchor.id).show(ui, |ui| {
            // A press anywhere else only closes the list.
            let outside = ui.allocate_rect(window, Sense::CLICK);
            ui.interact(rect, id, Sense::CLICK).widget_info(|| WidgetInfo::labeled(Role::ListBox, true, &self.name));

            let canvas = Canvas::new(ui);
            canvas.fill(rect, canvas.colors.field);
            canvas.ring(rect, canvas.colors.field_text, canvas.colors.field_text);
            let selected = Some(list.highlighted);
            let rows = ListRows {
                id,
                rect: rect.shrink(1.0),
                items: self.items,
                selected,
                reveal: list.reveal,
                focused: true,
            };
            list.reveal = false;
            let moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
            let dragged_from_box = ui.input(|input| input.pointer.primary_released()) && anchor.drag_stopped();
            for (index, row) in rows.show(ui) {
                if row.clicked() || dragged_from_box && row.contains_pointer() {
                    *self.chosen = index;
                    return None;
                }
                if moved && row.contains_pointer() {
                    list.highlighted = index;
                }
            }
            (!control::just_pressed(&outside)).then_some(list)
        });
        if shown.inner.is_some() && ui.has_accesskit_node(id.with(list.highlighted)) {
            let row = id.with(list.highlighted).accesskit_id();
            ui.accesskit_node_builder(anchor.id, |node| node.set_active_descendant(row));
        }
        shown.inner
    }

    fn paint(&self, ui: &Ui, response: &Response, text: &str, open: bool) {
        let canvas = Canvas::new(ui);
        canvas.panel(
            response.rect,
            Bevel::Sunken,
            if ui.is_enabled() { canvas.colors.field } else { canvas.colors.face },
        );
        let inner = response.rect.shrink(Bevel::WIDTH);
        let (field, arrow) = inner.split_left_right_at_x(inner.right() - SCROLLBAR_WIDTH);
        let focused = response.has_focus() && !open;
        list_rows::paint_row(ui, field.shrink(1.0), text, focused, focused);
        let pressed = response.is_pointer_button_down_on() && ui.is_enabled();
        scrollbar::paint_arrow_button(&canvas, arrow, glyphs::ARROW_DOWN, pressed, ui.is_enabled());
    }
}

impl<S: AsRef<str>> Widget for DropDown<'_, S> {
    fn ui(mut self, ui: &mut Ui) -> Response {
        let width = self.width.unwrap_or_else(|| self.fitting_width(ui));
        let mut response = control::allocate(ui, vec2(width.floor(), CONTROL_HEIGHT), Sense::click_and_drag());
        let id = response.id;
        let before = *self.chosen;

        control::manage_focus(&response);
        let mut list = ui.data(|data| data.get_temp::<Option<OpenList>>(id)).flatten();
        list = if ui.is_enabled() && !self.items.is_empty() { self.handle_input(ui, &response, list) } else { None };
        list = list.and_then(|list| self.show_list(ui, &response, list));
        ui.data_mut(|data| data.insert_temp(id, list));
        if *self.chosen != before {
            response.mark_changed();
        }

        let text = self.items.get(*self.chosen).map_or("", AsRef::as_ref);
        response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, ui.is_enabled(), &self.name));
        ui.accesskit_node_builder(id, |node| {
            node.set_value(text);
            node.set_has_popup(HasPopup::Listbox);
            node.set_expanded(list.is_some());
            node.add_action(if list.is_some() { Action::Collapse } else { Action::Expand });
        });

        self.paint(ui, &response, text, list.is_some());
        response
    }
}
