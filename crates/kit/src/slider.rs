use std::ops::RangeInclusive;

use egui::{
    Key, Rangef, Rect, Response, Sense, Ui, Widget, WidgetInfo,
    accesskit::{Action, ActionData, Orientation},
    lerp, pos2, remap_clamp, vec2,
};

use crate::{Bevel, Canvas, control, glyphs::SLIDER_THUMB};

const HEIGHT: f32 = 30.0;
/// Ticks closer than this would merge into a bar, so only the ends get one.
const MIN_TICK_SPACING: f32 = 4.0;

/// A slider picks a whole number from a range, by dragging or with the keys.
#[must_use]
pub struct Slider<'a> {
    name: String,
    value: &'a mut i32,
    range: RangeInclusive<i32>,
    step: i32,
    width: f32,
    value_text: Option<String>,
}

impl<'a> Slider<'a> {
    pub fn new(name: impl Into<String>, value: &'a mut i32, range: RangeInclusive<i32>) -> Self {
        Self { name: name.into(), value, range, step: 1, width: 150.0, value_text: None }
    }

    pub fn step(self, step: i32) -> Self {
        Self { step: step.max(1), ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Sets what screen readers say instead of the bare number, such as "40%".
    pub fn value_text(self, text: impl Into<String>) -> Self {
        Self { value_text: Some(text.into()), ..self }
    }

    fn span(&self) -> Rangef {
        Rangef::new(*self.range.start() as f32, *self.range.end() as f32)
    }

    /// Rounds `value` to a whole number of steps from the start, or to the end of the range.
    fn nearest_stop(&self, value: f32) -> i32 {
        let Rangef { min, max } = self.span();
        let step = self.step as f32;
        if value >= max { max as i32 } else { (min + ((value - min) / step).round() * step).min(max).max(min) as i32 }
    }

    /// Returns the value that the pointer, the keyboard or a screen reader asks for. `travel` is the range of x that
    /// the thumb moves over.
    fn requested_value(&self, ui: &Ui, response: &Response, travel: Rangef) -> Option<f32> {
        let span = self.span();
        if let Some(pointer) = response.interact_pointer_pos()
            && ui.input(|input| input.pointer.primary_down() || input.pointer.primary_released())
        {
            return Some(remap_clamp(pointer.x, travel, span));
        }
        let mut steps = 0.0;
        if response.has_focus() {
            let all = span.span();
            let page = (span.span() / self.step as f32 / 5.0).ceil();
            for (up, down, size) in [
                (Key::ArrowRight, Key::ArrowLeft, 1.0),
                (Key::ArrowUp, Key::ArrowDown, 1.0),
                (Key::PageUp, Key::PageDown, page),
                (Key::End, Key::Home, all),
            ] {
                steps += size * (control::take_key(ui, up) as f32 - control::take_key(ui, down) as f32);
            }
        }
        ui.input(|input| {
            steps += input.num_accesskit_action_requests(response.id, Action::Increment) as f32;
            steps -= input.num_accesskit_action_requests(response.id, Action::Decrement) as f32;
            let set =
                input.accesskit_action_requests(response.id, Action::SetValue).find_map(|request| match request.data {
                    Some(ActionData::NumericValue(value)) => Some(value as f32),
                    _ => None,
                });
            set.or((steps != 0.0).then_some(*self.value as f32 + steps * self.step as f32))
        })
    }

    fn describe(&self, ui: &Ui, response: &Response) {
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), f64::from(*self.value), &self.name));
        ui.accesskit_node_builder(response.id, |node| {
            node.set_orientation(Orientation::Horizontal);
            node.set_min_numeric_value(f64::from(*self.range.start()));
            node.set_max_numeric_value(f64::from(*self.range.end()));
            node.set_numeric_value_step(f64::from(self.step));
            if let Some(text) = &self.value_text {
                node.set_value(text.as_str());
            }
            for action in [Action::Increment, Action::Decrement, Action::SetValue] {
                node.add_action(action);
            }
        });
    }

    fn paint(&self, ui: &Ui, response: &Response, travel: Rangef) {
        let canvas = Canvas::new(ui);
        let rect = response.rect;
        let span = self.span();
        let x_of =
            |value: i32| lerp(travel, ((value as f32 - span.min) / span.span().max(1.0)).clamp(0.0, 1.0)).round();
        let track = Rect::from_min_size(rect.min + vec2(2.0, 9.0), vec2(rect.width() - 4.0, 4.0));
        canvas.bevel(track, Bevel::Sunken);

        let has_room_for_ticks = travel.span() * self.step as f32 >= MIN_TICK_SPACING * span.span();
        let stride = if has_room_for_ticks { self.step as usize } else { usize::MAX };
        for stop in self.range.clone().step_by(stride).chain([*self.range.end()]) {
            let tick = Rect::from_min_size(pos2(x_of(stop), rect.bottom() - 5.0), vec2(1.0, 3.0));
            canvas.paint_or_emboss(canvas.colors.text, ui.is_enabled(), |offset, ink| {
                canvas.fill(tick.translate(offset), ink)
            });
        }

        let corner = pos2(x_of(*self.value) - (SLIDER_THUMB.size().x / 2.0).floor(), rect.top() + 2.0);
        canvas.glyph(corner, SLIDER_THUMB, if ui.is_enabled() { canvas.colors.face } else { canvas.colors.light });
        if response.has_focus() {
            canvas.focus_line(rect, canvas.colors.text);
        }
    }
}

impl Widget for Slider<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let mut response = control::allocate(ui, vec2(self.width, HEIGHT), Sense::click_and_drag());
        let travel = Rangef::new(response.rect.left() + 7.0, response.rect.right() - 8.0);

        control::manage_focus(&response);
        control::leave_enter_to_default_button(&response);
        if ui.is_enabled()
            && let Some(value) = self.requested_value(ui, &response, travel).map(|value| self.nearest_stop(value))
            && value != *self.value
        {
            *self.value = value;
            response.mark_changed();
        }

        self.describe(ui, &response);
        self.paint(ui, &response, travel);
        response
    }
}
