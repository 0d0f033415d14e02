use std::sync::Arc;

use base::color::Color;
use egui::{Galley, Mesh, Painter, Pos2, Rect, Ui, Vec2, vec2};

use crate::{
    Bevel, colors,
    glyphs::Glyph,
    pixels::{color32, snap_to_pixels},
    theme::Colors,
};

/// A canvas paints on whole UI pixels, in the theme's colours.
pub struct Canvas {
    painter: Painter,
    pub colors: Colors,
}

impl Canvas {
    pub fn new(ui: &Ui) -> Self {
        Self::from_painter(ui.painter().clone())
    }

    pub(super) fn from_painter(painter: Painter) -> Self {
        Self { colors: colors(painter.ctx()), painter }
    }

    pub fn fill(&self, rect: Rect, color: Color) {
        if rect.is_positive() {
            let mut mesh = Mesh::default();
            mesh.add_colored_rect(snap_to_pixels(rect), color32(color));
            self.painter.add(mesh);
        }
    }

    /// Paints an outline one pixel wide, just inside `rect`. The top-right and bottom-left corners take the second
    /// colour.
    pub fn ring(&self, rect: Rect, top_left: Color, bottom_right: Color) {
        let rect = snap_to_pixels(rect);
        let lit = Rect::from_min_max(rect.min, rect.max - Vec2::splat(1.0));
        self.fill(lit.with_max_y(lit.top() + 1.0), top_left);
        self.fill(lit.with_max_x(lit.left() + 1.0), top_left);
        self.fill(rect.with_min_y(lit.bottom()), bottom_right);
        self.fill(rect.with_min_x(lit.right()), bottom_right);
    }

    /// Paints a bevel just inside `rect`, and leaves the rest of it as it is.
    pub fn bevel(&self, rect: Rect, bevel: Bevel) {
        let [outer, inner] = bevel.ring_colors(&self.colors);
        self.ring(rect, outer.0, outer.1);
        self.ring(rect.shrink(1.0), inner.0, inner.1);
    }

    /// Fills `rect` with the colour `inside`, and paints a bevel along its edge.
    pub fn panel(&self, rect: Rect, bevel: Bevel, inside: Color) {
        self.fill(rect, inside);
        self.bevel(rect, bevel);
    }

    /// Paints an etched line, which is shadow over highlight, in the top two rows of `rect`.
    pub(super) fn groove_line(&self, rect: Rect) {
        let line = rect.with_max_y(rect.top() + 1.0);
        self.fill(line, self.colors.shadow);
        self.fill(line.translate(Vec2::DOWN), self.colors.highlight);
    }

    /// Paints the dotted outline that marks keyboard focus, just inside `rect`.
    pub fn focus_line(&self, rect: Rect, color: Color) {
        let width = rect.width().round() as i32;
        let height = rect.height().round() as i32;
        let across = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let down = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
        self.paint_pixels(rect.min, across.chain(down).filter(|(x, y)| (x + y) % 2 == 0).map(|(x, y)| (x, y, color)));
    }

    /// Fills `rect` with a checkerboard of single pixels, whose top-left pixel is `even`.
    pub fn checker(&self, rect: Rect, even: Color, odd: Color) {
        self.fill(rect, odd);
        let width = rect.width() as i32;
        let height = rect.height() as i32;
        self.paint_pixels(rect.min, (0..height).flat_map(|y| (y % 2..width).step_by(2).map(move |x| (x, y, even))));
    }

    pub fn text(&self, corner: Pos2, galley: &Arc<Galley>, color: Color) {
        self.painter.galley(corner.round(), Arc::clone(galley), color32(color));
    }

    /// Paints text that lies on the face colour. It is embossed when disabled.
    pub fn caption(&self, corner: Pos2, galley: &Arc<Galley>, enabled: bool) {
        self.paint_or_emboss(self.colors.text, enabled, |offset, ink| self.text(corner + offset, galley, ink));
    }

    /// Calls `paint` with an offset and a colour: once in `ink`, or twice for the embossed look of a disabled control.
    pub(super) fn paint_or_emboss(&self, ink: Color, enabled: bool, paint: impl Fn(Vec2, Color)) {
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

    /// Returns the colour of disabled text. It is the shadow colour, except in a dark theme, where that is too faint to
    /// read.
    pub(super) fn disabled_ink(&self) -> Color {
        let Colors { face, highlight, shadow, .. } = self.colors;
        if shadow.contrast(face) >= 2.0 { shadow } else { highlight }
    }

    pub(super) fn glyph(&self, corner: Pos2, glyph: Glyph, ink: Color) {
        self.paint_pixels(corner, glyph.pixels(&self.colors, ink));
    }

    /// Paints single pixels, which are measured from `corner`, as one mesh.
    fn paint_pixels(&self, corner: Pos2, dots: impl Iterator<Item = (i32, i32, Color)>) {
        let mut mesh = Mesh::default();
        for (x, y, color) in dots {
            let pixel = Rect::from_min_size(corner.round() + vec2(x as f32, y as f32), Vec2::splat(1.0));
            mesh.add_colored_rect(pixel, color32(color));
        }
        self.painter.add(mesh);
    }
}
