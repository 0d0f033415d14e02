//! Defines the sizes at which the kit is sharp, and gives a viewport one of them whatever the system's scale factor.

use base::geometry;
use egui::{Context, Event, MouseWheelUnit, PlatformOutput, Pos2, RawInput, Rect, pos2};

/// The font atlas is as wide as this allows, and a GPU's own limit would make it eight times the size.
const MAX_TEXTURE_SIDE: usize = 2048;

/// Galmuri14 is this much larger than Galmuri11.
const LARGE_FONTS: f32 = 1.25;

/// Says how large windows, menus and bubbles are.
///
/// Layout is always in UI pixels, which are egui's points. Lines, glyphs and letters are made of "dots", and a dot is a
/// whole number of screen pixels. Usually a dot is one UI pixel. With large fonts, as in Windows 95, four UI pixels hold
/// five dots: text and controls grow by a quarter, and lines stay as thin as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UiScale {
    dot_pixels: u32,
    has_large_fonts: bool,
}

impl Default for UiScale {
    fn default() -> Self {
        Self::whole(1)
    }
}

impl UiScale {
    /// The `scale` setting takes these values.
    pub const ALL: [Self; 6] =
        [Self::whole(1), Self::large(1), Self::whole(2), Self::large(2), Self::whole(3), Self::whole(4)];

    /// Makes a UI pixel this many screen pixels, and at least one.
    pub const fn whole(pixels: u32) -> Self {
        Self { dot_pixels: if pixels == 0 { 1 } else { pixels }, has_large_fonts: false }
    }

    const fn large(dot_pixels: u32) -> Self {
        Self { dot_pixels, has_large_fonts: true }
    }

    /// Returns the scale nearest to the system's, and of two the smaller, since Galmuri's letters are tall for their size.
    pub fn for_system(system_scale: f32) -> Self {
        let distance = |scale: &Self| (scale.factor() - system_scale).abs();
        Self::ALL.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
    }

    /// Returns the scale of the viewport that is being painted.
    pub fn of(ctx: &Context) -> Self {
        let factor = ctx.pixels_per_point();
        Self { has_large_fonts: factor.fract() != 0.0, ..Self::whole(factor as u32) }
    }

    /// Gives this scale and then each smaller one, for something that may not fit.
    pub fn and_smaller(self) -> impl Iterator<Item = Self> {
        [self].into_iter().chain(Self::ALL.into_iter().rev().filter(move |&smaller| smaller < self))
    }

    /// Returns how many screen pixels make one UI pixel.
    pub fn factor(self) -> f32 {
        self.dot_pixels as f32 * self.dots_per_point()
    }

    /// Returns how many screen pixels make one dot, which is the whole scale for pixel art.
    pub fn dot_pixels(self) -> u32 {
        self.dot_pixels
    }

    /// Returns the size of a dot in UI pixels.
    pub fn dot(self) -> f32 {
        1.0 / self.dots_per_point()
    }

    pub(super) fn has_large_fonts(self) -> bool {
        self.has_large_fonts
    }

    fn dots_per_point(self) -> f32 {
        if self.has_large_fonts { LARGE_FONTS } else { 1.0 }
    }

    /// Returns the nearest number of dots to a length in UI pixels.
    pub fn dots(self, length: f32) -> i32 {
        // The hundredth keeps an exact half from falling either way with the error in a fifth.
        (length * self.dots_per_point() + 0.51).floor() as i32
    }

    /// Moves a position to the nearest corner of a dot.
    pub fn snap(self, pos: Pos2) -> Pos2 {
        pos2(self.dots(pos.x) as f32, self.dots(pos.y) as f32) * self.dot()
    }

    /// Converts a length in UI pixels to screen pixels.
    pub fn pixels(self, length: i32) -> i32 {
        self.dots(length as f32) * self.dot_pixels as i32
    }

    /// Returns how many whole UI pixels fit in a length of screen pixels.
    pub fn points(self, pixels: i32) -> i32 {
        (pixels as f32 / self.factor()) as i32
    }

    /// Converts a rectangle in UI pixels to the dots that it covers.
    pub(super) fn rect_in_dots(self, rect: geometry::Rect) -> geometry::Rect {
        let [left, top, right, bottom] = [rect.x, rect.y, rect.right(), rect.bottom()].map(|at| self.dots(at as f32));
        geometry::Rect::from_edges(left, top, right, bottom)
    }

    /// Converts a rectangle in UI pixels to the screen pixels that it covers.
    pub fn rect_in_pixels(self, rect: geometry::Rect) -> geometry::Rect {
        self.rect_in_dots(rect).scaled(self.dot_pixels as i32)
    }

    /// Runs `measure` with text laid out as it will be at this scale. Outside a pass, egui would lay it out for the root
    /// viewport.
    pub fn measuring<T>(self, ctx: &Context, measure: impl FnOnce() -> T) -> T {
        let swap = |factor| ctx.input_mut(|input| std::mem::replace(&mut input.pixels_per_point, factor));
        let before = swap(self.factor());
        let measured = measure();
        swap(before);
        measured
    }
}

/// Gives the viewport that `input` is for exactly `scale` pixels per point. Call it from eframe's `raw_input_hook`.
///
/// Viewport commands and builders still count in the system's logical pixels.
pub fn force_scale(input: &mut RawInput, scale: UiScale) {
    let scale = scale.factor();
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
