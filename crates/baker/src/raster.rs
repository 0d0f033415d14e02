//! Has resvg draw one shape at a time, and snaps the result to whole pixels and palette colours.

use std::collections::HashMap;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::bounds::PixelBounds;
use crate::error::ArtError;
use crate::layer::{Pixel, PixelLayer};
use crate::palette::{Palette, PaletteIndex};

/// Says how the edges of a shape become whole pixels.
#[derive(Clone, Copy, PartialEq)]
pub enum EdgeMode {
    /// The shape is anti-aliased, and what is more than half covered is kept. This gives the roundest curves, but suits
    /// one colour only.
    Smooth,
    /// The shape is not anti-aliased, so that neighbouring colours do not blend.
    Crisp,
    /// The shape is crisp and runs through pixel centres, which suits strokes one pixel wide.
    Ink,
}

/// Turns SVG shapes into palette pixels, and caches the results.
pub struct Rasteriser<'a> {
    palette: &'a Palette,
    canvas: PixelBounds,
    options: usvg::Options,
    /// Drawn shapes are keyed without their whole-pixel position, since most parts recur in many frames and only move.
    shapes: HashMap<String, PixelLayer>,
    /// Caches the nearest palette colour of each colour that resvg has produced.
    nearest: HashMap<[u8; 3], PaletteIndex>,
}

impl<'a> Rasteriser<'a> {
    pub fn new(palette: &'a Palette, canvas: PixelBounds) -> Self {
        Self { palette, canvas, options: usvg::Options::default(), shapes: HashMap::new(), nearest: HashMap::new() }
    }

    /// Draws the SVG `markup` under the transform `place`, clipped to the canvas.
    pub fn draw_shape(&mut self, markup: &str, place: Transform, edges: EdgeMode) -> Result<PixelLayer, ArtError> {
        let x = place.tx.round();
        let y = place.ty.round();
        let centre = if edges == EdgeMode::Ink { 0.5 } else { 0.0 };
        let parts = [place.sx, place.ky, place.kx, place.sy, place.tx - x + centre, place.ty - y + centre];
        // Rounded, so that the last bit of a platform's sine cannot move a pixel.
        let matrix = parts.map(|part| ((part * 1024.0).round() / 1024.0).to_string()).join(" ");
        let style = match edges {
            EdgeMode::Smooth => "",
            EdgeMode::Crisp => r#"shape-rendering="crispEdges""#,
            EdgeMode::Ink => r#"shape-rendering="crispEdges" stroke-linecap="square""#,
        };
        let body = format!(r#"<g transform="matrix({matrix})" {style}>{markup}</g>"#);
        let x = x as i32;
        let y = y as i32;
        if let Some(known) = self.shapes.get(&body) {
            return Ok(known.clone().moved(x, y).clipped(self.canvas));
        }
        let tree = self.parse(&body)?;
        let extent = extent_of(&tree);
        if extent.area() > self.canvas.grown(2).area() {
            let visible = extent.intersection(self.canvas.moved(-x, -y));
            return Ok(self.snap_to_palette(&tree, visible).moved(x, y));
        }
        let layer = self.snap_to_palette(&tree, extent);
        self.shapes.insert(body, layer.clone());
        Ok(layer.moved(x, y).clipped(self.canvas))
    }

    /// Draws `markup` over the whole canvas in full colour, for light and noise.
    pub fn draw_full_colour(&self, markup: &str) -> Result<Pixmap, ArtError> {
        render(&self.parse(markup)?, self.canvas).ok_or(ArtError::EmptyCanvas)
    }

    fn parse(&self, body: &str) -> Result<usvg::Tree, ArtError> {
        let width = self.canvas.width();
        let height = self.canvas.height();
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>"#);
        usvg::Tree::from_str(&svg, &self.options, &usvg::Resolvers::default()).map_err(ArtError::Svg)
    }

    /// Draws the part of `tree` within `window`, and gives each pixel that is at least half covered its nearest palette
    /// colour.
    fn snap_to_palette(&mut self, tree: &usvg::Tree, window: PixelBounds) -> PixelLayer {
        let Some(pixmap) = render(tree, window) else { return PixelLayer::default() };
        let samples = pixmap.pixels();
        let mut index = 0;
        let mut previous = None;
        PixelLayer::from_fn(window, |_, _| {
            let sample = samples[index];
            index += 1;
            if sample.alpha() < 128 {
                return None;
            }
            let colour = match previous {
                Some((same, colour)) if same == sample => colour,
                _ => {
                    let straight = sample.demultiply();
                    let rgb = [straight.red(), straight.green(), straight.blue()];
                    *self.nearest.entry(rgb).or_insert_with(|| self.palette.nearest(rgb))
                }
            };
            previous = Some((sample, colour));
            Some(Pixel::new(colour))
        })
    }
}

/// Returns a rectangle that holds all that `tree` draws, with a pixel to spare on each side.
fn extent_of(tree: &usvg::Tree) -> PixelBounds {
    let Some(rect) = tree.root().abs_layer_bounding_box() else { return PixelBounds::default() };
    let limit = |edge: f32| edge.clamp(-1e6, 1e6) as i32;
    PixelBounds {
        left: limit(rect.left().floor()),
        top: limit(rect.top().floor()),
        right: limit(rect.right().ceil()),
        bottom: limit(rect.bottom().ceil()),
    }
    .grown(1)
}

/// Draws the part of `tree` within `window`. Returns `None` if the window is empty.
fn render(tree: &usvg::Tree, window: PixelBounds) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(window.width() as u32, window.height() as u32)?;
    resvg::render(tree, Transform::from_translate(-window.left as f32, -window.top as f32), &mut pixmap.as_mut());
    Some(pixmap)
}
