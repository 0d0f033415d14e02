//! Guesses what the shapes of a photographed room are, and chooses their colours.

use super::{
    grid::Grid,
    lab::Lab,
    palette::{Paint, Ramp},
    ruler::Place,
    shapes::Shapes,
};

/// In pixels. Anything this large is a wall, a floor or the like.
const SURFACE: f32 = 4500.0;
const SMALLEST_PLANT: f32 = 400.0;
const SMALLEST_WINDOW: f32 = 50.0;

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

/// One for each of `wholes`.
pub fn recognise(wholes: &Shapes, original: &Grid<Lab>, busy: &Grid<f32>, sky: &Grid<bool>) -> Vec<Thing> {
    // Neighbours of one material share a ramp, or a shadow would turn half of a cream wall to wood.
    let materials = wholes.clone().joined(|small, large, border| {
        let shade = (small.colour.lightness - large.colour.lightness).abs();
        small.colour.tint_distance(large.colour) / (0.075 - 0.035 * border.inked) + shade / 0.6
    });
    let material_of = wholes.within(&materials);
    let (x, y) = (wholes.means(|(x, _)| x as f32), wholes.means(|(_, y)| y as f32));
    let share = |is: &dyn Fn(Place) -> bool| wholes.means(|place| f32::from(is(place)));
    let (busy, in_sky) = (wholes.means(|place| busy[place]), share(&|place| sky[place]));
    let glare = share(&|place| original[place].lightness > 0.93);
    let mut against_sky = vec![false; wholes.shapes.len()];
    for [a, b] in wholes.borders.iter().map(|border| border.between) {
        against_sky[a] |= in_sky[b] > 0.5;
        against_sky[b] |= in_sky[a] > 0.5;
    }
    let is_outdoors = against_sky.contains(&true);

    let thing = |index: usize| {
        let (shape, material) = (wholes.shapes[index], materials.shapes[material_of[index]]);
        let is_green = shape.colour.chroma() > 0.02 && (92.0..190.0).contains(&shape.colour.hue());
        let is_leafy = busy[index] > 0.3 && (against_sky[index] || is_green && shape.area > SMALLEST_PLANT);
        let is_wall = material.area > SURFACE && shape.area > SURFACE / 5.0 && shape.thickness() > 9.0;
        let kind = if in_sky[index] > 0.5 {
            Kind::Sky
        } else if is_leafy {
            Kind::Plant
        } else if shape.area > SURFACE || is_wall && shape.colour.lightness < 0.85 {
            Kind::Surface
        } else if glare[index] > 0.6 && shape.area > SMALLEST_WINDOW && y[index] < 150.0 && !is_outdoors {
            Kind::Window
        } else {
            Kind::Object
        };
        let ramp = match Ramp::of(material.colour) {
            _ if kind == Kind::Plant => Ramp::GREEN,
            // Grey takes our light best, and cream walls are common.
            Ramp::WOOD if material.area > 3.0 * SURFACE && is_pale(material.colour) => Ramp::NIGHT,
            // Black furniture would be a hole in the night.
            Ramp::NIGHT if material.colour.lightness < 0.42 && material.area > 500.0 && !is_outdoors => Ramp::PURPLE,
            ramp => ramp,
        };
        Thing { kind, middle: [x[index], y[index]], ramp, lightness: shape.colour.lightness }
    };
    (0..wholes.shapes.len()).map(thing).collect()
}

fn is_pale(colour: Lab) -> bool {
    colour.lightness > 0.58 && colour.chroma() < 0.075
}

impl Thing {
    /// The day colour of a part of it that has this lightness in the photograph.
    pub fn paint(self, lightness: f32) -> Paint {
        let overall = match (self.kind, self.ramp) {
            (Kind::Sky, _) => return Paint::named("n2"),
            (Kind::Window, _) => return Paint::named("t2"),
            (Kind::Plant, _) => self.lightness.clamp(0.45, 0.6),
            (Kind::Surface, Ramp::NIGHT) => (self.lightness + 0.08).clamp(0.45, 0.9),
            (Kind::Surface, Ramp::WOOD) => (self.lightness + 0.04).max(0.42),
            (Kind::Surface, _) => self.lightness.clamp(0.4, 0.58),
            (Kind::Object, _) => 0.12 + 0.9 * self.lightness,
        };
        // Measured from a colour of the ramp, so that a faint shadow never tips into the next step.
        let overall = self.ramp.at(overall).lab().lightness;
        let shading = if self.kind == Kind::Surface { 0.5 } else { 0.9 };
        self.ramp.at(overall + (lightness - self.lightness) * shading)
    }
}
