//! Remembers how far a view has scrolled, and moves it for the wheel, the keys, the scrollbar and screen readers.

use egui::{Align, Event, Id, Key, Layout, MouseWheelUnit, Rangef, Rect, Ui, UiBuilder, accesskit::Action, vec2};

use crate::{
    control,
    fonts::LINE_HEIGHT,
    scrollbar::{SCROLLBAR_WIDTH, Scrollbar},
};

/// One notch of the mouse wheel scrolls this far.
const WHEEL_NOTCH: f32 = 3.0 * LINE_HEIGHT;

/// egui's memory keeps this for a scrolling view from one pass to the next.
#[derive(Clone, Copy, Default)]
struct StoredScroll {
    offset: f32,
    content_height: f32,
    focused: Option<Id>,
}

/// Holds the scroll position of an area or a list, from the start of a pass to its end.
pub(super) struct ScrollPosition {
    id: Id,
    rect: Rect,
    state: StoredScroll,
    /// This pass is laid out with this height. The state has the next pass's.
    content_height: f32,
    painted_offset: f32,
}

impl ScrollPosition {
    pub fn load(ui: &Ui, id: Id, rect: Rect) -> Self {
        let state: StoredScroll = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        Self { id, rect, state, content_height: state.content_height, painted_offset: 0.0 }
    }

    /// Sets the height of contents that is known before they are laid out.
    pub fn with_content_height(mut self, height: f32) -> Self {
        self.content_height = height;
        self.state.content_height = height;
        self
    }

    /// Records the height of the contents after they have been laid out, and asks for another pass if it has changed.
    pub fn set_content_height(&mut self, ui: &Ui, height: f32) {
        self.state.content_height = height;
        if (height > self.rect.height()) != self.overflows() {
            ui.request_discard("a scrollbar came or went");
        }
        if height != self.content_height {
            ui.request_repaint();
        }
    }

    pub fn overflows(&self) -> bool {
        self.content_height > self.rect.height()
    }

    pub fn content_height(&self) -> f32 {
        self.content_height
    }

    /// Remembers which control of the contents has the focus, and returns the one that had it in the last pass.
    pub fn replace_focused(&mut self, focused: Option<Id>) -> Option<Id> {
        std::mem::replace(&mut self.state.focused, focused)
    }

    /// Returns the rectangle that the contents show in, which leaves out the scrollbar.
    pub fn view(&self) -> Rect {
        if self.overflows() { self.rect.with_max_x(self.rect.right() - SCROLLBAR_WIDTH) } else { self.rect }
    }

    fn clamp(&mut self) {
        self.state.offset = self.state.offset.min(self.state.content_height - self.rect.height()).max(0.0);
    }

    /// Scrolls as little as possible to show `range`, measured from the top of the contents.
    pub fn reveal(&mut self, range: Rangef) {
        self.state.offset = self.state.offset.max(range.max - self.rect.height()).min(range.min);
    }

    /// Scrolls for each pair of an up key and a down key, by the distance that is given with it.
    pub fn handle_keys<const N: usize>(&mut self, ui: &Ui, keys: [(Key, Key, f32); N]) {
        if self.overflows() && ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
            for (up, down, distance) in keys {
                self.state.offset += distance * (control::take_key(ui, down) as f32 - control::take_key(ui, up) as f32);
            }
        }
    }

    /// Returns the `Ui` for the contents, which is shifted by the offset and clipped to the view.
    pub fn content_ui(&mut self, ui: &mut Ui) -> Ui {
        self.clamp();
        self.painted_offset = self.state.offset.round();
        let builder = UiBuilder::new()
            .scope_id(self.id.with("contents"))
            .max_rect(self.view().translate(vec2(0.0, -self.painted_offset)))
            .layout(Layout::top_down(Align::Min))
            .accessibility_parent(self.id);
        let mut column = ui.new_child(builder);
        column.shrink_clip_rect(self.view());
        column
    }

    /// Handles the wheel, shows the scrollbar and stores the position. Call it after the contents, so that a list
    /// inside an area gets the wheel first.
    pub fn finish(mut self, ui: &Ui) {
        if self.overflows() {
            if ui.is_enabled() && ui.rect_contains_pointer(self.rect) {
                self.state.offset -= take_wheel(ui, self.rect.height());
            }
            self.handle_screen_reader(ui);
            self.clamp();
            let rect = self.rect.with_min_x(self.view().right());
            let bar = Scrollbar { id: self.id.with("bar"), rect, content_height: self.state.content_height.max(1.0) };
            self.state.offset = bar.show(ui, self.state.offset);
        }
        self.clamp();
        if self.state.offset.round() != self.painted_offset {
            ui.request_repaint();
        }
        ui.data_mut(|data| data.insert_temp(self.id, self.state));
    }

    /// Scrolls as a screen reader asks. egui turns its actions, on the area or on anything in it, into a distance for
    /// the pass.
    fn handle_screen_reader(&mut self, ui: &Ui) {
        ui.accesskit_node_builder(self.id, |node| {
            node.add_action(Action::ScrollUp);
            node.add_action(Action::ScrollDown);
        });
        let asked = ui.input(|input| {
            input.raw.events.iter().any(|event| {
                matches!(event, Event::AccessKitActionRequest(request) if request.target_node == self.id.accesskit_id())
            })
        });
        if asked {
            self.state.offset -= ui.viewport(|viewport| viewport.this_pass.scroll_delta.0.y);
        }
    }
}

/// Consumes this pass's wheel events, and returns their distance. It reads the events themselves, since egui's own
/// total glides over several frames.
fn take_wheel(ui: &Ui, page: f32) -> f32 {
    let mut distance = 0.0;
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let Event::MouseWheel { unit, delta, .. } = event else { return true };
            distance += delta.y
                * match unit {
                    MouseWheelUnit::Point => 1.0,
                    MouseWheelUnit::Line => WHEEL_NOTCH,
                    MouseWheelUnit::Page => page,
                };
            false
        });
    });
    distance
}
