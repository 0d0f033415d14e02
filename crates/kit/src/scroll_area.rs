use egui::{Id, Key, Rangef, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::{Canvas, control, fonts::LINE_HEIGHT, scroll_position::ScrollPosition};

/// A scroll area is a column that scrolls up and down. Its scrollbar shows only when needed.
///
/// It follows the focus, and `Response::scroll_to_me`.
#[must_use]
pub struct ScrollArea {
    name: String,
    height: Option<f32>,
}

impl ScrollArea {
    /// The scroll position is remembered under `name`, which screen readers also speak.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), height: None }
    }

    /// Sets the height. Without it the area takes the available height.
    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    pub fn show<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let size = vec2(ui.available_width(), self.height.unwrap_or_else(|| ui.available_height()));
        let rect = control::allocate(ui, size.floor(), Sense::hover()).rect;
        let id = ui.make_persistent_id(&self.name);
        let mut scroll = ScrollPosition::load(ui, id, rect);

        // The area is a Tab stop of its own, or plain text could not be scrolled from the keyboard.
        let sense = if scroll.overflows() { Sense::focusable_noninteractive() } else { Sense::hover() };
        let response = ui.interact(rect, id, sense);
        if response.has_focus() {
            control::leave_enter_to_default_button(&response);
            scroll.handle_keys(
                ui,
                [(Key::ArrowUp, Key::ArrowDown, LINE_HEIGHT), (Key::Home, Key::End, scroll.content_height())],
            );
        }
        response.widget_info(|| WidgetInfo::labeled(Role::ScrollView, ui.is_enabled(), &self.name));

        let focus_before = focused_control(ui);
        let target_before = scroll_target(ui);
        let mut column = scroll.content_ui(ui);
        let view = scroll.view();
        let result = contents(&mut column);
        let content = column.min_rect();
        drop(column);

        // A focus or a scroll target belongs to the contents if egui knows of it now, and did not before them.
        let in_content = |range: Rangef| Rangef::new(range.min - content.top(), range.max - content.top());
        let focus = focused_control(ui).filter(|_| focus_before.is_none());
        scroll.set_content_height(ui, content.height().ceil());
        let last_focused = scroll.replace_focused(focus.map(|(id, _)| id));
        if let Some((id, rect)) = focus
            && last_focused != Some(id)
            && !ui.input(|input| input.pointer.any_down())
        {
            scroll.reveal(in_content(rect.y_range()));
        }
        if let Some(target) = scroll_target(ui).filter(|&target| Some(target) != target_before) {
            scroll.reveal(in_content(target));
        }
        if focus.is_some() || response.has_focus() || ui.memory(|memory| memory.focused().is_none()) {
            scroll.handle_keys(ui, [(Key::PageUp, Key::PageDown, rect.height() - LINE_HEIGHT)]);
        }
        scroll.finish(ui);

        if response.has_focus() {
            let canvas = Canvas::new(ui);
            canvas.focus_line(view, canvas.colors.text);
        }
        result
    }
}

/// Returns the focused control, if it has been added in this pass.
fn focused_control(ui: &Ui) -> Option<(Id, Rect)> {
    let id = ui.memory(|memory| memory.focused())?;
    ui.viewport(|viewport| viewport.this_pass.widgets.get(id).map(|widget| (id, widget.rect)))
}

/// Returns the vertical range that a control has asked to have scrolled into view in this pass.
fn scroll_target(ui: &Ui) -> Option<Rangef> {
    ui.viewport(|viewport| viewport.this_pass.scroll_target[1].as_ref().map(|target| target.range))
}
