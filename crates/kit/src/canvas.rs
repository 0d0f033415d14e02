use std::sync::Arc;

use base::color::Color;
use egui::{Galley, Mesh, Painter, Pos2, Rect, Ui, Vec2, vec2};

use crate::{Bevel, colors, glyphs::Glyph, pixels::{color32, snap}, theme::Colors};

/// Paints on whole UI pixels, in the theme's colours.
pub struct Canvas {
    painter: Painter,
    pub colors: Colors,
}

impl Canvas {
    pub fn new(ui: &Ui) -> Self {
        Self::on(ui.painter().clone())
    }

    pub(super) fn on(painter: Painter) -> Self {
        Self { colors: colors(painter.ctx()), painter }
    }

    pub fn fill(&self, rect: Rect, color: Color) {
        if rect.is_positive() {
            let mut mesh = Mesh::default();
            mesh.add_colored_rect(snap(rect), color32(color));
            self.painter.add(mesh);
        }
    }

    /// One pixel wide, just inside `rect`. The second colour owns the top-right and bottom-left corners.
    pub fn ring(&self, rect: Rect, top_left: Color, bottom_right: Color) {
        let rect = snap(rect);
        let lit = Rect::from_min_max(rect.min, rect.max - Vec2::splat(1.0));
        self.fill(lit.with_max_y(lit.top() + 1.0), top_left);
        self.fill(lit.with_max_x(lit.left() + 1.0), top_left);
        self.fill(rect.with_min_y(lit.bottom()), bottom_right);
        self.fill(rect.with_min_x(lit.right()), bottom_right);
    }

    /// Leaves the inside as it is.
    pub fn bevel(&self, rect: Rect, bevel: Bevel) {
        let [outer, inner] = bevel.rings(&self.colors);
        self.ring(rect, outer.0, outer.1);
        self.ring(rect.shrink(1.0), inner.0, inner.1);
    }

    pub fn panel(&self, rect: Rect, bevel: Bevel, inside: Color) {
        self.fill(rect, inside);
        self.bevel(rect, bevel);
    }

    /// Shadow over highlight, in the top two rows of `rect`.
    pub(super) fn groove_line(&self, rect: Rect) {
        let line = rect.with_max_y(rect.top() + 1.0);
        self.fill(line, self.colors.shadow);
        self.fill(line.translate(Vec2::DOWN), self.colors.highlight);
    }

    /// The dotted line that marks keyboard focus, just inside `rect`.
    pub fn focus_line(&self, rect: Rect, color: Color) {
        let width = rect.width().round() as i32;
        let height = rect.height().round() as i32;
        let across = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let down = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
        self.dots(rect.min, across.chain(down).filter(|(x, y)| (x + y) % 2 == 0).map(|(x, y)| (x, y, color)));
    }

    pub fn checker(&self, rect: Rect, even: Color, odd: Color) {
        self.fill(rect, odd);
        let width = rect.width() as i32;
        let height = rect.height() as i32;
        self.dots(rect.min, (0..height).flat_map(|y| (y % 2..width).step_by(2).map(move |x| (x, y, even))));
    }

    pub fn text(&self, corner: Pos2, galley: &Arc<Galley>, color: Color) {
        self.painter.galley(corner.round(), Arc::clone(galley), color32(color));
    }

    /// Text on the face colour, embossed when disabled.
    pub fn caption(&self, corner: Pos2, galley: &Arc<Galley>, enabled: bool) {
        self.inked(self.colors.text, enabled, |offset, ink| self.text(corner + offset, galley, ink));
    }

    /// Calls `paint` with an offset and a colour: once in `ink`, or twice for the embossed look of a disabled control.
    pub(super) fn inked(&self, ink: Color, enabled: bool, paint: impl Fn(Vec2, Color)) {
        if enabled {
            paint(Vec2::ZERO, ink);
        } else {
            let Colors { face, highlight, shadow, .. } = self.colors;
            // On a dark face the copy would outshine the text, and smear it.
            if highlight.contrast(face) < shadow.contrast(face) {
                paint(Vec2::splat(1.0), highlight);
            }
            paint(Vec2::ZERO, self.disabled_ink());
        }
    }

    /// A dark theme's shadow is too faint to read.
    pub(super) fn disabled_ink(&self) -> Color {
        let Colors { face, highlight, shadow, .. } = self.colors;
        if shadow.contrast(face) >= 2.0 { shadow } else { highlight }
    }

    pub(super) fn glyph(&self, corner: Pos2, glyph: Glyph, ink: Color) {
        self.dots(corner, glyph.pixels(&self.colors, ink));
    }

    fn dots(&self, corner: Pos2, dots: impl Iterator<Item = (i32, i32, Color)>) {
        let mut mesh = Mesh::default();
        for (x, y, color) in dots {
            let pixel = Rect::from_min_size(corner.round() + vec2(x as f32, y as f32), Vec2::splat(1.0));
            mesh.add_colored_rect(pixel, color32(color));
        }
        self.painter.add(mesh);
    }
}
