//! Has resvg draw one shape at a time, and snaps the result to whole pixels and palette colours.

use std::collections::HashMap;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::layer::{Bounds, Layer, Pixel};
use crate::palette::{Colour, Palette};

type Drawn<T> = Result<T, String>;

#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    /// Anti-aliased, keeping what is more than half covered: the roundest curves, but for one colour only.
    Smooth,
    /// Not anti-aliased, so that neighbouring colours do not blend.
    Crisp,
    /// Crisp, through pixel centres: for strokes one pixel wide.
    Ink,
}

pub struct Rasteriser<'a> {
    palette: &'a Palette,
    canvas: Bounds,
    options: usvg::Options,
    /// Keyed without the whole-pixel position, since most parts recur in many frames and only move.
    shapes: HashMap<String, Layer>,
    nearest: HashMap<[u8; 3], Colour>,
}

impl<'a> Rasteriser<'a> {
    pub fn new(palette: &'a Palette, canvas: Bounds) -> Self {
        Self { palette, canvas, options: usvg::Options::default(), shapes: HashMap::new(), nearest: HashMap::new() }
    }

    pub fn shape(&mut self, markup: &str, place: Transform, edges: Edges) -> Drawn<Layer> {
        let x = place.tx.round();
        let y = place.ty.round();
        let centre = if edges == Edges::Ink { 0.5 } else { 0.0 };
        let parts = [place.sx, place.ky, place.kx, place.sy, place.tx - x + centre, place.ty - y + centre];
        // Rounded, so that the last bit of a platform's sine cannot move a pixel.
        let matrix = parts.map(|part| ((part * 1024.0).round() / 1024.0).to_string()).join(" ");
        let style = match edges {
            Edges::Smooth => "",
            Edges::Crisp => r#"shape-rendering="crispEdges""#,
            Edges::Ink => r#"shape-rendering="crispEdges" stroke-linecap="square""#,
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
            return Ok(self.snap(&tree, visible).moved(x, y));
        }
        let layer = self.snap(&tree, extent);
        self.shapes.insert(body, layer.clone());
        Ok(layer.moved(x, y).clipped(self.canvas))
    }

    /// The whole canvas in full colour, for light and noise.
    pub fn field(&self, markup: &str) -> Drawn<Pixmap> {
        render(&self.parse(markup)?, self.canvas).ok_or_else(|| "the canvas is empty".to_owned())
    }

    fn parse(&self, body: &str) -> Drawn<usvg::Tree> {
        let width = self.canvas.width();
        let height = self.canvas.height();
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>"#);
        usvg::Tree::from_str(&svg, &self.options, &usvg::Resolvers::default()).map_err(|error| error.to_string())
    }

    fn snap(&mut self, tree: &usvg::Tree, window: Bounds) -> Layer {
        let Some(pixmap) = render(tree, window) else { return Layer::default() };
        let samples = pixmap.pixels();
        let mut index = 0;
        let mut previous = None;
        Layer::from_fn(window, |_, _| {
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

fn extent_of(tree: &usvg::Tree) -> Bounds {
    let Some(rect) = tree.root().abs_layer_bounding_box() else { return Bounds::default() };
    let limit = |edge: f32| edge.clamp(-1e6, 1e6) as i32;
    Bounds {
        left: limit(rect.left().floor()),
        top: limit(rect.top().floor()),
        right: limit(rect.right().ceil()),
        bottom: limit(rect.bottom().ceil()),
    }
    .grown(1)
}

fn render(tree: &usvg::Tree, window: Bounds) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(window.width() as u32, window.height() as u32)?;
    resvg::render(tree, Transform::from_translate(-window.left as f32, -window.top as f32), &mut pixmap.as_mut());
    Some(pixmap)
}
