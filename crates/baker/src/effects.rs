//! Does the pixel operations behind the attributes `flip`, `smooth`, `ink`, `vary`, `form`, `rim`, `line`, `drop` and
//! `step`.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::attributes::{OutlineColouring, RimLight};
use crate::layer::{Lighting, Pixel, PixelLayer};
use crate::palette::Palette;

/// The seed is fixed, so that a source always bakes to the same picture.
const VARY_SEED: u64 = 3;

/// Moves a pixel's colour along its ramp: lighter for positive steps, darker for negative ones.
fn stepped(pixel: Pixel, steps: i32, palette: &Palette) -> Pixel {
    Pixel { colour: palette.step(pixel.colour, steps), ..pixel }
}

/// Returns the layer mirrored left to right within its own bounds.
pub fn flip(layer: &PixelLayer) -> PixelLayer {
    let bounds = layer.tight_bounds();
    PixelLayer::from_fn(bounds, |x, y| layer.get(bounds.left + bounds.right - 1 - x, y))
}

/// Removes the lone pixel that a curve leaves where it barely crosses into the next row or column.
pub fn smooth(layer: &PixelLayer) -> PixelLayer {
    layer.map(|x, y, pixel| {
        let across = u8::from(layer.has(x - 1, y)) + u8::from(layer.has(x + 1, y));
        let down = u8::from(layer.has(x, y - 1)) + u8::from(layer.has(x, y + 1));
        (across + down > 1).then_some(pixel)
    })
}

/// Removes the doubled corners of a stroke, so that a curve is one pixel wide throughout.
pub fn thin_stroke(mut layer: PixelLayer) -> PixelLayer {
    layer.bounds().for_each(|x, y| {
        if !layer.has(x, y) {
            return;
        }
        let dx = i32::from(layer.has(x + 1, y)) - i32::from(layer.has(x - 1, y));
        let dy = i32::from(layer.has(x, y + 1)) - i32::from(layer.has(x, y - 1));
        if dx != 0 && dy != 0 && !layer.has(x - dx, y - dy) {
            layer.set(x, y, None);
        }
    });
    layer
}

/// Darkens a share of the separate pieces, and lightens half as many.
pub fn vary_shades(layer: &PixelLayer, share: f32, palette: &Palette) -> PixelLayer {
    let mut random = Pcg32::seed_from_u64(VARY_SEED);
    let mut varied = PixelLayer::blank(layer.bounds());
    layer.for_each(|x, y, _| {
        if varied.has(x, y) {
            return;
        }
        let roll: f32 = random.random();
        let steps = if roll < share { -1 } else { i32::from(roll > 1.0 - share / 2.0) };
        let mut pending = vec![(x, y)];
        while let Some((x, y)) = pending.pop() {
            if let (Some(pixel), None) = (layer.get(x, y), varied.get(x, y)) {
                varied.set(x, y, Some(stepped(pixel, steps, palette)));
                pending.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
    });
    varied
}

/// Darkens by one step the edge that faces `[dx, dy]`.
pub fn darken_edge(layer: &PixelLayer, [dx, dy]: [i32; 2], palette: &Palette) -> PixelLayer {
    layer.map(|x, y, pixel| Some(if layer.has(x + dx, y + dy) { pixel } else { stepped(pixel, -1, palette) }))
}

/// Lightens one edge by a step, or gives it a colour that ignores the light.
pub fn lighten_edge(layer: &PixelLayer, rim: &RimLight, palette: &Palette) -> PixelLayer {
    let [dx, dy] = rim.towards;
    layer.map(|x, y, pixel| match rim.colour {
        _ if layer.has(x + dx, y + dy) => Some(pixel),
        Some(colour) => Some(Pixel { colour, lighting: Lighting::Emissive }),
        None => Some(stepped(pixel, 1, palette)),
    })
}

/// Adds an outline one pixel wide round the filled pixels.
pub fn add_outline(layer: &PixelLayer, outline: &OutlineColouring, palette: &Palette) -> PixelLayer {
    PixelLayer::from_fn(layer.bounds().grown(1), |x, y| {
        if let Some(pixel) = layer.get(x, y) {
            return Some(pixel);
        }
        // A side neighbour decides before one above or below, so corners take the side's colour.
        let (touched, is_lit) = match (layer.get(x + 1, y), layer.get(x - 1, y), layer.get(x, y + 1)) {
            (Some(touched), _, _) | (None, None, Some(touched)) => (touched, true),
            (None, Some(touched), _) => (touched, false),
            (None, None, None) => (layer.get(x, y - 1)?, false),
        };
        Some(Pixel::new(match *outline {
            OutlineColouring::Colours { top_left, .. } if is_lit => top_left,
            OutlineColouring::Colours { bottom_right, .. } => bottom_right,
            OutlineColouring::Darker(steps) => palette.step(touched.colour, -steps - i32::from(!is_lit)),
        }))
    })
}

/// Darkens `behind` by one step where the shadow of `caster` falls at the offset `[dx, dy]`.
pub fn drop_shadow(behind: &mut PixelLayer, caster: &PixelLayer, [dx, dy]: [i32; 2], palette: &Palette) {
    let shadow = caster.map(|x, y, pixel| (!caster.has(x + dx, y + dy)).then_some(pixel)).moved(dx, dy);
    step_under(behind, &shadow, -1, palette);
}

/// Moves what lies under `mask` along its ramp.
pub fn step_under(behind: &mut PixelLayer, mask: &PixelLayer, steps: i32, palette: &Palette) {
    mask.for_each(|x, y, _| {
        if let Some(pixel) = behind.get(x, y) {
            behind.set(x, y, Some(stepped(pixel, steps, palette)));
        }
    });
}

/// Pulls an isometric top face down into a box whose two sides meet at column `corner`.
pub fn extrude(top: &PixelLayer, height: i32, corner: i32, palette: &Palette) -> PixelLayer {
    let mut solid = PixelLayer::blank(top.bounds().union(top.bounds().moved(0, height)));
    top.for_each(|x, y, pixel| {
        let is_front_edge = !top.has(x, y + 1);
        solid.set(x, y, Some(stepped(pixel, is_front_edge.into(), palette)));
        if is_front_edge {
            let side = stepped(pixel, if x < corner { -1 } else { -2 }, palette);
            (1..=height).for_each(|down| solid.set(x, y + down, Some(side)));
        }
    });
    solid
}
