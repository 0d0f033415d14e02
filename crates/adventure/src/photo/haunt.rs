//! Makes a drawn room a haunted one, with old wallpaper, night, and a few ghostly stamps wherever there is space.

use base::geometry::{Point, Rect};

use super::{
    SCENE_SIZE,
    drawing::RoomDrawing,
    grid::{PixelGrid, PixelPos},
    light,
    palette::{PaletteColor, Ramp},
    regions::RegionKind,
    stamp::{STAMP_SIZE, Stamp},
};

/// The candles that light the room are placed within this area.
const FLAME_AREA: Rect = Rect::new(150, 65, 180, 80);
/// The moon, the bats and the damage to walls are placed within this area.
const UPPER_AREA: Rect = Rect::new(30, 25, 420, 130);
/// The eyes in the dark are placed within this area.
const LOWER_AREA: Rect = Rect::new(50, 90, 400, 140);
/// The cobweb's middle is here, in the top left corner.
const COBWEB_POSITION: PixelPos = (STAMP_SIZE / 2, STAMP_SIZE / 2);
/// Two stamps are always more than this many pixels apart.
const MIN_STAMP_DISTANCE: f32 = 60.0;

/// Returns the finished picture of a room by night.
pub fn haunted_room(mut drawing: RoomDrawing) -> PixelGrid<PaletteColor> {
    grow_leaves(&mut drawing);
    let mut spaces = StampPlacer { drawing: &drawing, taken: vec![COBWEB_POSITION] };
    let flame = spaces.take(FLAME_AREA, 20, f32::MIN, drawing.is(RegionKind::Surface)).unwrap_or_default();
    let day = with_wallpaper(&drawing, &mut spaces);
    let mut night = drawing.inked(&light::lit(&drawing.regions, &day, flame));
    fill_the_sky(&mut night, &drawing, &mut spaces);

    let far_side = Rect::new(if flame.0 < UPPER_AREA.center().x { 360 } else { 30 }, 30, 90, 110);
    let stamps = [
        (Stamp::Eyes, spaces.take(LOWER_AREA, 8, 0.8, |place| night[place].lab().lightness < 0.29)),
        (Stamp::Ghost, spaces.take(far_side, 12, 0.7, drawing.is(RegionKind::Surface))),
        (Stamp::Candles, Some(flame)),
        (Stamp::Cobweb, Some(COBWEB_POSITION)),
    ];
    for (stamp, place) in stamps {
        place.into_iter().for_each(|place| stamp.draw(&mut night, place, |_| true));
    }
    night
}

/// Covers each plant with sprays of leaves.
fn grow_leaves(drawing: &mut RoomDrawing) {
    let plants = drawing.regions.clone();
    // They are drawn from the bottom up, so that each spray hangs over the one below.
    for place in staggered_positions(9, 5).rev().map(|place| jittered(place, 5, 3)) {
        let plant = plants[place];
        if plant.kind == RegionKind::Plant {
            Stamp::Leaves.shade(&mut drawing.paint, place, Some(plant.paint(drawing.lightness[place])), |_| true);
            for (place, _) in Stamp::Leaves.pixels(place) {
                drawing.regions[place] = plant;
                drawing.ink[place] = 0;
            }
        }
    }
}

/// Returns the day colours, with wallpaper and a little damage on the walls. An outdoor picture gets neither.
fn with_wallpaper(drawing: &RoomDrawing, spaces: &mut StampPlacer) -> PixelGrid<PaletteColor> {
    let mut day = drawing.paint.clone();
    if drawing.regions.cells.iter().any(|region| region.kind == RegionKind::Sky) {
        return day;
    }
    let is_wall = |place| drawing.regions[place].is_wall() && drawing.regions[place].ramp != Ramp::WOOD;
    let mut damaged = Vec::new();
    for stamp in [Stamp::Bricks, Stamp::Crack] {
        if let Some(place) = spaces.take(UPPER_AREA, 18, 0.97, is_wall) {
            stamp.shade(&mut day, place, None, is_wall);
            damaged.push(place);
        }
    }
    for place in staggered_positions(26, 17) {
        let is_bare = Stamp::Damask.pixels(place).all(|(place, _)| is_wall(place) && drawing.ink[place] == 0);
        if is_bare && damaged.iter().all(|&damage| distance(damage, place) > 24.0) {
            Stamp::Damask.shade(&mut day, place, None, is_wall);
        }
    }
    day
}

/// Adds stars, a moon and bats to the sky or to the windows.
fn fill_the_sky(night: &mut PixelGrid<PaletteColor>, drawing: &RoomDrawing, spaces: &mut StampPlacer) {
    let is_sky = drawing.is(RegionKind::Sky);
    let is_glass = |place| drawing.is(RegionKind::Window)(place) && drawing.ink[place] == 0;
    for place in staggered_positions(38, 19) {
        Stamp::Star.draw(night, jittered(place, 31, 17), |place| is_sky(place) || is_glass(place));
    }
    if let Some(place) = spaces.take(UPPER_AREA, 20, 0.4, is_sky) {
        Stamp::Moon.draw(night, place, is_sky);
    } else if let Some(place) = spaces.take(UPPER_AREA, 8, 0.6, is_glass) {
        Stamp::SmallMoon.draw(night, place, is_glass);
    }
    if let Some(place) = spaces.take(UPPER_AREA, 16, 0.9, is_sky) {
        Stamp::Bats.draw(night, place, is_sky);
    }
}

/// Finds places for stamps, away from those that have been added.
struct StampPlacer<'a> {
    drawing: &'a RoomDrawing,
    taken: Vec<PixelPos>,
}

impl StampPlacer<'_> {
    /// Takes the place in `area` with the most bare, suitable pixels within `radius`, if their share is `least` or
    /// more.
    fn take(&mut self, area: Rect, radius: i32, least: f32, suits: impl Fn(PixelPos) -> bool) -> Option<PixelPos> {
        let bare =
            self.drawing.ink.map(|x, y, ink| if ink > 0 { -2.0 } else { f32::from(suits((x, y))) }).blurred(radius);
        let places =
            (area.y..area.bottom()).step_by(3).flat_map(|y| (area.x..area.right()).step_by(3).map(move |x| (x, y)));
        let free = places.filter(|&place| {
            bare[place] >= least && self.taken.iter().all(|&other| distance(other, place) > MIN_STAMP_DISTANCE)
        });
        let worth = |&place: &PixelPos| bare[place] - area.center().distance(Point::new(place.0, place.1)) / 2000.0;
        let best = free.max_by(|a, b| worth(a).total_cmp(&worth(b)));
        self.taken.extend(best);
        best
    }
}

fn distance(a: PixelPos, b: PixelPos) -> f32 {
    Point::new(a.0, a.1).distance(Point::new(b.0, b.1))
}

/// Lists rows of positions over the picture, with every other row shifted by half a step.
fn staggered_positions(across: i32, down: i32) -> impl DoubleEndedIterator<Item = PixelPos> {
    let [width, height] = SCENE_SIZE.map(|side| side as i32);
    let row =
        move |row: i32| (0..=width / across).map(move |column| (column * across + row % 2 * across / 2, row * down));
    (0..=height / down).flat_map(row)
}

/// Moves a position by less than those distances, in a way that looks random but is the same every time.
fn jittered((x, y): PixelPos, across: u32, down: u32) -> PixelPos {
    let mixed = ((x as u32).wrapping_mul(0x9e37_79b9) ^ (y as u32).wrapping_mul(0x85eb_ca6b)).wrapping_mul(0xc2b2_ae35);
    (x + ((mixed >> 22) % across) as i32, y + ((mixed >> 12) % down) as i32)
}
