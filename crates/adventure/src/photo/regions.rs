//! Guesses what the shapes of a photographed room are, and chooses their colours.

use std::ops::Range;

use super::{
    grid::Grid,
    lab::Lab,
    palette::{Paint, Ramp},
    shapes::{Border, Shape, Shapes},
};

/// In pixels. Anything this large is a wall, a floor or the like.
const SURFACE: f32 = 4500.0;
const SMALLEST_PLANT: f32 = 400.0;
const WINDOWS: Range<f32> = 50.0..12_000.0;
const FURNITURE: Range<f32> = 300.0..18_000.0;
/// Heights. The middle of a ceiling is above the first, and that of a floor or a bed below the second.
const CEILING: f32 = 40.0;
const MIDWAY: f32 = 155.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Object,
    Surface,
    Plant,
    Window,
    Sky,
}

#[derive(Clone, Copy)]
pub struct Thing {
    pub kind: Kind,
    pub middle: [f32; 2],
    pub ramp: Ramp,
    /// In the photograph.
    lightness: f32,
}

/// What is known of a shape. Each share is of its pixels, from 0 to 1.
struct Clues {
    shape: Shape,
    /// The shape together with its neighbours of the same stuff.
    material: Shape,
    middle: [f32; 2],
    busy: f32,
    glare: f32,
    is_sky: bool,
    touches_sky: bool,
    is_outdoors: bool,
    /// Its material is large, bare and reaches high.
    is_plaster: bool,
}

/// One for each of `wholes`.
pub fn recognise(
    wholes: &Shapes,
    original: &Grid<Lab>,
    lines: &Grid<u8>,
    busy: &Grid<f32>,
    sky: &Grid<bool>,
) -> Vec<Thing> {
    let materials = materials(wholes.clone());
    let material_y = materials.means(|(_, y)| y as f32);
    let inked = materials.means(|at| f32::from(lines[at] > 0));
    let x = wholes.means(|(x, _)| x as f32);
    let y = wholes.means(|(_, y)| y as f32);
    let busy = wholes.means(|at| busy[at]);
    let in_sky = wholes.means(|at| f32::from(sky[at]));
    let glare = wholes.means(|at| f32::from(original[at].lightness > 0.92));
    let mut touches_sky = vec![false; x.len()];
    let mut touches_land = vec![false; x.len()];
    for (own, other) in wholes.borders.iter().flat_map(|&Border { between: [a, b], .. }| [(a, b), (b, a)]) {
        touches_sky[own] |= in_sky[other] > 0.5;
        touches_land[own] |= in_sky[other] <= 0.5;
    }
    let is_outdoors = touches_sky.contains(&true);
    let clues = wholes.within(&materials).into_iter().enumerate().map(|(index, material)| Clues {
        shape: wholes.shapes[index],
        material: materials.shapes[material],
        middle: [x[index], y[index]],
        busy: busy[index],
        glare: glare[index],
        // A cloud is sky too.
        is_sky: in_sky[index] > 0.5 || is_outdoors && !touches_land[index] && wholes.shapes[index].area < SURFACE,
        touches_sky: touches_sky[index],
        is_outdoors,
        is_plaster: materials.shapes[material].area > 3.0 * SURFACE
            && inked[material] < 0.05
            && material_y[material] < MIDWAY,
    });
    let things = clues.map(|clues| Thing {
        kind: clues.kind(),
        middle: clues.middle,
        ramp: clues.ramp(),
        lightness: clues.shape.colour.lightness,
    });
    without_stains(things.collect(), wholes)
}

/// A patch of daylight or shadow that fades into a wall is part of that wall.
fn without_stains(mut things: Vec<Thing>, wholes: &Shapes) -> Vec<Thing> {
    for border in wholes.borders.iter().filter(|border| border.contrast < 0.04 && border.inked < 0.3) {
        let [patch, wall] = border.between;
        let [small, large] = border.between.map(|index| wholes.shapes[index]);
        let is_stain = border.length > 0.15 * small.perimeter && small.colour.tint_distance(large.colour) < 0.09;
        if is_stain && things[wall].kind == Kind::Surface && matches!(things[patch].kind, Kind::Object | Kind::Surface)
        {
            things[patch] = things[wall];
        }
    }
    things
}

/// Neighbours of one material share a ramp, or a shadow would turn half of a cream wall to wood.
fn materials(wholes: Shapes) -> Shapes {
    wholes.joined(|small, large, border| {
        let sharpness = ((border.inked + border.contrast / 0.1) / 1.5).min(1.0);
        let shade = (small.colour.lightness - large.colour.lightness).abs();
        small.colour.tint_distance(large.colour) / (0.1 - 0.072 * sharpness) + shade / (0.8 - 0.52 * sharpness)
    })
}

impl Clues {
    fn kind(&self) -> Kind {
        let Shape { colour, area, .. } = self.shape;
        let is_treetop = self.touches_sky && colour.red < 0.008;
        let is_part_of_wall = self.material.area > SURFACE && area > SURFACE / 5.0 && self.shape.thickness() > 9.0;
        let is_white_thing = colour.lightness > 0.85 && !(self.is_plaster && self.middle[1] < MIDWAY);
        if self.is_sky {
            Kind::Sky
        } else if self.busy > 0.3 && (is_treetop || colour.is_green() && area > SMALLEST_PLANT) {
            Kind::Plant
        } else if self.glare > 0.6 && WINDOWS.contains(&area) && self.middle[1] < MIDWAY && !self.is_outdoors {
            Kind::Window
        } else if is_part_of_wall && !is_white_thing && colour.lightness > 0.5 || area > SURFACE && !self.is_furniture()
        {
            Kind::Surface
        } else {
            Kind::Object
        }
    }

    fn is_furniture(&self) -> bool {
        self.material.colour.lightness < 0.56 && FURNITURE.contains(&self.material.area) && !self.is_outdoors
    }

    fn ramp(&self) -> Ramp {
        let Shape { colour, area, .. } = self.material;
        let is_cream = area > 2.0 * SURFACE && colour.lightness > 0.58 && colour.chroma() < 0.07;
        match Ramp::of(colour) {
            _ if self.kind() == Kind::Plant => Ramp::GREEN,
            // Only grey turns cold away from the flame.
            Ramp::WOOD | Ramp::FIRE if is_cream || self.is_plaster => Ramp::NIGHT,
            // Grey and black furniture would be lost in the night, so its faintest tint counts.
            Ramp::NIGHT if self.is_furniture() => match colour.hue() as u32 {
                20..80 => Ramp::WOOD,
                80..250 => Ramp::TEAL,
                _ => Ramp::PURPLE,
            },
            ramp => ramp,
        }
    }
}

impl Thing {
    pub fn is_wall(self) -> bool {
        self.kind == Kind::Surface && (CEILING..MIDWAY).contains(&self.middle[1])
    }

    /// The day colour of a part of it that has this lightness in the photograph.
    pub fn paint(self, lightness: f32) -> Paint {
        let overall = match (self.kind, self.ramp) {
            (Kind::Sky, _) => return Paint::named("n2"),
            (Kind::Window, _) => return Paint::named("t1"),
            (Kind::Plant, _) => self.lightness.clamp(0.45, 0.6),
            (Kind::Surface, Ramp::NIGHT) if self.is_wall() => (self.lightness + 0.14).clamp(0.45, 0.78),
            (Kind::Surface, Ramp::NIGHT) if self.middle[1] < CEILING => 0.65,
            (Kind::Surface, Ramp::NIGHT) => (self.lightness + 0.08).clamp(0.45, 0.92),
            (Kind::Surface, Ramp::WOOD) => (self.lightness + 0.04).max(0.42),
            (Kind::Surface, Ramp::BLUE) => 0.42,
            (Kind::Surface, _) => self.lightness.clamp(0.4, 0.58),
            (Kind::Object, Ramp::NIGHT | Ramp::WOOD) => (0.12 + 0.9 * self.lightness).min(0.9),
            (Kind::Object, Ramp::BLUE) => self.lightness.min(0.55),
            (Kind::Object, _) => (0.1 + 0.9 * self.lightness).min(0.66),
        };
        // Measured from a colour of the ramp, so that a faint shadow never tips into the next step.
        let overall = self.ramp.at(overall).lab().lightness;
        let shading = if self.kind == Kind::Surface { 0.4 } else { 0.8 };
        self.ramp.at((overall + (lightness - self.lightness) * shading).min(0.92))
    }
}
