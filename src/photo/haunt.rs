//! Makes a drawn room a haunted one: old wallpaper, night, and a few lodgers wherever there is space.

use super::{
    drawing::Drawing,
    grid::Grid,
    light,
    palette::Paint,
    ruler::Place,
    stamp::{CELL, Stamp},
    things::Kind,
};
use crate::geometry::{Point, Rect};

pub fn haunted(drawing: &Drawing) -> Grid<Paint> {
    let is = |kind| drawing.is(kind);
    let is_outdoors = drawing.things.cells.iter().any(|thing| thing.kind == Kind::Sky);
    let is_wall = |place| {
        let thing = drawing.things[place];
        thing.kind == Kind::Surface && !is_outdoors && (45.0..165.0).contains(&thing.middle[1])
    };
    let mut spaces = Spaces { drawing, taken: vec![(20, 20)] };
    let mut day = drawing.paint.clone();

    let flame = spaces.take(Rect::new(150, 60, 180, 70), 22, 0.0, is(Kind::Surface)).unwrap_or((240, 90));
    let upper = Rect::new(30, 25, 420, 130);
    let damage = [Stamp::Bricks, Stamp::Crack].map(|stamp| (stamp, spaces.take(upper, 18, 0.97, is_wall)));
    for (stamp, place) in damage {
        place.into_iter().for_each(|place| stamp.shade(&mut day, place, None, is_wall));
    }
    for place in staggered(&day, 26, 17) {
        let is_clear = |(place, _)| is_wall(place) && drawing.ink[place] == 0;
        let is_damaged = damage.iter().filter_map(|(_, at)| *at).any(|at| distance(at, place) < 24.0);
        if !is_damaged && Stamp::Damask.pixels(place).all(is_clear) {
            Stamp::Damask.shade(&mut day, place, None, is_wall);
        }
    }
    let mut things = drawing.things.clone();
    // From the bottom up, so that each spray of leaves hangs over the one below.
    for (x, y) in staggered(&day, 9, 5).collect::<Vec<_>>().into_iter().rev() {
        let place = (x + scatter(x, y) % 5, y + scatter(y, x) % 3);
        if is(Kind::Plant)(place) {
            let plant = drawing.things[place];
            Stamp::Leaves.shade(&mut day, place, Some(plant.paint(drawing.lightness[place])), |_| true);
            Stamp::Leaves.pixels(place).for_each(|(place, _)| things[place] = plant);
        }
    }

    let lit = light::lit(&things, &day, flame);
    let mut night = lit.map(|x, y, paint| {
        if drawing.ink[(x, y)] == 0 || things[(x, y)].kind == Kind::Plant {
            return paint;
        }
        let around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|place| lit[place]);
        match drawing.ink[(x, y)] {
            1 => paint.darker(1),
            steps => around.into_iter().fold(paint, Paint::darkest_with).darker(steps),
        }
    });

    for (x, y) in staggered(&night, 38, 19) {
        Stamp::Star.draw(&mut night, (x + scatter(x, y) % 31, y + scatter(y, x) % 17), is(Kind::Sky));
    }
    if let Some(place) = spaces.take(Rect::new(40, 24, 410, 70), 20, 0.5, is(Kind::Sky)) {
        Stamp::Moon.draw(&mut night, place, is(Kind::Sky));
    }
    let is_dark = |place| lit[place].lab().lightness < 0.29;
    let lodgers = [
        (Stamp::Eyes, spaces.take(Rect::new(50, 90, 400, 140), 8, 0.8, is_dark)),
        (Stamp::Bats, spaces.take(upper, 16, 0.9, is(Kind::Sky))),
        (
            Stamp::Ghost,
            spaces.take(Rect::new(if flame.0 < 240 { 360 } else { 30 }, 30, 90, 110), 14, 0.85, is(Kind::Surface)),
        ),
        (Stamp::Candles, Some(flame)),
        (Stamp::Cobweb, Some((CELL / 2, CELL / 2))),
    ];
    for (stamp, place) in lodgers {
        place.into_iter().for_each(|place| stamp.draw(&mut night, place, |_| true));
    }
    night
}

struct Spaces<'a> {
    drawing: &'a Drawing,
    taken: Vec<Place>,
}

impl Spaces<'_> {
    /// The place in `area` with the most bare, suitable pixels within `radius`, if their share is `least` or more.
    fn take(&mut self, area: Rect, radius: i32, least: f32, suits: impl Fn(Place) -> bool) -> Option<Place> {
        let bare =
            self.drawing.ink.map(|x, y, ink| if ink > 0 { -2.0 } else { f32::from(suits((x, y))) }).blurred(radius);
        let places =
            (area.y..area.bottom()).step_by(3).flat_map(|y| (area.x..area.right()).step_by(3).map(move |x| (x, y)));
        let free = places
            .filter(|&place| bare[place] >= least && self.taken.iter().all(|&other| distance(other, place) > 64.0));
        let worth = |&place: &Place| bare[place] - area.center().distance(Point::new(place.0, place.1)) / 2000.0;
        let best = free.max_by(|a, b| worth(a).total_cmp(&worth(b)));
        self.taken.extend(best);
        best
    }
}

fn distance(a: Place, b: Place) -> f32 {
    Point::new(a.0, a.1).distance(Point::new(b.0, b.1))
}

/// Rows of places, with every other row shifted by half a step.
fn staggered(canvas: &Grid<Paint>, across: i32, down: i32) -> impl Iterator<Item = Place> + use<> {
    let columns = canvas.width / across;
    (0..=canvas.height / down)
        .flat_map(move |row| (0..=columns).map(move |column| (column * across + row % 2 * across / 2, row * down)))
}

/// Looks random, but is the same every time.
fn scatter(a: i32, b: i32) -> i32 {
    let mixed = (a as u32).wrapping_mul(0x9e37_79b9) ^ (b as u32).wrapping_mul(0x85eb_ca6b);
    (mixed.wrapping_mul(0xc2b2_ae35) >> 16) as i32
}
