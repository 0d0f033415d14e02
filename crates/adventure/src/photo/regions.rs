//! Guesses what the shapes of a photographed room are, and chooses their colours.

use std::ops::Range;

use super::{
    grid::PixelGrid,
    lab::Lab,
    palette::{PaletteColor, Ramp},
    shapes::{Border, Segmentation, Shape},
};

/// A shape of more pixels than this is a wall, a floor or the like.
const MIN_SURFACE_AREA: f32 = 4500.0;
/// A green shape needs more pixels than this to be a plant.
const MIN_PLANT_AREA: f32 = 400.0;
/// A window's area, in pixels, is in this range.
const WINDOW_AREAS: Range<f32> = 50.0..12_000.0;
/// The area of a piece of furniture, in pixels, is in this range.
const FURNITURE_AREAS: Range<f32> = 300.0..18_000.0;
/// The middle of a ceiling is above this row of pixels.
const CEILING_BOTTOM: f32 = 40.0;
/// The middle of a floor or a bed is below this row of pixels.
const FLOOR_TOP: f32 = 155.0;

/// Says what a region of a photographed room is taken to be.
#[derive(Clone, Copy, PartialEq)]
pub enum RegionKind {
    Object,
    /// It is a wall, a floor, a ceiling or the like.
    Surface,
    Plant,
    Window,
    Sky,
}

/// Describes a part of a photographed room that has been classified and given a ramp of colours.
#[derive(Clone, Copy)]
pub struct RoomRegion {
    pub kind: RegionKind,
    pub middle: [f32; 2],
    pub ramp: Ramp,
    /// The region has this mean lightness in the photograph.
    lightness: f32,
}

/// Holds the measurements by which a shape is classified. Each share is of its pixels, from 0 to 1.
struct ShapeFeatures {
    shape: Shape,
    /// This is the shape together with its neighbours of the same stuff.
    material: Shape,
    middle: [f32; 2],
    /// This share of the shape is a fine pattern.
    busy: f32,
    /// This share of the shape is nearly white in the photograph.
    glare: f32,
    is_sky: bool,
    touches_sky: bool,
    is_outdoors: bool,
    /// The shape's material is large, bare and reaches high.
    is_plaster: bool,
}

/// Classifies each shape of `segments`, and returns the regions in the same order.
pub fn classify_shapes(
    segments: &Segmentation,
    original: &PixelGrid<Lab>,
    lines: &PixelGrid<u8>,
    busy: &PixelGrid<f32>,
    sky: &PixelGrid<bool>,
) -> Vec<RoomRegion> {
    let materials = materials(segments.clone());
    let material_y = materials.means(|(_, y)| y as f32);
    let inked = materials.means(|at| f32::from(lines[at] > 0));
    let x = segments.means(|(x, _)| x as f32);
    let y = segments.means(|(_, y)| y as f32);
    let busy = segments.means(|at| busy[at]);
    let in_sky = segments.means(|at| f32::from(sky[at]));
    let glare = segments.means(|at| f32::from(original[at].lightness > 0.92));
    let mut touches_sky = vec![false; x.len()];
    let mut touches_land = vec![false; x.len()];
    for (own, other) in segments.borders.iter().flat_map(|&Border { between: [a, b], .. }| [(a, b), (b, a)]) {
        touches_sky[own] |= in_sky[other] > 0.5;
        touches_land[own] |= in_sky[other] <= 0.5;
    }
    let is_outdoors = touches_sky.contains(&true);
    let features = segments.owners_in(&materials).into_iter().enumerate().map(|(index, material)| ShapeFeatures {
        shape: segments.shapes[index],
        material: materials.shapes[material],
        middle: [x[index], y[index]],
        busy: busy[index],
        glare: glare[index],
        // A cloud is sky too.
        is_sky: in_sky[index] > 0.5
            || is_outdoors && !touches_land[index] && segments.shapes[index].area < MIN_SURFACE_AREA,
        touches_sky: touches_sky[index],
        is_outdoors,
        is_plaster: materials.shapes[material].area > 3.0 * MIN_SURFACE_AREA
            && inked[material] < 0.05
            && material_y[material] < FLOOR_TOP,
    });
    let regions = features.map(|features| RoomRegion {
        kind: features.kind(),
        middle: features.middle,
        ramp: features.ramp(),
        lightness: features.shape.colour.lightness,
    });
    without_stains(regions.collect(), segments)
}

/// Makes a patch of daylight or shadow that fades into a wall part of that wall.
fn without_stains(mut regions: Vec<RoomRegion>, segments: &Segmentation) -> Vec<RoomRegion> {
    for border in segments.borders.iter().filter(|border| border.contrast < 0.04 && border.inked < 0.3) {
        let [patch, wall] = border.between;
        let [small, large] = border.between.map(|index| segments.shapes[index]);
        let is_stain = border.length > 0.15 * small.perimeter && small.colour.tint_distance(large.colour) < 0.09;
        if is_stain
            && regions[wall].kind == RegionKind::Surface
            && matches!(regions[patch].kind, RegionKind::Object | RegionKind::Surface)
        {
            regions[patch] = regions[wall];
        }
    }
    regions
}

/// Joins neighbours of one material so that they share a ramp, or a shadow would turn half of a cream wall to wood.
fn materials(segments: Segmentation) -> Segmentation {
    segments.joined(|small, large, border| {
        let sharpness = ((border.inked + border.contrast / 0.1) / 1.5).min(1.0);
        let shade = (small.colour.lightness - large.colour.lightness).abs();
        small.colour.tint_distance(large.colour) / (0.1 - 0.072 * sharpness) + shade / (0.8 - 0.52 * sharpness)
    })
}

impl ShapeFeatures {
    fn kind(&self) -> RegionKind {
        let Shape { colour, area, .. } = self.shape;
        let is_treetop = self.touches_sky && colour.red < 0.008;
        let is_part_of_wall =
            self.material.area > MIN_SURFACE_AREA && area > MIN_SURFACE_AREA / 5.0 && self.shape.thickness() > 9.0;
        let is_white_thing = colour.lightness > 0.85 && !(self.is_plaster && self.middle[1] < FLOOR_TOP);
        if self.is_sky {
            RegionKind::Sky
        } else if self.busy > 0.3 && (is_treetop || colour.is_green() && area > MIN_PLANT_AREA) {
            RegionKind::Plant
        } else if self.glare > 0.6 && WINDOW_AREAS.contains(&area) && self.middle[1] < FLOOR_TOP && !self.is_outdoors {
            RegionKind::Window
        } else if is_part_of_wall && !is_white_thing && colour.lightness > 0.5
            || area > MIN_SURFACE_AREA && !self.is_furniture()
        {
            RegionKind::Surface
        } else {
            RegionKind::Object
        }
    }

    fn is_furniture(&self) -> bool {
        self.material.colour.lightness < 0.56 && FURNITURE_AREAS.contains(&self.material.area) && !self.is_outdoors
    }

    fn ramp(&self) -> Ramp {
        let Shape { colour, area, .. } = self.material;
        let is_cream = area > 2.0 * MIN_SURFACE_AREA && colour.lightness > 0.58 && colour.chroma() < 0.07;
        match Ramp::of(colour) {
            _ if self.kind() == RegionKind::Plant => Ramp::GREEN,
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

impl RoomRegion {
    pub fn is_wall(self) -> bool {
        self.kind == RegionKind::Surface && (CEILING_BOTTOM..FLOOR_TOP).contains(&self.middle[1])
    }

    /// Returns the day colour of a part of the region that has this lightness in the photograph.
    pub fn paint(self, lightness: f32) -> PaletteColor {
        let overall = match (self.kind, self.ramp) {
            (RegionKind::Sky, _) => return PaletteColor::named("n2"),
            (RegionKind::Window, _) => return PaletteColor::named("t1"),
            (RegionKind::Plant, _) => self.lightness.clamp(0.45, 0.6),
            (RegionKind::Surface, Ramp::NIGHT) if self.is_wall() => (self.lightness + 0.14).clamp(0.45, 0.78),
            (RegionKind::Surface, Ramp::NIGHT) if self.middle[1] < CEILING_BOTTOM => 0.65,
            (RegionKind::Surface, Ramp::NIGHT) => (self.lightness + 0.08).clamp(0.45, 0.92),
            (RegionKind::Surface, Ramp::WOOD) => (self.lightness + 0.04).max(0.42),
            (RegionKind::Surface, Ramp::BLUE) => 0.42,
            (RegionKind::Surface, _) => self.lightness.clamp(0.4, 0.58),
            (RegionKind::Object, Ramp::NIGHT | Ramp::WOOD) => (0.12 + 0.9 * self.lightness).min(0.9),
            (RegionKind::Object, Ramp::BLUE) => self.lightness.min(0.55),
            (RegionKind::Object, _) => (0.1 + 0.9 * self.lightness).min(0.66),
        };
        // Shading is measured from a colour of the ramp, so that a faint shadow never tips into the next step.
        let overall = self.ramp.shade_at(overall).lab().lightness;
        let shading = if self.kind == RegionKind::Surface { 0.4 } else { 0.8 };
        self.ramp.shade_at((overall + (lightness - self.lightness) * shading).min(0.92))
    }
}
