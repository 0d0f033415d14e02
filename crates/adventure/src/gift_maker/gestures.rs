//! Moving something about in a picture, by pointer and by keys.

use base::color::Color;
use egui::{Event, EventFilter, Key, Modifiers, PointerButton, Pos2, Rect, Response, Ui, Vec2};
use kit::Canvas;

/// In pixels, with Shift.
const STRIDE: f32 = 10.0;
/// From the palette, since they lie on the picture.
pub const CHOSEN: Color = Color([0xff, 0xee, 0x94]);
pub const EDGE: Color = Color([0x0d, 0x0b, 0x1a]);

pub enum Gesture {
    Press(Pos2),
    /// From where the press was.
    Pull(Vec2),
}

#[derive(Default)]
pub struct Drag {
    pressed_at: Option<Pos2>,
}

impl Drag {
    /// Reads the events themselves, since a quick drag can begin and end within one slow pass.
    pub fn follow(&mut self, ui: &Ui, area: Rect) -> Vec<Gesture> {
        let is_free = ui.memory(|memory| memory.top_modal_layer().is_none());
        let read = |event: &Event| match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                self.pressed_at = (pressed && is_free && area.contains(pos)).then_some(pos);
                self.pressed_at.map(Gesture::Press)
            }
            Event::PointerMoved(pos) => self.pressed_at.map(|from| Gesture::Pull(pos - from)),
            _ => None,
        };
        ui.input(|input| input.events.iter().filter_map(read).collect())
    }

    pub fn is_held(&self) -> bool {
        self.pressed_at.is_some()
    }
}

/// How far the arrows ask to move what has the focus.
pub fn nudge(ui: &Ui, response: &Response) -> Option<Vec2> {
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
        for (modifiers, distance) in [(Modifiers::SHIFT, STRIDE), (Modifiers::NONE, 1.0)] {
            sum += way * distance * ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) as f32;
        }
    }
    (sum != Vec2::ZERO).then_some(sum)
}

/// A line that shows on any picture.
pub fn outline(ui: &Ui, rect: Rect, color: Color) {
    let canvas = Canvas::new(ui);
    canvas.ring(rect, color, color);
    canvas.ring(rect.shrink(1.0), EDGE, EDGE);
}
