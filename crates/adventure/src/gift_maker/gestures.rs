//! Reads the drags and arrow keys that move something about in a picture.

use base::color::Color;
use egui::{Event, EventFilter, Key, Modifiers, PointerButton, Pos2, Rect, Response, Ui, Vec2};
use kit::Canvas;

/// An arrow key with Shift moves this many pixels.
const LARGE_STEP: f32 = 10.0;
/// These two colours come from the art's palette and not from the theme, since they lie on the picture.
pub const SELECTED_COLOR: Color = Color([0xff, 0xee, 0x94]);
pub const EDGE_COLOR: Color = Color([0x0d, 0x0b, 0x1a]);

/// Reports one part of a drag with the primary button.
pub enum DragEvent {
    Press(Pos2),
    /// The pointer is now this far from where the button went down.
    Move(Vec2),
}

/// Follows a drag that starts within an area.
#[derive(Default)]
pub struct DragTracker {
    pressed_at: Option<Pos2>,
}

impl DragTracker {
    /// Returns this pass's parts of the drag. It reads the events themselves, since a quick drag can begin and end
    /// within one slow pass.
    pub fn read_events(&mut self, ui: &Ui, area: Rect) -> Vec<DragEvent> {
        let is_free = ui.memory(|memory| memory.top_modal_layer().is_none());
        let read = |event: &Event| match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                self.pressed_at = (pressed && is_free && area.contains(pos)).then_some(pos);
                self.pressed_at.map(DragEvent::Press)
            }
            Event::PointerMoved(pos) => self.pressed_at.map(|from| DragEvent::Move(pos - from)),
            _ => None,
        };
        ui.input(|input| input.events.iter().filter_map(read).collect())
    }

    pub fn is_held(&self) -> bool {
        self.pressed_at.is_some()
    }
}

/// Returns how far the arrow keys ask to move the control, if it has the focus.
pub fn arrow_key_movement(ui: &Ui, response: &Response) -> Option<Vec2> {
    if !response.has_focus() {
        return None;
    }
    let keys = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keys));
    let mut sum = Vec2::ZERO;
    for (key, way) in [
        (Key::ArrowLeft, Vec2::LEFT),
        (Key::ArrowRight, Vec2::RIGHT),
        (Key::ArrowUp, Vec2::UP),
        (Key::ArrowDown, Vec2::DOWN),
    ] {
        for (modifiers, distance) in [(Modifiers::SHIFT, LARGE_STEP), (Modifiers::NONE, 1.0)] {
            sum += way * distance * ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) as f32;
        }
    }
    (sum != Vec2::ZERO).then_some(sum)
}

/// Draws an outline with a dark inner edge, so that it shows on any picture.
pub fn paint_outline(ui: &Ui, rect: Rect, color: Color) {
    let canvas = Canvas::new(ui);
    canvas.ring(rect, color, color);
    canvas.ring(rect.shrink(1.0), EDGE_COLOR, EDGE_COLOR);
}
