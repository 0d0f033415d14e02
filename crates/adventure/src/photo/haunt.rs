//! Makes a drawn room a haunted one: old wallpaper, night, and a few lodgers wherever there is space.

use base::geometry::{Point, Rect};

use super::{
    ROOM,
    drawing::Drawing,
    grid::Grid,
    light,
    palette::{Paint, Ramp},
    ruler::Place,
    stamp::{CELL, Stamp},
    things::Kind,
};

const FOR_THE_FLAME: Rect = Rect::new(150, 65, 180, 80);
const UP_HIGH: Rect = Rect::new(30, 25, 420, 130);
const DOWN_LOW: Rect = Rect::new(50, 90, 400, 140);
const COBWEB: Place = (CELL / 2, CELL / 2);
/// The least distance between two things that are added.
const APART: f32 = 60.0;

pub fn haunted(mut drawing: Drawing) -> Grid<Paint> {
    grow_leaves(&mut drawing);
    let mut spaces = Spaces { drawing: &drawing, taken: vec![COBWEB] };
    let flame = spaces.take(FOR_THE_FLAME, 20, f32::MIN, drawing.is(Kind::Surface)).unwrap_or_default();
    let day = papered(&drawing, &mut spaces);
    let mut night = drawing.inked(&light::lit(&drawing.things, &day, flame));
    fill_the_sky(&mut night, &drawing, &mut spaces);

    let far_side = Rect::new(if flame.0 < UP_HIGH.center().x { 360 } else { 30 }, 30, 90, 110);
    let lodgers = [
        (Stamp::Eyes, spaces.take(DOWN_LOW, 8, 0.8, |place| night[place].lab().lightness < 0.29)),
        (Stamp::Ghost, spaces.take(far_side, 12, 0.7, drawing.is(Kind::Surface))),
        (Stamp::Candles, Some(flame)),
        (Stamp::Cobweb, Some(COBWEB)),
    ];
    for (stamp, place) in lodgers {
        place.into_iter().for_each(|place| stamp.draw(&mut night, place, |_| true));
    }
    night
}

fn grow_leaves(drawing: &mut Drawing) {
    let plants = drawing.things.clone();
    // From the bottom up, so that each spray hangs over the one below.
    for place in staggered(9, 5).rev().map(|place| nudged(place, 5, 3)) {
        let plant = plants[place];
        if plant.kind == Kind::Plant {
            Stamp::Leaves.shade(&mut drawing.paint, place, Some(plant.paint(drawing.lightness[place])), |_| true);
            for (place, _) in Stamp::Leaves.pixels(place) {
                (drawing.things[place], drawing.ink[place]) = (plant, 0);
            }
        }
    }
}

/// The day colours, with wallpaper and a little damage on the walls.
fn papered(drawing: &Drawing, spaces: &mut Spaces) -> Grid<Paint> {
    let mut day = drawing.paint.clone();
    if drawing.things.cells.iter().any(|thing| thing.kind == Kind::Sky) {
        return day;
    }
    let is_wall = |place| drawing.things[place].is_wall() && drawing.things[place].ramp != Ramp::WOOD;
    let mut damaged = Vec::new();
    for stamp in [Stamp::Bricks, Stamp::Crack] {
        if let Some(place) = spaces.take(UP_HIGH, 18, 0.97, is_wall) {
            stamp.shade(&mut day, place, None, is_wall);
            damaged.push(place);
        }
    }
    for place in staggered(26, 17) {
        let is_bare = Stamp::Damask.pixels(place).all(|(place, _)| is_wall(place) && drawing.ink[place] == 0);
        if is_bare && damaged.iter().all(|&damage| distance(damage, place) > 24.0) {
            Stamp::Damask.shade(&mut day, place, None, is_wall);
        }
    }
    day
}

fn fill_the_sky(night: &mut Grid<Paint>, drawing: &Drawing, spaces: &mut Spaces) {
    let is_sky = drawing.is(Kind::Sky);
    let is_glass = |place| drawing.is(Kind::Window)(place) && drawing.ink[place] == 0;
    for place in staggered(38, 19) {
        Stamp::Star.draw(night, nudged(place, 31, 17), |place| is_sky(place) || is_glass(place));
    }
    if let Some(place) = spaces.take(UP_HIGH, 20, 0.4, is_sky) {
        Stamp::Moon.draw(night, place, is_sky);
    } else if let Some(place) = spaces.take(UP_HIGH, 8, 0.6, is_glass) {
        Stamp::SmallMoon.draw(night, place, is_glass);
    }
    if let Some(place) = spaces.take(UP_HIGH, 16, 0.9, is_sky) {
        Stamp::Bats.draw(night, place, is_sky);
    }
}

/// Where nothing has been added yet.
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
            .filter(|&place| bare[place] >= least && self.taken.iter().all(|&other| distance(other, place) > APART));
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
fn staggered(across: i32, down: i32) -> impl DoubleEndedIterator<Item = Place> {
    let [width, height] = ROOM.map(|side| side as i32);
    let row =
        move |row: i32| (0..=width / across).map(move |column| (column * across + row % 2 * across / 2, row * down));
    (0..=height / down).flat_map(row)
}

/// Moved by less than those distances, in a way that looks random but is the same every time.
fn nudged((x, y): Place, across: u32, down: u32) -> Place {
    let mixed = ((x as u32).wrapping_mul(0x9e37_79b9) ^ (y as u32).wrapping_mul(0x85eb_ca6b)).wrapping_mul(0xc2b2_ae35);
    (x + ((mixed >> 22) % across) as i32, y + ((mixed >> 12) % down) as i32)
}
