use egui::{Rect, Response, Role, Sense, Ui, UiBuilder, Widget, WidgetInfo, vec2};

use crate::{Bevel, Canvas, WithTooltip, control, metrics::CONTROL_HEIGHT};

const BAR_WIDTH: f32 = 5.0;
/// Each bar starts this far to the right of the one before it.
const BAR_STRIDE: f32 = BAR_WIDTH + 1.0;
const GROUP_GAP: f32 = 3.0;
const INSET: f32 = Bevel::WIDTH + 1.0;
/// A value above zero gets at least this height, so that its bevel can be seen.
const MIN_BAR_HEIGHT: f32 = 4.0;

/// Shows counts as small raised bars in a sunken well. Each bar has a name, which is also its tooltip. The last stands
/// for the present, and has a colour of its own.
#[must_use]
pub struct BarChart<'a> {
    name: String,
    bars: &'a [(String, u32)],
    group_size: usize,
}

impl<'a> BarChart<'a> {
    /// Takes each bar as its name and its count. A gap follows every `group_size` bars.
    pub fn new(name: impl Into<String>, bars: &'a [(String, u32)], group_size: usize) -> Self {
        Self { name: name.into(), bars, group_size: group_size.max(1) }
    }

    pub fn width(&self) -> f32 {
        self.bar_left(self.bars.len().saturating_sub(1)) + BAR_WIDTH + INSET
    }

    fn bar_left(&self, index: usize) -> f32 {
        INSET + index as f32 * BAR_STRIDE + (index / self.group_size) as f32 * GROUP_GAP
    }
}

impl Widget for BarChart<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let response = control::allocate(ui, vec2(self.width(), CONTROL_HEIGHT), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Group, true, &self.name));
        let canvas = Canvas::new(ui);
        let colors = &canvas.colors;
        canvas.panel(response.rect, Bevel::Sunken, colors.field);

        let inner = response.rect.shrink(INSET);
        let inside = ui.new_child(UiBuilder::new().max_rect(inner).accessibility_parent(response.id));
        // A first small count should not look like a record.
        let full_height_value = self.bars.iter().map(|bar| bar.1).fold(5, u32::max);
        for (index, (name, value)) in self.bars.iter().enumerate() {
            let left = response.rect.left() + self.bar_left(index);
            let slot = Rect::from_x_y_ranges(left..=left + BAR_WIDTH, inner.y_range());
            let bar = inside.interact(slot, response.id.with(index), Sense::hover());
            bar.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
            bar.tooltip(name);

            let color = if index + 1 == self.bars.len() { colors.second_accent } else { colors.accent };
            if *value == 0 {
                canvas.fill(slot.with_min_y(slot.bottom() - 1.0), colors.shadow);
                continue;
            }
            let height =
                MIN_BAR_HEIGHT + ((inner.height() - MIN_BAR_HEIGHT) * *value as f32 / full_height_value as f32).round();
            let filled = slot.with_min_y(slot.bottom() - height);
            canvas.fill(filled, color);
            canvas.ring(filled, colors.light, colors.dark);
        }
        response
    }
}
