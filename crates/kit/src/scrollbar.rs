use egui::{
    Id, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo,
    accesskit::{Action, ActionData, Orientation},
    vec2,
};

use crate::{
    Bevel, Canvas, control,
    fonts::LINE_HEIGHT,
    glyphs::{self, Glyph},
};

pub const SCROLLBAR_WIDTH: f32 = 16.0;
const MIN_THUMB_HEIGHT: f32 = 8.0;
/// A held arrow or track waits this long before it begins to repeat.
const REPEAT_DELAY_SECONDS: f64 = 0.2;
const REPEAT_INTERVAL_SECONDS: f64 = 0.05;

/// A scrollbar stands beside a view that is as tall as the bar, and shows part of `content_height`.
pub struct Scrollbar {
    pub id: Id,
    pub rect: Rect,
    pub content_height: f32,
}

impl Scrollbar {
    fn max_offset(&self) -> f32 {
        (self.content_height - self.rect.height()).max(0.0)
    }

    /// Returns the part between the two arrows, which the thumb moves along.
    fn track(&self) -> Rect {
        self.rect.shrink2(vec2(0.0, SCROLLBAR_WIDTH.min((self.rect.height() / 2.0).floor())))
    }

    fn thumb(&self, offset: f32) -> Rect {
        let track = self.track();
        let height = (track.height() * self.rect.height() / self.content_height)
            .round()
            .max(MIN_THUMB_HEIGHT)
            .min(track.height());
        let top = ((track.height() - height) * offset / self.max_offset().max(1.0)).round();
        Rect::from_min_size(track.min + vec2(0.0, top), vec2(track.width(), height))
    }

    /// Shows the bar, and returns the offset after the user's input.
    pub fn show(&self, ui: &Ui, mut offset: f32) -> f32 {
        let track = self.track();
        let thumb = self.thumb(offset);
        let up = ui.interact(self.rect.with_max_y(track.top()), self.id.with("up"), Sense::CLICK);
        let down = ui.interact(self.rect.with_min_y(track.bottom()), self.id.with("down"), Sense::CLICK);
        let page_up = ui.interact(track.with_max_y(thumb.top()), self.id.with("page up"), Sense::CLICK);
        let page_down = ui.interact(track.with_min_y(thumb.bottom()), self.id.with("page down"), Sense::CLICK);
        let grip = ui.interact(thumb, self.id.with("thumb"), Sense::DRAG);

        let page = (self.rect.height() - LINE_HEIGHT).max(LINE_HEIGHT);
        for (part, distance) in [(&up, -LINE_HEIGHT), (&down, LINE_HEIGHT), (&page_up, -page), (&page_down, page)] {
            if is_pressed_or_repeating(ui, part) {
                offset += distance;
            }
        }
        if grip.drag_started() {
            ui.data_mut(|data| data.insert_temp(grip.id, offset));
        }
        if let Some((drag, start)) = grip.total_drag_delta().zip(ui.data(|data| data.get_temp::<f32>(grip.id))) {
            offset = start + drag.y * self.max_offset() / (track.height() - thumb.height()).max(1.0);
        }
        let offset = self.requested_by_screen_reader(ui).unwrap_or(offset).clamp(0.0, self.max_offset());

        self.describe(ui, offset);

        let canvas = Canvas::new(ui);
        canvas.checker(track, canvas.colors.highlight, canvas.colors.face);
        if track.height() >= MIN_THUMB_HEIGHT {
            canvas.panel(self.thumb(offset), Bevel::Window, canvas.colors.face);
        }
        paint_arrow_button(&canvas, up.rect, glyphs::ARROW_UP, control::is_held_by_pointer(&up), ui.is_enabled());
        paint_arrow_button(&canvas, down.rect, glyphs::ARROW_DOWN, control::is_held_by_pointer(&down), ui.is_enabled());
        offset
    }

    fn requested_by_screen_reader(&self, ui: &Ui) -> Option<f32> {
        ui.input(|input| {
            input.accesskit_action_requests(self.id, Action::SetValue).find_map(|request| match request.data {
                Some(ActionData::NumericValue(value)) if value.is_finite() => Some(value as f32),
                _ => None,
            })
        })
    }

    fn describe(&self, ui: &Ui, offset: f32) {
        ui.interact(self.rect, self.id, Sense::hover()).widget_info(|| WidgetInfo::new(Role::ScrollBar));
        ui.accesskit_node_builder(self.id, |node| {
            node.set_orientation(Orientation::Vertical);
            node.set_numeric_value(offset.round().into());
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(self.max_offset().into());
            node.add_action(Action::SetValue);
        });
    }
}

/// Returns true on the press, and again at intervals while the pointer holds `part` down.
fn is_pressed_or_repeating(ui: &Ui, part: &Response) -> bool {
    let pressed = control::just_pressed(part);
    if !pressed && !control::is_held_by_pointer(part) {
        return false;
    }
    let now = ui.input(|input| input.time);
    let mut next = ui.data(|data| data.get_temp(part.id)).unwrap_or(now);
    let due = pressed || now >= next;
    if due {
        next = now + if pressed { REPEAT_DELAY_SECONDS } else { REPEAT_INTERVAL_SECONDS };
        ui.data_mut(|data| data.insert_temp(part.id, next));
    }
    ui.request_repaint_after_secs((next - now) as f32);
    due
}

/// Paints a button with an arrow on it. Unlike a push button, it goes flat when pressed.
pub fn paint_arrow_button(canvas: &Canvas, rect: Rect, arrow: Glyph, pressed: bool, enabled: bool) {
    let colors = &canvas.colors;
    let mut corner = rect.min + ((rect.size() - arrow.size()) / 2.0).floor();
    if pressed {
        canvas.fill(rect, colors.face);
        canvas.ring(rect, colors.shadow, colors.shadow);
        corner += Vec2::splat(1.0);
    } else {
        canvas.panel(rect, Bevel::Window, colors.face);
    }
    canvas.paint_or_emboss(colors.text, enabled, |offset, ink| canvas.glyph(corner + offset, arrow, ink));
}
