//! Divides a photograph into flat shapes, by joining the neighbours that are most alike again and again.

use super::{
    grid::{PixelGrid, PixelPos},
    lab::Lab,
};

/// A join must cost less than this in each round. The last rounds take up what earlier joins made cheap.
const JOIN_COST_LIMITS: [f32; 12] = [0.08, 0.14, 0.22, 0.32, 0.43, 0.55, 0.68, 0.83, 1.0, 1.0, 1.0, 1.0];

/// Describes a connected patch of pixels, by its mean colour and its size.
#[derive(Clone, Copy)]
pub struct Shape {
    pub colour: Lab,
    pub area: f32,
    pub perimeter: f32,
}

/// Describes where two shapes touch.
#[derive(Clone, Copy)]
pub struct Border {
    /// Holds the indices of the two shapes, the smaller first.
    pub between: [usize; 2],
    pub length: f32,
    /// The photograph changes this much right at the border, on average.
    pub contrast: f32,
    /// This share of the border runs along a line of ink.
    pub inked: f32,
}

/// Holds a picture divided into shapes, with the borders between them.
#[derive(Clone)]
pub struct Segmentation {
    /// Gives the index of the shape that each pixel is in.
    pub map: PixelGrid<usize>,
    pub shapes: Vec<Shape>,
    pub borders: Vec<Border>,
}

impl Shape {
    /// Estimates the width of a long shape.
    pub fn thickness(self) -> f32 {
        2.0 * self.area / self.perimeter.max(1.0)
    }
}

impl Segmentation {
    /// Starts with each pixel as a shape of its own.
    pub fn of_pixels(photo: &PixelGrid<Lab>, ink: &PixelGrid<u8>) -> Self {
        let map = photo.map(|x, y, _| (y * photo.width + x) as usize);
        let shapes = photo.cells.iter().map(|&colour| Shape { colour, area: 1.0, perimeter: 4.0 }).collect();
        let mut borders = Vec::new();
        for (x, y) in photo.positions() {
            for (dx, dy) in [(1, 0), (0, 1)] {
                if photo.contains(x + dx, y + dy) {
                    let contrast = photo[(x, y)].distance(photo[(x + dx, y + dy)]);
                    let inked = f32::from(ink[(x, y)] + ink[(x + dx, y + dy)] > 0);
                    borders.push(Border {
                        between: [map[(x, y)], map[(x + dx, y + dy)]],
                        length: 1.0,
                        contrast,
                        inked,
                    });
                }
            }
        }
        Self { map, shapes, borders }
    }

    /// Returns, for each shape, the one of `larger` that it was joined into.
    pub fn owners_in(&self, larger: &Self) -> Vec<usize> {
        let mut owners = vec![0; self.shapes.len()];
        self.map.cells.iter().zip(&larger.map.cells).for_each(|(&shape, &owner)| owners[shape] = owner);
        owners
    }

    /// Returns, for each shape, the mean of `value` over its pixels.
    pub fn means(&self, value: impl Fn(PixelPos) -> f32) -> Vec<f32> {
        let mut means = vec![0.0; self.shapes.len()];
        for (place, &shape) in self.map.positions().zip(&self.map.cells) {
            means[shape] += value(place) / self.shapes[shape].area;
        }
        means
    }

    /// Joins neighbours while that costs less than 1, the cheapest first. `cost` gets the smaller shape first.
    pub fn joined(mut self, cost: impl Fn(Shape, Shape, Border) -> f32) -> Self {
        let mut owners: Vec<usize> = (0..self.shapes.len()).collect();
        for limit in JOIN_COST_LIMITS {
            let renumbered = self.join_below(limit, &cost);
            owners.iter_mut().for_each(|owner| *owner = renumbered[*owner]);
        }
        self.map.cells.iter_mut().for_each(|shape| *shape = owners[*shape]);
        self
    }

    /// Runs one round of joins that cost less than `limit`, and returns the new index of each shape.
    fn join_below(&mut self, limit: f32, cost: impl Fn(Shape, Shape, Border) -> f32) -> Vec<usize> {
        let shapes = &mut self.shapes;
        let by_size =
            |shapes: &[Shape], [a, b]: [usize; 2]| if shapes[a].area <= shapes[b].area { [a, b] } else { [b, a] };
        let price = |shapes: &[Shape], border: Border| {
            let [small, large] = by_size(shapes, border.between);
            cost(shapes[small], shapes[large], border)
        };
        let priced = self.borders.iter().map(|&border| (price(shapes, border), border));
        let mut cheap: Vec<(f32, Border)> = priced.filter(|(price, _)| *price < limit).collect();
        cheap.sort_by(|a, b| a.0.total_cmp(&b.0));

        let mut parents: Vec<usize> = (0..shapes.len()).collect();
        for (_, border) in cheap {
            let between = border.between.map(|shape| root(&parents, shape));
            // An earlier join may have changed either side.
            if between[0] != between[1] && price(shapes, Border { between, ..border }) < limit {
                let [small, large] = by_size(shapes, between);
                let area = shapes[small].area + shapes[large].area;
                let colour = shapes[large].colour.lerp(shapes[small].colour, shapes[small].area / area);
                let perimeter = shapes[small].perimeter + shapes[large].perimeter - 2.0 * border.length;
                shapes[large] = Shape { colour, area, perimeter };
                parents[small] = large;
            }
        }

        let mut numbers = parents.clone();
        let mut kept = Vec::new();
        for shape in (0..parents.len()).filter(|&shape| parents[shape] == shape) {
            numbers[shape] = kept.len();
            kept.push(Shape { perimeter: 0.0, ..shapes[shape] });
        }
        let renumbered: Vec<usize> = (0..parents.len()).map(|shape| numbers[root(&parents, shape)]).collect();
        self.shapes = kept;
        self.gather_borders(&renumbered);
        renumbered
    }

    /// Leaves one border for each pair of neighbours.
    fn gather_borders(&mut self, renumbered: &[usize]) {
        let mut by_shape: Vec<Vec<Border>> = vec![Vec::new(); self.shapes.len()];
        for border in &self.borders {
            let a = renumbered[border.between[0]];
            let b = renumbered[border.between[1]];
            if a == b {
                continue;
            }
            self.shapes[a].perimeter += border.length;
            self.shapes[b].perimeter += border.length;
            // A border is listed under the smaller shape, which has few neighbours to search.
            let between = if (self.shapes[a].area, a) < (self.shapes[b].area, b) { [a, b] } else { [b, a] };
            match by_shape[between[0]].iter_mut().find(|known| known.between[1] == between[1]) {
                Some(known) => {
                    known.length += border.length;
                    known.contrast += (border.contrast - known.contrast) * border.length / known.length;
                    known.inked += (border.inked - known.inked) * border.length / known.length;
                }
                None => by_shape[between[0]].push(Border { between, ..*border }),
            }
        }
        self.borders = by_shape.concat();
    }
}

/// Follows `parents` to the shape that `shape` has been joined into.
fn root(parents: &[usize], mut shape: usize) -> usize {
    while parents[shape] != shape {
        shape = parents[shape];
    }
    shape
}
