use egui::{Id, Key, LayerId, Order, Pos2, Rect, Response, Vec2, pos2, vec2};

use crate::{Canvas, Font, metrics::CONTROL_HEIGHT};

/// In seconds.
const DELAY: f64 = 0.5;
const MAX_WIDTH: f32 = 240.0;
const PADDING: Vec2 = vec2(4.0, 2.0);
/// Clears the mouse pointer.
const POINTER_HEIGHT: f32 = 16.0;

pub trait WithTooltip {
    /// Shows `text` after the pointer, or focus that came by Tab, has rested on the control, even a disabled one.
    /// Screen readers get it as the control's description.
    fn tooltip(self, text: &str) -> Self;
}

#[derive(Clone, Copy)]
enum Tip {
    Waiting { since: f64 },
    Showing { under: Rect },
    Dismissed,
}

impl WithTooltip for Response {
    fn tooltip(self, text: &str) -> Self {
        let ctx = &self.ctx;
        let id = self.id.with("tooltip");
        if ctx.has_accesskit_node(self.id) {
            ctx.accesskit_node_builder(self.id, |node| node.set_description(text));
        }

        let pointer = ctx.pointer_hover_pos().filter(|_| self.contains_pointer());
        if text.is_empty() || pointer.is_none() && !(self.has_focus() && self.focused_via().is_some()) {
            ctx.data_mut(|data| data.remove::<Tip>(id));
            return self;
        }
        let now = ctx.input(|input| input.time);
        let used = ctx.input(|input| {
            let keys = [Key::Escape, Key::Enter, Key::Space];
            input.pointer.any_down() || keys.into_iter().any(|key| input.key_down(key))
        });
        let tip = match ctx.data(|data| data.get_temp(id)).unwrap_or(Tip::Waiting { since: now }) {
            _ if used => Tip::Dismissed,
            Tip::Waiting { since } if now >= since + DELAY => {
                // From the control's top, so that a tip that has to go above it does not hide its caption.
                let top = |at: Pos2| pos2(at.x, self.rect.top().max(at.y - CONTROL_HEIGHT));
                let clear_of = |at: Pos2| Rect::from_min_max(top(at), at + vec2(0.0, POINTER_HEIGHT));
                Tip::Showing { under: pointer.map_or(self.rect, clear_of) }
            }
            tip => tip,
        };
        ctx.data_mut(|data| data.insert_temp(id, tip));
        match tip {
            Tip::Waiting { since } => ctx.request_repaint_after_secs((since + DELAY - now) as f32),
            Tip::Showing { under } => paint(ctx, id, text, under),
            Tip::Dismissed => {}
        }
        self
    }
}

fn paint(ctx: &egui::Context, id: Id, text: &str, under: Rect) {
    let window = ctx.content_rect();
    let galley = Font::Regular.wrapped(ctx, text, MAX_WIDTH.min(window.width() - 2.0 * PADDING.x));
    let size = galley.size().ceil() + 2.0 * PADDING;
    let fits_below = under.bottom() + 2.0 + size.y <= window.bottom();
    let corner = pos2(under.left(), if fits_below { under.bottom() + 2.0 } else { under.top() - 2.0 - size.y });
    let rect = Rect::from_min_size(corner.min(window.max - size).max(Pos2::ZERO).floor(), size);

    let canvas = Canvas::on(ctx.layer_painter(LayerId::new(Order::Tooltip, id)));
    canvas.fill(rect, canvas.colors.bubble);
    canvas.ring(rect, canvas.colors.bubble_text, canvas.colors.bubble_text);
    canvas.text(rect.min + PADDING, &galley, canvas.colors.bubble_text);
}
