//! Redraws wobbly borders as a few straight strokes, as a hand would.

use super::grid::{PixelGrid, PixelPos, SIDES};

/// Returns the corners of a path that strays no more than `slack` pixels from `path`, by Douglas and Peucker's method.
pub fn simplify_path(path: &[PixelPos], slack: f32) -> Vec<PixelPos> {
    let first = path[0];
    let last = path[path.len() - 1];
    let across = (last.0 - first.0) as f32;
    let down = (last.1 - first.1) as f32;
    let length = across.hypot(down);
    let strays = |&(x, y): &PixelPos| {
        let x = (x - first.0) as f32;
        let y = (y - first.1) as f32;
        if length == 0.0 { x.hypot(y) } else { (x * down - y * across).abs() / length }
    };
    // A long stroke hides a larger error than a short one.
    let allowed = slack * (0.55 + length / 30.0).min(1.6);
    match path.iter().map(strays).enumerate().max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((farthest, distance)) if distance > allowed => {
            [&simplify_path(&path[..=farthest], slack), &simplify_path(&path[farthest..], slack)[1..]].concat()
        }
        _ => vec![first, last],
    }
}

/// Lists the pixels of a straight line, with no doubled corners.
pub fn line_pixels(from: PixelPos, to: PixelPos) -> impl Iterator<Item = PixelPos> {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
    let along = move |from: i32, to: i32, step: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
    (0..=steps).map(move |step| (along(from.0, to.0, step), along(from.1, to.1, step)))
}

/// Returns the same shapes with straighter borders. Places where three shapes meet stay put, so no gaps open.
pub fn straightened(map: &PixelGrid<usize>, slack: f32) -> PixelGrid<usize> {
    // Each row lists where it crosses a border, with the shapes to the left and right.
    let mut crossings: Vec<Vec<(f32, [usize; 2])>> = vec![Vec::new(); map.height as usize];
    for (path, [left, right]) in borders(map) {
        for pair in simplify_path(&path, slack).windows(2) {
            let (top, bottom, sides) = if pair[0].1 < pair[1].1 {
                (pair[0], pair[1], [right, left])
            } else {
                (pair[1], pair[0], [left, right])
            };
            for y in top.1..bottom.1 {
                let share = ((y - top.1) as f32 + 0.5) / (bottom.1 - top.1) as f32;
                crossings[y as usize].push((top.0 as f32 + share * (bottom.0 - top.0) as f32, sides));
            }
        }
    }
    crossings.iter_mut().for_each(|row| row.sort_by(|a, b| a.0.total_cmp(&b.0)));
    map.map(|x, y, shape| {
        let row = &crossings[y as usize];
        let next = row.partition_point(|crossing| crossing.0 < x as f32 + 0.5);
        match (row[..next].last().map(|crossing| crossing.1[1]), row.get(next).map(|crossing| crossing.1[0])) {
            // Two borders were drawn over one another.
            (Some(after), Some(before)) if after != before => shape,
            (after, before) => after.or(before).unwrap_or(shape),
        }
    })
}

/// Returns each border as a path along pixels' corners, with the shapes on the left and right of one who walks it.
fn borders(map: &PixelGrid<usize>) -> Vec<(Vec<PixelPos>, [usize; 2])> {
    let beside = |(x, y): PixelPos, way: usize| {
        let around = [(x, y - 1), (x, y), (x - 1, y), (x - 1, y - 1)];
        [map[around[way]], map[around[(way + 1) % 4]]]
    };
    let mut open = PixelGrid::from_fn(map.width + 1, map.height + 1, |x, y| {
        [0, 1, 2, 3].map(|way| {
            let [left, right] = beside((x, y), way);
            let x = x + SIDES[way].0;
            let y = y + SIDES[way].1;
            left != right && x >= 0 && y >= 0 && x <= map.width && y <= map.height
        })
    });
    let is_junction = open.map(|_, _, ways| ways.iter().filter(|&&way| way).count() != 2);
    let mut found = Vec::new();
    // Whatever is left after starting from every junction is a ring.
    for start in open.positions().filter(|&place| is_junction[place]).chain(open.positions()) {
        while let Some(first_way) = open[start].iter().position(|&way| way) {
            let mut path = vec![start];
            let mut place = start;
            let mut next = Some(first_way);
            while let Some(way) = next {
                open[place][way] = false;
                place = (place.0 + SIDES[way].0, place.1 + SIDES[way].1);
                open[place][(way + 2) % 4] = false;
                path.push(place);
                next = open[place].iter().position(|&way| way).filter(|_| !is_junction[place]);
            }
            found.push((path, beside(start, first_way)));
        }
    }
    found
}
