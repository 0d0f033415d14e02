use std::sync::Arc;

use base::{color::Color, geometry};
use egui::{Galley, Mesh, Painter, Pos2, Rangef, Rect, Ui, Vec2};

use crate::{
    Bevel, UiScale, colors,
    glyphs::Glyph,
    pixels::{color32, to_egui},
    theme::Colors,
};

/// With large fonts a side of up to this many UI pixels has the same number of dots wherever it is, so that checkboxes
/// stay square and lines even. A longer one keeps its ends instead, and so meets its neighbours.
const LONGEST_RIGID_SIDE: f32 = 16.0;

/// A canvas paints on whole dots, in the theme's colours.
pub struct Canvas {
    painter: Painter,
    pub colors: Colors,
    pub scale: UiScale,
}

impl Canvas {
    pub fn new(ui: &Ui) -> Self {
        Self::from_painter(ui.painter().clone())
    }

    pub(super) fn from_painter(painter: Painter) -> Self {
        Self { colors: colors(painter.ctx()), scale: UiScale::of(painter.ctx()), painter }
    }

    /// Returns the corner and the size, in dots, at which `rect` is painted.
    fn in_dots(&self, rect: Rect) -> geometry::Rect {
        let scale = self.scale;
        let side = |range: Rangef| match scale.has_large_fonts() && range.span() > LONGEST_RIGID_SIDE {
            true => scale.dots(range.max) - scale.dots(range.min),
            false => scale.dots(range.span()),
        };
        geometry::Rect::new(scale.dots(rect.left()), scale.dots(rect.top()), side(rect.x_range()), side(rect.y_range()))
    }

    /// Returns the rectangle that is painted this many dots outside `rect`, or inside for a negative number.
    pub(super) fn grown(&self, rect: Rect, dots: i32) -> Rect {
        to_egui(self.in_dots(rect).grown(dots)) * self.scale.dot()
    }

    pub fn fill(&self, rect: Rect, color: Color) {
        self.fill_dots(self.in_dots(rect), color);
    }

    /// Fills a rectangle that is given in dots.
    pub(super) fn fill_dots(&self, rect: geometry::Rect, color: Color) {
        if rect.width > 0 && rect.height > 0 {
            let mut mesh = Mesh::default();
            mesh.add_colored_rect(to_egui(rect) * self.scale.dot(), color32(color));
            self.painter.add(mesh);
        }
    }

    /// Paints an outline one dot wide, just inside `rect`. The top-right and bottom-left corners take the second colour.
    pub fn ring(&self, rect: Rect, top_left: Color, bottom_right: Color) {
        let geometry::Rect { x, y, width, height } = self.in_dots(rect);
        self.fill_dots(geometry::Rect::new(x, y, width - 1, 1), top_left);
        self.fill_dots(geometry::Rect::new(x, y, 1, height - 1), top_left);
        self.fill_dots(geometry::Rect::new(x, y + height - 1, width, 1), bottom_right);
        self.fill_dots(geometry::Rect::new(x + width - 1, y, 1, height), bottom_right);
    }

    /// Paints a bevel just inside `rect`, and leaves the rest of it as it is.
    pub fn bevel(&self, rect: Rect, bevel: Bevel) {
        let [outer, inner] = bevel.ring_colors(&self.colors);
        self.ring(rect, outer.0, outer.1);
        self.ring(self.grown(rect, -1), inner.0, inner.1);
    }

    /// Fills `rect` with the colour `inside`, and paints a bevel along its edge.
    pub fn panel(&self, rect: Rect, bevel: Bevel, inside: Color) {
        self.fill(rect, inside);
        self.bevel(rect, bevel);
    }

    /// Paints an etched line, which is shadow over highlight, in the top two rows of `rect`.
    pub(super) fn groove_line(&self, rect: Rect) {
        let line = geometry::Rect { height: 1, ..self.in_dots(rect) };
        self.fill_dots(line, self.colors.shadow);
        self.fill_dots(line.shifted(0, 1), self.colors.highlight);
    }

    /// Paints the dotted outline that marks keyboard focus, just inside `rect`.
    pub fn focus_line(&self, rect: Rect, color: Color) {
        let geometry::Rect { width, height, .. } = self.in_dots(rect);
        let across = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let down = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
        self.paint_dots(rect.min, across.chain(down).filter(|(x, y)| (x + y) % 2 == 0).map(|(x, y)| (x, y, color)));
    }

    /// Fills `rect` with a checkerboard of single dots, whose top-left one is `even`.
    pub fn checker(&self, rect: Rect, even: Color, odd: Color) {
        self.fill(rect, odd);
        let geometry::Rect { width, height, .. } = self.in_dots(rect);
        self.paint_dots(rect.min, (0..height).flat_map(|y| (y % 2..width).step_by(2).map(move |x| (x, y, even))));
    }

    pub fn text(&self, corner: Pos2, galley: &Arc<Galley>, color: Color) {
        self.painter.galley(self.scale.snap(corner), Arc::clone(galley), color32(color));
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
                paint(Vec2::splat(self.scale.dot()), highlight);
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

    /// Paints a glyph in the middle of the place that it has at a whole scale.
    pub(super) fn glyph(&self, corner: Pos2, glyph: Glyph, ink: Color) {
        let spare = glyph.size() * (1.0 - self.scale.dot());
        self.paint_dots(corner + spare / 2.0, glyph.pixels(&self.colors, ink));
    }

    /// Paints single dots, which are measured from `corner`, as one mesh.
    fn paint_dots(&self, corner: Pos2, dots: impl Iterator<Item = (i32, i32, Color)>) {
        let first = geometry::Rect::new(self.scale.dots(corner.x), self.scale.dots(corner.y), 1, 1);
        let mut mesh = Mesh::default();
        for (x, y, color) in dots {
            mesh.add_colored_rect(to_egui(first.shifted(x, y)) * self.scale.dot(), color32(color));
        }
        self.painter.add(mesh);
    }
}
