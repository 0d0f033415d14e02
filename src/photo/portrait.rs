//! A face or a present. Unlike a room it keeps its small details, since a likeness is in them.

use super::{
    develop,
    grid::{Grid, SIDES},
    lab::Lab,
    lines,
    palette::{Paint, Ramp},
    shapes::Shapes,
};

/// How much darker than its surroundings a pixel must be to be drawn as a crease, and as a line.
const CREASE: f32 = 0.045;
const LINE: f32 = 0.11;

pub fn drawn(original: &Grid<Lab>) -> Grid<Paint> {
    let photo = develop::exposed(original, 0.0);
    let flat = develop::smoothed(&photo, 5.0, 0.07);
    let no_lines = photo.map(|_, _, _| 0);
    let tones = Shapes::of_pixels(&flat, &no_lines).joined(|small, large, border| {
        small.colour.distance(large.colour) * (small.area / border.length).sqrt() / 0.07
    });
    let materials = tones.joined(|small, large, border| {
        let shade = (small.colour.lightness - large.colour.lightness).abs();
        let unlike = small.colour.tint_distance(large.colour) / 0.11 + shade / 0.6 + border.contrast / 0.3;
        unlike * (small.thickness() / 2.2).min(1.0).powi(2)
    });
    let map = rounded(&materials.map);
    let ramps: Vec<Ramp> = materials.shapes.iter().map(|shape| ramp_of(shape.colour)).collect();

    let lightness = photo.map(|_, _, colour| colour.lightness);
    let around = lightness.blurred(2).blurred(1);
    let paint = rounded(&rounded(&map.map(|x, y, material| {
        let (overall, ramp) = (materials.shapes[material].colour.lightness, ramps[material]);
        let base = ramp.at(if ramp == Ramp::SKIN { (overall + 0.03).min(0.86) } else { overall }).lab().lightness;
        // Soft shading is played down and deep shadow is not: blotches on a cheek flatter nobody.
        let shade = flat[(x, y)].lightness - overall;
        ramp.at(base + shade * (0.4 + 2.2 * shade.abs()).min(1.0))
    })));

    let ink = lines::without_crumbs(map.map(|x, y, material| {
        let is_outline = SIDES.iter().any(|(dx, dy)| {
            let (own, other) = (materials.shapes[material], materials.shapes[map[(x + dx, y + dy)]]);
            own.area.min(other.area) > 120.0
                && own.colour.lightness < other.colour.lightness
                && own.colour.distance(other.colour) > 0.12
        });
        let depth = around[(x, y)] - lightness[(x, y)];
        if is_outline || depth > LINE { lines::BOLD } else { u8::from(depth > CREASE) }
    }));
    paint.map(|x, y, paint| {
        let (ramp, own) = (ramps[map[(x, y)]], lightness[(x, y)]);
        let depth = around[(x, y)] - own;
        if depth > LINE {
            ramp.at(own - depth).darkest_with(paint.darker(2))
        } else if -depth > CREASE && own > 0.6 && photo[(x, y)].chroma() < 0.045 && ramp != Ramp::NIGHT && depth < -0.07
        {
            Ramp::NIGHT.at(own + 0.15)
        } else {
            paint.darker(ink[(x, y)])
        }
    })
}

fn ramp_of(colour: Lab) -> Ramp {
    let is_skin = (15.0..85.0).contains(&colour.hue()) && (0.025..0.125).contains(&colour.chroma());
    match colour.lightness {
        0.7.. if is_skin => Ramp::SKIN,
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
