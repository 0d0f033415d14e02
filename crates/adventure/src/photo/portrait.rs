//! Draws a face or a present. Unlike a room it keeps its small details, since a likeness is in them.

use super::{
    filters,
    grid::{PixelGrid, SIDES},
    lab::Lab,
    lines,
    palette::{PaletteColor, Ramp},
    shapes::{Segmentation, Shape},
};

/// A pixel must be this much darker than its surroundings to be drawn as a crease.
const CREASE_DEPTH: f32 = 0.045;
/// A pixel must be this much darker than its surroundings to be drawn as a feature, such as an eye.
const FEATURE_DEPTH: f32 = 0.09;
/// A shape gets an outline only if it has more pixels than this.
const MIN_OUTLINED_AREA: f32 = 120.0;

/// Redraws a cropped photo in the palette, with flat shading and outlines.
pub fn draw_portrait(original: &PixelGrid<Lab>) -> PixelGrid<PaletteColor> {
    let photo = brightened(original);
    let flat = filters::smoothed(&photo, 6.0, 0.07);
    let materials = materials(&flat);
    let parts = majority_filtered(&materials.map).map(|_, _, part| materials.shapes[part]);
    let paint = majority_filtered(&majority_filtered(&parts.map(|x, y, part| shaded(part.colour, flat[(x, y)]))));

    let around = photo.map(|_, _, colour| colour.lightness).blurred(2).blurred(1);
    let depth = photo.map(|x, y, colour| around[(x, y)] - colour.lightness);
    let ink = lines::without_specks(ink(&parts, &flat, &depth), 5);
    paint.map(|x, y, paint| {
        let own = photo[(x, y)];
        let part = parts[(x, y)].colour;
        let is_feature = |x, y| depth[(x, y)] > FEATURE_DEPTH && ramp_of(parts[(x, y)].colour) == Ramp::SKIN;
        let is_by_feature = || (-2..=2).any(|step| is_feature(x + step, y) || is_feature(x, y + step));
        let is_whiter = own.lightness > part.lightness - 0.05 && own.chroma() < 0.65 * part.chroma();
        if ink[(x, y)] > 0 && depth[(x, y)] > FEATURE_DEPTH {
            ramp_of(part).shade_at(own.lightness - depth[(x, y)]).darker_of(paint.darker(1))
        } else if ramp_of(part) == Ramp::SKIN && is_whiter && depth[(x, y)] < 0.0 && is_by_feature() {
            // These are teeth, or the whites of eyes.
            PaletteColor::named("n8")
        } else {
            paint.darker(ink[(x, y)])
        }
    })
}

/// Divides the photo into skin, hair, cloth and so on, each whole in spite of its shadows.
fn materials(flat: &PixelGrid<Lab>) -> Segmentation {
    Segmentation::of_pixels(flat, &flat.map(|_, _, _| 0))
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

/// Chooses the colour of a pixel that is `here` in the photo, in a material whose mean colour is `overall`.
fn shaded(overall: Lab, here: Lab) -> PaletteColor {
    let ramp = ramp_of(overall);
    let shade = here.lightness - overall.lightness;
    if ramp != Ramp::SKIN {
        return ramp.shade_at(ramp.shade_at(overall.lightness).lab().lightness + shade * 1.1);
    }
    // Soft shading is played down and deep shadow is not: blotches on a cheek flatter nobody.
    let base = ramp.shade_at((0.19 + 0.82 * overall.lightness).min(0.86)).lab().lightness;
    ramp.shade_at(base + shade * (0.55 - 1.5 * shade).clamp(0.55, 1.0))
}

/// Draws outlines on the darker side of each sharp border, and creases. Returns how many steps darker each pixel is.
fn ink(parts: &PixelGrid<Shape>, flat: &PixelGrid<Lab>, depth: &PixelGrid<f32>) -> PixelGrid<u8> {
    parts.map(|x, y, own| {
        let is_outline = SIDES.into_iter().any(|(dx, dy)| {
            let other = parts[(x + dx, y + dy)];
            own.area.min(other.area) > MIN_OUTLINED_AREA
                && own.colour.lightness < other.colour.lightness
                && (ramp_of(own.colour) != ramp_of(other.colour)
                    || other.colour.lightness - own.colour.lightness > 0.15)
                && flat[(x - dx, y - dy)].distance(flat[(x + 2 * dx, y + 2 * dy)]) > 0.13
        });
        if is_outline { lines::BOLD_STEPS } else { u8::from(depth[(x, y)] > CREASE_DEPTH) }
    })
}

/// Brightens a photo only until its palest parts are pale: the tone of a skin is not ours to change.
fn brightened(photo: &PixelGrid<Lab>) -> PixelGrid<Lab> {
    let mut lightnesses: Vec<f32> = photo.cells.iter().map(|colour| colour.lightness).collect();
    lightnesses.sort_by(f32::total_cmp);
    let gain = (0.9 / lightnesses[lightnesses.len() * 99 / 100].max(0.6)).max(1.0);
    photo.map(|_, _, Lab { lightness, red, yellow }| Lab {
        lightness: 0.07 + 0.95 * lightness * gain,
        red: red * gain,
        yellow: yellow * gain,
    })
}

/// Chooses a ramp as `Ramp::of` does, but recognises skin.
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
fn majority_filtered<T: Copy + PartialEq>(grid: &PixelGrid<T>) -> PixelGrid<T> {
    grid.map(|x, y, own| {
        let around: [T; 9] = std::array::from_fn(|index| grid[(x + index as i32 % 3 - 1, y + index as i32 / 3 - 1)]);
        let votes = |value: &T| 2 * around.iter().filter(|&other| other == value).count() + usize::from(*value == own);
        around.into_iter().max_by_key(votes).unwrap_or(own)
    })
}
