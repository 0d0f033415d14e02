use egui::{Response, Role, Ui, UiBuilder, Vec2, Widget, WidgetInfo, vec2};

use crate::{
    Canvas,
    checkbox::{ToggleCaption, toggle_colors},
    control, glyphs,
};

/// A radio group lays radio buttons out in the direction of the surrounding layout. It is one Tab stop, and the arrows
/// choose.
#[must_use]
pub struct RadioGroup<'a, S> {
    name: String,
    chosen: &'a mut usize,
    captions: &'a [S],
}

impl<'a, S: AsRef<str>> RadioGroup<'a, S> {
    pub fn new(name: impl Into<String>, chosen: &'a mut usize, captions: &'a [S]) -> Self {
        Self { name: name.into(), chosen, captions }
    }

    /// Shows the radio buttons, and returns whether the choice changed.
    fn show_buttons(&mut self, ui: &mut Ui) -> bool {
        let tab_stop = if *self.chosen < self.captions.len() { *self.chosen } else { 0 };
        let (captions, responses): (Vec<_>, Vec<_>) = self
            .captions
            .iter()
            .enumerate()
            .map(|(index, text)| {
                let caption = ToggleCaption::new(ui, text.as_ref());
                let response = control::allocate(ui, caption.control_size(), control::choice_sense(index == tab_stop));
                (caption, response)
            })
            .unzip();

        let changed = control::update_choice(ui, &responses, self.chosen);

        let canvas = Canvas::new(ui);
        for (index, (caption, response)) in captions.iter().zip(&responses).enumerate() {
            let chosen = index == *self.chosen;
            let text = self.captions[index].as_ref();
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), chosen, text));

            let corner = response.rect.min + vec2(0.0, 2.0);
            let (inside, ink) = toggle_colors(&canvas, response);
            canvas.glyph(corner, glyphs::RADIO, inside);
            if chosen {
                canvas.glyph(corner + Vec2::splat(4.0), glyphs::RADIO_DOT, ink);
            }
            caption.paint(&canvas, response);
        }
        changed
    }
}

impl<S: AsRef<str>> Widget for RadioGroup<'_, S> {
    fn ui(mut self, ui: &mut Ui) -> Response {
        let builder = UiBuilder::new().accessibility_role(Role::RadioGroup).accessibility_label(&self.name);
        let mut group = ui.scope_builder(builder, |ui| self.show_buttons(ui));
        if group.inner {
            group.response.mark_changed();
        }
        group.response
    }
}
