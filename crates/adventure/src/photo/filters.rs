//! Undoes what the camera and the lamps did to a photograph, and rubs out its grain.

use super::{grid::PixelGrid, lab::Lab};

/// Takes the lamps' tint away, judging it by the paler and greyer things.
pub fn white_balanced(photo: &PixelGrid<Lab>) -> PixelGrid<Lab> {
    let mut red = 0.0;
    let mut yellow = 0.0;
    let mut total = f32::EPSILON;
    for colour in photo.cells.iter().filter(|colour| colour.lightness > 0.2 && colour.lightness < 0.95) {
        let weight = colour.lightness.powi(2) / (1.0 + (colour.chroma() / 0.08).powi(2));
        red += weight * colour.red;
        yellow += weight * colour.yellow;
        total += weight;
    }
    // A blue cast is more likely the sky, and a green one leaves.
    let red = (red / total).max(0.0);
    let yellow = (yellow / total).max(0.0);
    photo.map(|_, _, colour| {
        // What is whiter than the lamps would turn blue if it lost the whole tint.
        let has = (colour.red * red + colour.yellow * yellow) / (red * red + yellow * yellow + f32::EPSILON);
        let share = has.clamp(0.0, 0.7 * colour.lightness);
        Lab { red: colour.red - red * share, yellow: colour.yellow - yellow * share, ..colour }
    })
}

/// Spreads lightness over its whole range. At an `evenness` of 1, every lightness gets as many pixels.
pub fn auto_exposed(photo: &PixelGrid<Lab>, evenness: f32) -> PixelGrid<Lab> {
    let bin = |colour: Lab| ((colour.lightness * 255.0) as usize).min(255);
    let mut darker = [0.0; 257];
    photo.cells.iter().for_each(|&colour| darker[bin(colour) + 1] += 1.0 / photo.cells.len() as f32);
    (1..darker.len()).for_each(|index| darker[index] += darker[index - 1]);
    let reaching = |share: f32| darker.iter().position(|&sum| sum >= share).unwrap_or(256) as f32 / 255.0;
    let black = reaching(0.01).min(0.35);
    let white = reaching(0.98).max(0.5);
    photo.map(|_, _, colour| {
        let stretched = ((colour.lightness - black) / (white - black)).clamp(0.0, 1.0);
        let place = (colour.lightness * 255.0).clamp(0.0, 255.0);
        let rank = darker[bin(colour)] + place.fract() * (darker[bin(colour) + 1] - darker[bin(colour)]);
        let lightness = 0.18 + 0.8 * (stretched + (rank - stretched) * evenness);
        let gain = ((lightness + 0.1) / (colour.lightness + 0.1)).clamp(1.0, 1.4);
        Lab { lightness, red: colour.red * gain, yellow: colour.yellow * gain }
    })
}

/// Lifts dim corners and tones down bright ones, since the room will get a light of ours.
pub fn evenly_lit(photo: &PixelGrid<Lab>) -> PixelGrid<Lab> {
    let around = photo.map(|_, _, colour| colour.lightness).blurred(30).blurred(30);
    photo.map(|x, y, colour| Lab { lightness: colour.lightness + 0.45 * (0.7 - around[(x, y)]), ..colour })
}

/// Blends each pixel with those up to about `reach` away, but not across a difference of much over `edge`.
/// This is the recursive form of Gastal and Oliveira's domain transform.
pub fn smoothed(photo: &PixelGrid<Lab>, reach: f32, edge: f32) -> PixelGrid<Lab> {
    let mut smooth = photo.clone();
    for reach in [reach, reach / 2.0] {
        for (dx, dy) in [(1, 0), (0, 1)] {
            let step = (dy * photo.width + dx) as usize;
            let pull = smooth.map(|x, y, colour| {
                if x < dx || y < dy {
                    return 0.0;
                }
                (-1.0 / reach - colour.distance(smooth[(x - dx, y - dy)]) / edge).exp()
            });
            let cells = &mut smooth.cells;
            for index in step..cells.len() {
                cells[index] = cells[index].lerp(cells[index - step], pull.cells[index]);
            }
            for index in (step..cells.len()).rev() {
                cells[index - step] = cells[index - step].lerp(cells[index], pull.cells[index]);
            }
        }
    }
    smooth
}

/// Measures, from 0 to 1, how much each place is a fine pattern, such as leaves or a flowered quilt, rather than a
/// shape.
pub fn busyness(photo: &PixelGrid<Lab>) -> PixelGrid<f32> {
    // A pattern changes whichever way it is crossed, but an edge stays the same along itself.
    let rough = photo.map(|x, y, colour| {
        let change = |(dx, dy)| colour.distance(photo[(x + dx, y + dy)]) + colour.distance(photo[(x - dx, y - dy)]);
        let least = [(2, 0), (0, 2), (1, 1), (1, -1)].map(change).into_iter().fold(f32::MAX, f32::min);
        (least / 0.12).min(1.0)
    });
    rough.blurred(8).blurred(4).map(|_, _, rough| ((rough - 0.5) / 0.2).clamp(0.0, 1.0))
}

/// Blurs patterns into their overall colour.
pub fn patterns_blurred(photo: &PixelGrid<Lab>, busy: &PixelGrid<f32>) -> PixelGrid<Lab> {
    let weight = busy.blurred(3).blurred(2);
    let blurred = |part: fn(Lab) -> f32| {
        let sum = photo.map(|x, y, colour| part(colour) * busy[(x, y)]).blurred(3).blurred(2);
        sum.map(|x, y, sum| sum / weight[(x, y)].max(0.001))
    };
    let lightness = blurred(|lab| lab.lightness);
    let red = blurred(|lab| lab.red);
    let yellow = blurred(|lab| lab.yellow);
    photo.map(|x, y, colour| {
        let overall = Lab { lightness: lightness[(x, y)], red: red[(x, y)], yellow: yellow[(x, y)] };
        colour.lerp(overall, busy[(x, y)])
    })
}
