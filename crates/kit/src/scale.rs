//! Makes one egui point a whole number of screen pixels, whatever the system's scale factor.

use egui::{Event, MouseWheelUnit, PlatformOutput, RawInput, Rect};

/// The font atlas is as wide as this allows, and a GPU's own limit would make it eight times the size.
const MAX_TEXTURE_SIDE: usize = 2048;

/// Gives the viewport that `input` is for exactly `scale` pixels per point. Call it from eframe's `raw_input_hook`.
///
/// Viewport commands and builders still count in the system's logical pixels.
pub fn force_scale(input: &mut RawInput, scale: u32) {
    let scale = scale.max(1) as f32;
    input.max_texture_side = input.max_texture_side.map(|side| side.min(MAX_TEXTURE_SIDE));

    let viewport = input.viewports.entry(input.viewport_id).or_default();
    let system_scale = viewport.native_pixels_per_point.replace(scale).unwrap_or(1.0);
    let ratio = system_scale / scale;
    // Rounding in screen pixels undoes the error of winit's division by 1.25 or 1.5.
    let rescale = |rect: Rect| Rect {
        min: (rect.min * system_scale).round() / scale,
        max: (rect.max * system_scale).round() / scale,
    };
    viewport.inner_rect = viewport.inner_rect.map(rescale);
    viewport.outer_rect = viewport.outer_rect.map(rescale);
    viewport.monitor_size = viewport.monitor_size.map(|size| (size * system_scale).round() / scale);
    input.screen_rect = input.screen_rect.map(rescale);

    for event in &mut input.events {
        match event {
            Event::PointerMoved(pos)
            | Event::PointerButton { pos, .. }
            | Event::Touch { pos, .. }
            | Event::MiddleClickPaste { pos, .. } => *pos = (*pos * system_scale).round() / scale,
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => *delta *= ratio,
            _ => {}
        }
    }
}

/// Converts the caret's rectangle to the system's logical pixels, in which winit places an input method's candidate
/// list.
pub(super) fn restore_ime_scale(output: &mut PlatformOutput, scale: f32, system_scale: f32) {
    if let Some(ime) = &mut output.ime {
        ime.rect = ime.rect * (scale / system_scale);
        ime.cursor_rect = ime.cursor_rect * (scale / system_scale);
    }
}
