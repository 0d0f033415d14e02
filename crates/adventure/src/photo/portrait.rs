//! A face or a present. Unlike a room it keeps its small details, since a likeness is in them.

use super::{
    develop,
    grid::{Grid, SIDES},
    lab::Lab,
    lines,
    palette::{Paint, Ramp},
    shapes::{Shape, Shapes},
};

/// How much darker than its surroundings a pixel must be to be drawn as a crease, and as a feature.
const CREASE: f32 = 0.045;
const FEATURE: f32 = 0.09;
/// In pixels. What is smaller gets no outline.
const OUTLINED: f32 = 120.0;

pub fn drawn(original: &Grid<Lab>) -> Grid<Paint> {
    let photo = brightened(original);
    let flat = develop::smoothed(&photo, 6.0, 0.07);
    let materials = materials(&flat);
    let parts = rounded(&materials.map).map(|_, _, part| materials.shapes[part]);
    let paint = rounded(&rounded(&parts.map(|x, y, part| shaded(part.colour, flat[(x, y)]))));

    let around = photo.map(|_, _, colour| colour.lightness).blurred(2).blurred(1);
    let depth = photo.map(|x, y, colour| around[(x, y)] - colour.lightness);
    let ink = lines::without_crumbs(ink(&parts, &flat, &depth), 5);
    paint.map(|x, y, paint| {
        let own = photo[(x, y)];
        let part = parts[(x, y)].colour;
        let is_feature = |x, y| depth[(x, y)] > FEATURE && ramp_of(parts[(x, y)].colour) == Ramp::SKIN;
        let is_by_feature = || (-2..=2).any(|step| is_feature(x + step, y) || is_feature(x, y + step));
        let is_whiter = own.lightness > part.lightness - 0.05 && own.chroma() < 0.65 * part.chroma();
        if ink[(x, y)] > 0 && depth[(x, y)] > FEATURE {
            ramp_of(part).at(own.lightness - depth[(x, y)]).darkest_with(paint.darker(1))
        } else if ramp_of(part) == Ramp::SKIN && is_whiter && depth[(x, y)] < 0.0 && is_by_feature() {
            // Teeth, and the whites of eyes.
            Paint::named("n8")
        } else {
            paint.darker(ink[(x, y)])
        }
    })
}

/// Skin, hair, cloth and so on, each whole in spite of its shadows.
fn materials(flat: &Grid<Lab>) -> Shapes {
    Shapes::of_pixels(flat, &flat.map(|_, _, _| 0))
        .joined(|small, large, border| small.colour.distance(large.colour) * (small.area / border.length).sqrt() / 0.07)
        .joined(|small, large, border| {
            let shade = (small.colour.lightness - large.colour.lightness).abs();
            // Two large parts need less difference to stay apart, or a face would melt into a beige wall.
            let strictness = 1.0 + (small.area / 900.0).min(1.0);
            let unlike =
                strictness * (small.colour.tint_distance(large.colour) / 0.11 + border.contrast / 0.3) + shade / 0.6;
            // An eye's socket or the side of a nose belongs to the face.
            let is_hollow =
                small.area < 300.0 && ramp_of(large.colour) == Ramp::SKIN && ramp_of(small.colour) == Ramp::WOOD;
            (if is_hollow { 0.6 } else { 1.0 }) * unlike * (small.thickness() / 2.6).min(1.0).powi(2)
        })
}

fn shaded(overall: Lab, here: Lab) -> Paint {
    let ramp = ramp_of(overall);
    let shade = here.lightness - overall.lightness;
    if ramp != Ramp::SKIN {
        return ramp.at(ramp.at(overall.lightness).lab().lightness + shade * 1.1);
    }
    // Soft shading is played down and deep shadow is not: blotches on a cheek flatter nobody.
    let base = ramp.at((0.19 + 0.82 * overall.lightness).min(0.86)).lab().lightness;
    ramp.at(base + shade * (0.55 - 1.5 * shade).clamp(0.55, 1.0))
}

/// Outlines on the darker side of each sharp border, and creases.
fn ink(parts: &Grid<Shape>, flat: &Grid<Lab>, depth: &Grid<f32>) -> Grid<u8> {
    parts.map(|x, y, own| {
        let is_outline = SIDES.into_iter().any(|(dx, dy)| {
            let other = parts[(x + dx, y + dy)];
            own.area.min(other.area) > OUTLINED
                && own.colour.lightness < other.colour.lightness
                && (ramp_of(own.colour) != ramp_of(other.colour)
                    || other.colour.lightness - own.colour.lightness > 0.15)
                && flat[(x - dx, y - dy)].distance(flat[(x + 2 * dx, y + 2 * dy)]) > 0.13
        });
        if is_outline { lines::BOLD } else { u8::from(depth[(x, y)] > CREASE) }
    })
}

/// Only so far that the palest parts of the subject are pale: the tone of a skin is not ours to change.
fn brightened(photo: &Grid<Lab>) -> Grid<Lab> {
    let mut lightnesses: Vec<f32> = photo.cells.iter().map(|colour| colour.lightness).collect();
    lightnesses.sort_by(f32::total_cmp);
    let gain = (0.9 / lightnesses[lightnesses.len() * 99 / 100].max(0.6)).max(1.0);
    photo.map(|_, _, Lab { lightness, red, yellow }| Lab {
        lightness: 0.07 + 0.95 * lightness * gain,
        red: red * gain,
        yellow: yellow * gain,
    })
}

fn ramp_of(colour: Lab) -> Ramp {
    let is_skin = (24.0..85.0).contains(&colour.hue()) && (0.02..0.13).contains(&colour.chroma());
    // Fur and timber are yellower than any skin of their lightness.
    let is_tan = colour.hue() > 55.0 && colour.chroma() > 0.06;
    match colour.lightness {
        0.6.. if is_skin && !is_tan => Ramp::SKIN,
        _ if is_skin => Ramp::WOOD,
        _ => Ramp::of(colour),
    }
}

/// Each pixel takes the commonest value around it, which smooths ragged borders.
fn rounded<T: Copy + PartialEq>(grid: &Grid<T>) -> Grid<T> {
    grid.map(|x, y, own| {
        let around: [T; 9] = std::array::from_fn(|index| grid[(x + index as i32 % 3 - 1, y + index as i32 / 3 - 1)]);
        let votes = |value: &T| 2 * around.iter().filter(|&other| other == value).count() + usize::from(*value == own);
        around.into_iter().max_by_key(votes).unwrap_or(own)
    })
}
