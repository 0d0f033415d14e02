use egui::{Context, Key, Response, Role, Sense, Ui, Vec2, Widget, WidgetInfo, response::Flags, vec2};

use crate::{Bevel, Canvas, Font, control, metrics::MIN_BUTTON_SIZE, pixels::centered_corner};

const PADDING: f32 = 8.0;
const FOCUS_INSET: f32 = 3.0;

/// A push button shows a caption, and is pressed by a click, Space or Enter.
#[must_use]
pub struct Button {
    caption: String,
    name: Option<String>,
    is_default: bool,
    enabled: bool,
}

impl Button {
    pub fn new(caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), name: None, is_default: false, enabled: true }
    }

    /// Makes this the button that Enter presses while no other control has a use for that key.
    pub fn default(self) -> Self {
        Self { is_default: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Sets what screen readers say instead of the caption, to tell a column of "Remove" buttons apart.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Returns the size of a button with this caption, for a caller that lays buttons out by hand.
    pub fn size(ctx: &Context, caption: &str) -> Vec2 {
        MIN_BUTTON_SIZE.max(vec2(Font::Regular.width(ctx, caption) + 2.0 * PADDING, 0.0))
    }

    fn show(self, ui: &mut Ui) -> Response {
        let mut size = Self::size(ui, &self.caption);
        if ui.layout().horizontal_justify() {
            size.x = size.x.min(ui.available_width());
        }
        let mut response = control::allocate(ui, size, Sense::click());

        control::manage_focus(&response);
        let takes_enter = self.is_default && ui.is_enabled() && control::enter_goes_to_default_button(ui);
        if takes_enter && control::take_key(ui, Key::Enter) > 0 {
            response.flags.insert(Flags::FAKE_PRIMARY_CLICKED);
        }

        let name = self.name.as_ref().unwrap_or(&self.caption);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));

        let canvas = Canvas::new(ui);
        let rect = response.rect;
        let pressed = control::is_held_down(&response);
        let outlined = !pressed && (takes_enter || response.has_focus());
        if outlined {
            canvas.fill(rect, canvas.colors.dark);
        }
        let bevel = if pressed { Bevel::Pressed } else { Bevel::Raised };
        canvas.panel(if outlined { canvas.grown(rect, -1) } else { rect }, bevel, canvas.colors.face);
        let galley = Font::Regular.line(ui, &self.caption, rect.width() - PADDING);
        let press_offset = Vec2::splat(if pressed { canvas.scale.dot() } else { 0.0 });
        canvas.caption(centered_corner(galley.size(), rect) + press_offset, &galley, ui.is_enabled());
        if response.has_focus() {
            canvas.focus_line(rect.shrink(FOCUS_INSET), canvas.colors.text);
        }
        response
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        ui.add_enabled(self.enabled, |ui: &mut Ui| self.show(ui))
    }
}
