//! Finds the daytime sky in a photograph taken outdoors.

use super::{
    grid::{PixelGrid, SIDES},
    lab::Lab,
};

/// Marks the pixels that are sky. Indoors it marks none.
pub fn find(photo: &PixelGrid<Lab>) -> PixelGrid<bool> {
    let share = |cells: &[Lab], is: fn(Lab) -> bool| {
        cells.iter().filter(|&&colour| is(colour)).count() as f32 / cells.len() as f32
    };
    let top = &photo.cells[..photo.cells.len() / 8];
    // A white sky is told from a white ceiling only by the plants under it.
    let overcast = share(&photo.cells, is_plant) > 0.1 && share(top, is_cloud) > 0.15;
    let mut sky = photo.map(|_, _, _| false);
    if share(top, is_blue) < 0.15 && !overcast {
        return sky;
    }
    let may_be = |colour| is_blue(colour) || is_cloud(colour);
    let mut reached: Vec<_> = (0..photo.width).map(|x| (x, 0)).filter(|&place| may_be(photo[place])).collect();
    // Patches of it also show between branches.
    let mut blues: Vec<Lab> = top.iter().copied().filter(|&colour| is_blue(colour)).collect();
    blues.sort_by(|a, b| a.lightness.total_cmp(&b.lightness));
    if let Some(&usual) = blues.get(blues.len() / 2) {
        reached
            .extend(photo.positions().filter(|&(x, y)| y < photo.height / 3 && photo[(x, y)].distance(usual) < 0.07));
    }
    while let Some((x, y)) = reached.pop() {
        for next in SIDES.map(|(dx, dy)| (x + dx, y + dy)) {
            let change = photo[next].distance(photo[(x, y)]);
            let goes_on = may_be(photo[next]) && change < if is_blue(photo[next]) { 0.05 } else { 0.025 };
            if photo.contains(next.0, next.1) && !sky[next] && goes_on {
                sky[next] = true;
                reached.push(next);
            }
        }
    }
    // What goes down to the floor is a blue wall.
    let low = sky.cells[sky.cells.len() * 3 / 4..].iter().filter(|&&sky| sky).count();
    if low > sky.cells.len() / 40 { sky.map(|_, _, _| false) } else { sky }
}

fn is_blue(colour: Lab) -> bool {
    colour.lightness > 0.5 && colour.chroma() > 0.035 && (215.0..275.0).contains(&colour.hue())
}

fn is_cloud(colour: Lab) -> bool {
    colour.lightness > 0.7 && colour.chroma() < 0.05 && colour.yellow < 0.008
}

fn is_plant(colour: Lab) -> bool {
    colour.lightness < 0.6 && colour.is_green()
}
