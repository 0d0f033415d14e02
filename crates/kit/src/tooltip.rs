use egui::{Id, Key, LayerId, Order, Pos2, Rect, Response, Vec2, pos2, vec2};

use crate::{Canvas, Font, metrics::CONTROL_HEIGHT};

/// A tooltip shows once the pointer or the focus has rested this long.
const DELAY_SECONDS: f64 = 0.5;
const MAX_WIDTH: f32 = 240.0;
const PADDING: Vec2 = vec2(4.0, 2.0);
/// A tooltip goes this far below the pointer's tip, so that the pointer does not cover it.
const POINTER_HEIGHT: f32 = 16.0;

/// Adds a tooltip in the kit's style to a control's response.
pub trait WithTooltip {
    /// Shows `text` after the pointer, or focus that came by Tab, has rested on the control, even a disabled one.
    /// Screen readers get it as the control's description.
    fn tooltip(self, text: &str) -> Self;
}

/// Tracks one control's tooltip while the pointer or the focus stays on that control.
#[derive(Clone, Copy)]
enum TooltipState {
    Waiting {
        since: f64,
    },
    Showing {
        under: Rect,
    },
    /// The user has clicked or pressed a key, so the tooltip stays hidden until they leave the control.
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
            ctx.data_mut(|data| data.remove::<TooltipState>(id));
            return self;
        }
        let now = ctx.input(|input| input.time);
        let is_dismissed = ctx.input(|input| {
            let keys = [Key::Escape, Key::Enter, Key::Space];
            input.pointer.any_down() || keys.into_iter().any(|key| input.key_down(key))
        });
        let state = match ctx.data(|data| data.get_temp(id)).unwrap_or(TooltipState::Waiting { since: now }) {
            _ if is_dismissed => TooltipState::Dismissed,
            TooltipState::Waiting { since } if now >= since + DELAY_SECONDS => {
                // This starts at the control's top, so that a tooltip that has to go above does not hide the caption.
                let top = |at: Pos2| pos2(at.x, self.rect.top().max(at.y - CONTROL_HEIGHT));
                let clear_of = |at: Pos2| Rect::from_min_max(top(at), at + vec2(0.0, POINTER_HEIGHT));
                TooltipState::Showing { under: pointer.map_or(self.rect, clear_of) }
            }
            state => state,
        };
        ctx.data_mut(|data| data.insert_temp(id, state));
        match state {
            TooltipState::Waiting { since } => ctx.request_repaint_after_secs((since + DELAY_SECONDS - now) as f32),
            TooltipState::Showing { under } => paint(ctx, id, text, under),
            TooltipState::Dismissed => {}
        }
        self
    }
}

/// Paints a tooltip below `under`, or above it if the window has no room there.
fn paint(ctx: &egui::Context, id: Id, text: &str, under: Rect) {
    let window = ctx.content_rect();
    let galley = Font::Regular.wrapped(ctx, text, MAX_WIDTH.min(window.width() - 2.0 * PADDING.x));
    let size = galley.size().ceil() + 2.0 * PADDING;
    let fits_below = under.bottom() + 2.0 + size.y <= window.bottom();
    let corner = pos2(under.left(), if fits_below { under.bottom() + 2.0 } else { under.top() - 2.0 - size.y });
    let rect = Rect::from_min_size(corner.min(window.max - size).max(Pos2::ZERO).floor(), size);

    let canvas = Canvas::from_painter(ctx.layer_painter(LayerId::new(Order::Tooltip, id)));
    canvas.fill(rect, canvas.colors.bubble);
    canvas.ring(rect, canvas.colors.bubble_text, canvas.colors.bubble_text);
    canvas.text(rect.min + PADDING, &galley, canvas.colors.bubble_text);
}
