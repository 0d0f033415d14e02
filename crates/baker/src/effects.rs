//! The pixel operations behind `flip`, `smooth`, `ink`, `vary`, `form`, `rim`, `line`, `drop` and `step`.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::attributes::{Outline, Rim};
use crate::layer::{Layer, Lighting, Pixel};
use crate::palette::Palette;

/// Fixed, so that a source always bakes to the same picture.
const VARY_SEED: u64 = 3;

fn stepped(pixel: Pixel, steps: i32, palette: &Palette) -> Pixel {
    Pixel { colour: palette.step(pixel.colour, steps), ..pixel }
}

/// Mirrors the pixels where they stand.
pub fn flip(layer: &Layer) -> Layer {
    let bounds = layer.tight_bounds();
    Layer::from_fn(bounds, |x, y| layer.get(bounds.left + bounds.right - 1 - x, y))
}

/// Removes the lone pixel that a curve leaves where it barely crosses into the next row or column.
pub fn smooth(layer: &Layer) -> Layer {
    layer.map(|x, y, pixel| {
        let across = u8::from(layer.has(x - 1, y)) + u8::from(layer.has(x + 1, y));
        let down = u8::from(layer.has(x, y - 1)) + u8::from(layer.has(x, y + 1));
        (across + down > 1).then_some(pixel)
    })
}

/// Removes the doubled corners of a stroke, so that a curve is one pixel wide throughout.
pub fn thin(mut layer: Layer) -> Layer {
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
pub fn vary(layer: &Layer, share: f32, palette: &Palette) -> Layer {
    let mut random = Pcg32::seed_from_u64(VARY_SEED);
    let mut varied = Layer::blank(layer.bounds());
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

pub fn form(layer: &Layer, [dx, dy]: [i32; 2], palette: &Palette) -> Layer {
    layer.map(|x, y, pixel| Some(if layer.has(x + dx, y + dy) { pixel } else { stepped(pixel, -1, palette) }))
}

pub fn rim(layer: &Layer, rim: &Rim, palette: &Palette) -> Layer {
    let [dx, dy] = rim.towards;
    layer.map(|x, y, pixel| match rim.colour {
        _ if layer.has(x + dx, y + dy) => Some(pixel),
        Some(colour) => Some(Pixel { colour, lighting: Lighting::Emissive }),
        None => Some(stepped(pixel, 1, palette)),
    })
}

pub fn outline(layer: &Layer, outline: &Outline, palette: &Palette) -> Layer {
    Layer::from_fn(layer.bounds().grown(1), |x, y| {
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
            Outline::Colours { top_left, .. } if is_lit => top_left,
            Outline::Colours { bottom_right, .. } => bottom_right,
            Outline::Darker(steps) => palette.step(touched.colour, -steps - i32::from(!is_lit)),
        }))
    })
}

pub fn drop_shadow(behind: &mut Layer, caster: &Layer, [dx, dy]: [i32; 2], palette: &Palette) {
    let shadow = caster.map(|x, y, pixel| (!caster.has(x + dx, y + dy)).then_some(pixel)).moved(dx, dy);
    step_under(behind, &shadow, -1, palette);
}

/// Moves what lies under `mask` along its ramp.
pub fn step_under(behind: &mut Layer, mask: &Layer, steps: i32, palette: &Palette) {
    mask.for_each(|x, y, _| {
        if let Some(pixel) = behind.get(x, y) {
            behind.set(x, y, Some(stepped(pixel, steps, palette)));
        }
    });
}

/// Pulls an isometric top face down into a box whose two sides meet at column `corner`.
pub fn extrude(top: &Layer, height: i32, corner: i32, palette: &Palette) -> Layer {
    let mut solid = Layer::blank(top.bounds().union(top.bounds().moved(0, height)));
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
