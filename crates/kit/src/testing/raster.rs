//! Fills egui's triangles as a GPU would: sampled at pixel centres, and blended in gamma space.

use std::{collections::HashMap, ops::Range};

use egui::{
    Color32, ColorImage, Context, FullOutput, ImageData, Plugin, Pos2, Rect, TextureFilter, TextureId,
    epaint::{Primitive, Vertex},
    pos2,
};

use super::Screenshot;

/// This egui plugin keeps a copy of every texture that egui has uploaded.
#[derive(Default)]
pub struct TextureStore(HashMap<TextureId, TextureCopy>);

/// Holds a texture's pixels, and the filter that enlarges them.
struct TextureCopy {
    image: ColorImage,
    filter: TextureFilter,
}

impl Plugin for TextureStore {
    fn debug_name(&self) -> &'static str {
        "textures"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for (&id, deltas) in &output.textures_delta.set {
            for delta in deltas {
                let ImageData::Color(image) = &delta.image;
                let Some([left, top]) = delta.pos else {
                    self.0.insert(
                        id,
                        TextureCopy { image: ColorImage::clone(image), filter: delta.options.magnification },
                    );
                    continue;
                };
                let whole = &mut self.0.get_mut(&id).unwrap().image;
                for (index, &pixel) in image.pixels().iter().enumerate() {
                    whole[(left + index % image.width(), top + index / image.width())] = pixel;
                }
            }
        }
    }
}

impl TextureCopy {
    /// Returns the colour at `uv`, as four channels from 0 to 255.
    fn sample(&self, uv: Pos2) -> [f32; 4] {
        let width = self.image.width();
        let height = self.image.height();
        let texel = |x: f32, y: f32| channels(self.image[((x as usize).min(width - 1), (y as usize).min(height - 1))]);
        let x = uv.x * width as f32;
        let y = uv.y * height as f32;
        if self.filter == TextureFilter::Nearest {
            return texel(x, y);
        }
        let left = (x - 0.5).floor();
        let top = (y - 0.5).floor();
        let across = x - 0.5 - left;
        let down = y - 0.5 - top;
        weighted_sum([
            (texel(left, top), (1.0 - across) * (1.0 - down)),
            (texel(left + 1.0, top), across * (1.0 - down)),
            (texel(left, top + 1.0), (1.0 - across) * down),
            (texel(left + 1.0, top + 1.0), across * down),
        ])
    }
}

fn channels(color: Color32) -> [f32; 4] {
    color.to_array().map(f32::from)
}

/// Adds colours up, each multiplied by its weight.
fn weighted_sum<const N: usize>(parts: [([f32; 4], f32); N]) -> [f32; 4] {
    [0, 1, 2, 3].map(|channel| parts.iter().map(|(color, weight)| color[channel] * weight).sum())
}

/// Renders the output of a pass. The context must have the [`TextureStore`] plugin.
pub fn paint(ctx: &Context, output: &FullOutput) -> Screenshot {
    let scale = output.pixels_per_point;
    let screen = (ctx.content_rect().size() * scale).round();
    let mut image = ColorImage::filled([screen.x as usize, screen.y as usize], Color32::TRANSPARENT);
    let textures = ctx.plugin::<TextureStore>();
    let textures = textures.lock();
    for clipped in ctx.tessellate(output.shapes.clone(), scale) {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        let clip = (clipped.clip_rect * scale).intersect(Rect::from_min_size(Pos2::ZERO, screen));
        for indices in mesh.indices.chunks_exact(3) {
            let corners = [0, 1, 2].map(|corner| mesh.vertices[indices[corner] as usize]);
            let corners = corners.map(|vertex| Vertex { pos: vertex.pos * scale, ..vertex });
            fill_triangle(&mut image, clip, corners, &textures.0[&mesh.texture_id]);
        }
    }
    Screenshot(image)
}

fn fill_triangle(image: &mut ColorImage, clip: Rect, corners: [Vertex; 3], texture: &TextureCopy) {
    let [a, b, c] = corners;
    let area = |p: Pos2, q: Pos2, r: Pos2| (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    let whole = area(a.pos, b.pos, c.pos);
    let shade = |of_b: f32, of_c: f32| {
        let tint = weighted_sum([
            (channels(a.color), 1.0 - of_b - of_c),
            (channels(b.color), of_b),
            (channels(c.color), of_c),
        ]);
        let texel = texture.sample(a.uv + (b.uv - a.uv) * of_b + (c.uv - a.uv) * of_c);
        [0, 1, 2, 3].map(|channel| tint[channel] * texel[channel] / 255.0)
    };
    // Most of a window is plain fills, and shading each of their pixels would take seconds in an unoptimised build.
    let plain = [b, c].iter().all(|other| (other.uv, other.color) == (a.uv, a.color));
    let solid = plain.then(|| to_color(shade(0.0, 0.0))).filter(Color32::is_opaque);

    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]).intersect(clip);
    for y in centers_between(bounds.top(), bounds.bottom()) {
        let Some((left, right)) = scanline_span(corners.map(|corner| corner.pos), y as f32 + 0.5) else { continue };
        let columns = centers_between(left.max(clip.left()), right.min(clip.right()));
        let width = image.width();
        let row = &mut image.pixels_mut()[y * width..][..width];
        for x in columns {
            row[x] = solid.unwrap_or_else(|| {
                let center = pos2(x as f32 + 0.5, y as f32 + 0.5);
                let source = shade(area(c.pos, a.pos, center) / whole, area(a.pos, b.pos, center) / whole);
                to_color(weighted_sum([(source, 1.0), (channels(row[x]), 1.0 - source[3] / 255.0)]))
            });
        }
    }
}

/// Returns the pixels whose centres lie from `start` to `end`. The range is half open, so that a centre on an edge
/// belongs to only one of the two triangles that share it.
fn centers_between(start: f32, end: f32) -> Range<usize> {
    (start - 0.5).ceil() as usize..(end - 0.5).ceil() as usize
}

/// Returns the x at which the horizontal line at `y` enters the triangle, and the x at which it leaves.
fn scanline_span([a, b, c]: [Pos2; 3], y: f32) -> Option<(f32, f32)> {
    let mut crossings = [(a, b), (b, c), (c, a)].into_iter().filter_map(|(from, to)| {
        let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
        (top.y <= y && y < bottom.y).then(|| top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y))
    });
    let first = crossings.next()?;
    let second = crossings.next()?;
    Some((first.min(second), first.max(second)))
}

fn to_color(channels: [f32; 4]) -> Color32 {
    let [red, green, blue, alpha] = channels.map(|channel| channel.round() as u8);
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}
