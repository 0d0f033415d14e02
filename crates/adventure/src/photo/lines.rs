//! Finds a photograph's long, clean edges, however faint: the corners of walls, doors and panels.

use super::{
    grid::{PixelGrid, PixelPos},
    lab::Lab,
    straighten,
};

/// A strong line darkens by this many steps of the palette. A faint one darkens by one.
pub const BOLD_STEPS: u8 = 2;
/// An edge is ignored unless lightness changes by more than this across it.
const MIN_EDGE_STRENGTH: f32 = 0.018;
/// A line of fewer pixels than this is not drawn.
const MIN_LINE_LENGTH: usize = 9;
/// This is the cosine of the sharpest turn within a line.
const MIN_TURN_COSINE: f32 = 0.9;
/// These are the steps to a pixel's eight neighbours, clockwise from the right.
const DIRECTIONS: [PixelPos; 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// Describes how lightness changes at one pixel.
#[derive(Clone, Copy)]
struct Edge {
    strength: f32,
    /// This is a unit step along the edge, with the lighter side always on the same hand.
    along: [f32; 2],
}

/// Traces the lines, and returns how many steps darker each pixel is. `busy` is from 0 to 1; a line through a busy
/// place must be longer.
pub fn ink(photo: &PixelGrid<Lab>, busy: &PixelGrid<f32>) -> PixelGrid<u8> {
    let edges = edges(photo);
    let mut crests = edges.map(|x, y, edge| {
        let (dx, dy) = if edge.along[0].abs() > edge.along[1].abs() { (0, 1) } else { (1, 0) };
        edge.strength > MIN_EDGE_STRENGTH
            && edge.strength > edges[(x - dx, y - dy)].strength
            && edge.strength >= edges[(x + dx, y + dy)].strength
    });
    let mut starts: Vec<PixelPos> = crests.positions().filter(|&place| crests[place]).collect();
    starts.sort_by(|&a, &b| edges[b].strength.total_cmp(&edges[a].strength));

    let mut lines = Vec::new();
    for start in starts {
        if std::mem::take(&mut crests[start]) {
            let mut path = trace_edge(&edges, &mut crests, start, -1.0);
            path.reverse();
            path.push(start);
            path.extend(trace_edge(&edges, &mut crests, start, 1.0));
            let worth: f32 = path.iter().map(|&at| edges[at].strength.min(0.12).sqrt() / (1.0 + 2.5 * busy[at])).sum();
            if path.len() >= MIN_LINE_LENGTH && worth > 3.6 {
                lines.push((worth, path));
            }
        }
    }
    lines.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut ink = photo.map(|_, _, _| 0);
    for (_, path) in lines {
        let corners = snapped_to_axes(straighten::simplify_path(&path, 1.3));
        let pixels: Vec<PixelPos> =
            corners.windows(2).flat_map(|pair| straighten::line_pixels(pair[0], pair[1])).collect();
        // A thin thing has an edge on each side, and needs only one line.
        let crowded = pixels.iter().filter(|&&(x, y)| {
            DIRECTIONS.iter().any(|(dx, dy)| ink[(x + dx, y + dy)] + ink[(x + 2 * dx, y + 2 * dy)] > 0)
        });
        if crowded.count() * 10 < pixels.len() * 7 {
            let strength = path.iter().map(|&at| edges[at].strength).sum::<f32>() / path.len() as f32;
            let steps = if strength > 0.07 || path.len() > 60 { BOLD_STEPS } else { 1 };
            pixels.into_iter().for_each(|place| ink[place] = ink[place].max(steps));
        }
    }
    ink
}

/// Rubs out each mark of fewer than `least` pixels.
pub fn without_specks(mut ink: PixelGrid<u8>, least: usize) -> PixelGrid<u8> {
    let mut unseen = ink.map(|_, _, steps| steps > 0);
    for start in ink.positions() {
        let mut mark = Vec::from_iter(std::mem::take(&mut unseen[start]).then_some(start));
        let mut searched = 0;
        while let Some(&(x, y)) = mark.get(searched) {
            let around = DIRECTIONS.into_iter().map(|(dx, dy)| (x + dx, y + dy));
            mark.extend(around.filter(|&(x, y)| unseen.contains(x, y) && std::mem::take(&mut unseen[(x, y)])));
            searched += 1;
        }
        if mark.len() < least {
            mark.into_iter().for_each(|place| ink[place] = 0);
        }
    }
    ink
}

fn edges(photo: &PixelGrid<Lab>) -> PixelGrid<Edge> {
    let lightness = photo.map(|_, _, colour| colour.lightness);
    let across = lightness.map(|x, y, _| lightness[(x + 1, y)] - lightness[(x - 1, y)]);
    let down = lightness.map(|x, y, _| lightness[(x, y + 1)] - lightness[(x, y - 1)]);
    across.map(|x, y, middle| {
        let across = (across[(x, y - 1)] + middle + across[(x, y + 1)]) / 3.0;
        let down = (down[(x - 1, y)] + down[(x, y)] + down[(x + 1, y)]) / 3.0;
        let strength = across.hypot(down).max(f32::EPSILON);
        Edge { strength, along: [-down / strength, across / strength] }
    })
}

/// Follows an edge from `start`, and uses up the crests that it passes. `sign` is 1 for forwards and -1 for backwards.
fn trace_edge(edges: &PixelGrid<Edge>, crests: &mut PixelGrid<bool>, start: PixelPos, sign: f32) -> Vec<PixelPos> {
    let mut path = Vec::new();
    let mut place = start;
    let mut heading = edges[start].along;
    loop {
        let way = ((sign * heading[1]).atan2(sign * heading[0]) / std::f32::consts::FRAC_PI_4).round() as i32;
        let ahead = [0, 1, -1].map(|turn| DIRECTIONS[(way + turn).rem_euclid(8) as usize]);
        let agrees = |at: PixelPos| {
            edges[at].along[0] * heading[0] + edges[at].along[1] * heading[1]
                > MIN_TURN_COSINE * heading[0].hypot(heading[1])
        };
        // The second step jumps a gap.
        let mut steps = [1, 2].into_iter().flat_map(|far| {
            ahead.map(|(dx, dy)| (place.0 + dx + (far - 1) * ahead[0].0, place.1 + dy + (far - 1) * ahead[0].1))
        });
        let Some(next) = steps.find(|&at| crests.contains(at.0, at.1) && crests[at] && agrees(at)) else { return path };
        heading = [0, 1].map(|axis| 0.8 * heading[axis] + 0.2 * edges[next].along[axis]);
        crests[next] = false;
        place = next;
        path.push(next);
    }
}

/// Makes a stroke level or upright if it is one pixel off, which would show as a nick.
fn snapped_to_axes(mut corners: Vec<PixelPos>) -> Vec<PixelPos> {
    for index in 1..corners.len() {
        let from = corners[index - 1];
        let to = &mut corners[index];
        if (to.0 - from.0).abs() == 1 && (to.1 - from.1).abs() > 5 {
            to.0 = from.0;
        } else if (to.1 - from.1).abs() == 1 && (to.0 - from.0).abs() > 5 {
            to.1 = from.1;
        }
    }
    corners
}
