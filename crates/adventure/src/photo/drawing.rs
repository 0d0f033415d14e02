//! A room in day colours: things, each of one ramp, with a few tones each and lines of ink over them.

use super::{
    develop,
    grid::{Grid, SIDES},
    lab::Lab,
    lines,
    palette::Paint,
    ruler::{self, Place},
    shapes::Shapes,
    sky,
    things::{self, Kind, Thing},
};

/// A colour like nothing else, so that the sky is one shape.
const SKY: Lab = Lab { lightness: 1.0, red: 0.0, yellow: -0.3 };

pub struct Drawing {
    pub things: Grid<Thing>,
    pub paint: Grid<Paint>,
    /// How many steps darker each pixel is for being on a line.
    pub ink: Grid<u8>,
    /// The photograph's, with its patterns blurred.
    pub lightness: Grid<f32>,
}

impl Drawing {
    pub fn of_room(original: &Grid<Lab>) -> Self {
        let photo = develop::evenly_lit(&develop::exposed(&develop::balanced(original), 0.3));
        let busy = develop::busyness(&photo);
        let sky = sky::find(original);
        let lines = lines::ink(&photo, &busy);
        let calm = develop::calmed(&photo, &busy);
        let flat = develop::smoothed(&calm, 4.0, 0.04).map(|x, y, colour| if sky[(x, y)] { SKY } else { colour });

        let tones = tones(&flat, &lines);
        let wholes = wholes(tones.clone());
        let things = things::recognise(&wholes, original, &lines, &busy, &sky);
        let owners = tones.within(&wholes);
        let paints: Vec<Paint> =
            tones.shapes.iter().zip(&owners).map(|(tone, &owner)| things[owner].paint(tone.colour.lightness)).collect();

        let tones = within_the_lines(ruler::straightened(&tones.map, 1.7), &lines);
        let owners = tones.map(|_, _, tone| owners[tone]);
        let paint = tones.map(|_, _, tone| paints[tone]);
        let things = owners.map(|_, _, owner| things[owner]);
        let ink = outlined(&lines, &owners, &paint);
        let ink = ink.map(|x, y, ink| if matches!(things[(x, y)].kind, Kind::Sky | Kind::Plant) { 0 } else { ink });
        Self { things, paint, ink, lightness: calm.map(|_, _, colour| colour.lightness) }
    }

    /// Draws the lines over `colours`, and a highlight along the top of each object.
    pub fn inked(&self, colours: &Grid<Paint>) -> Grid<Paint> {
        let is_under_line =
            |x, y| self.ink[(x, y - 1)] == lines::BOLD && (1..4).all(|down| self.ink[(x, y + down)] == 0);
        colours.map(|x, y, paint| match self.ink[(x, y)] {
            0 if self.is(Kind::Object)((x, y)) && is_under_line(x, y) => paint.lighter(),
            lines::BOLD => {
                let around = SIDES.map(|(dx, dy)| colours[(x + dx, y + dy)]);
                around.into_iter().fold(paint, Paint::darkest_with).darker(lines::BOLD)
            }
            steps => paint.darker(steps),
        })
    }

    pub fn is(&self, kind: Kind) -> impl Fn(Place) -> bool + Copy {
        move |place| self.things[place].kind == kind
    }
}

/// Patches of one colour, with no specks or slivers left between them.
fn tones(photo: &Grid<Lab>, lines: &Grid<u8>) -> Shapes {
    Shapes::of_pixels(photo, lines)
        .joined(|small, large, border| {
            let depth = (small.area / border.length).sqrt();
            small.colour.distance(large.colour) * depth * (1.0 + 2.0 * border.inked) / 0.11
        })
        .joined(|small, large, border| {
            if small.area >= 20.0 && small.thickness() >= 1.6 {
                return 1.0;
            }
            small.colour.distance(large.colour) * (1.0 + border.inked) * (small.area / 16.0).min(1.0) / 0.45
        })
}

/// Joins tones that fade into one another, as light does on a wall.
fn wholes(tones: Shapes) -> Shapes {
    tones.joined(|small, large, border| {
        let sharpness = border.contrast / 0.055 + border.inked * 1.3;
        let unlike = small.colour.distance(large.colour) / if small.area < 1500.0 { 0.35 } else { 0.5 };
        let other_hue = (small.colour.tint_distance(large.colour) / 0.14).powi(2);
        sharpness + unlike.max(other_hue) + if small.colour.is_green() == large.colour.is_green() { 0.0 } else { 0.45 }
    })
}

/// Takes back colour that has spilt a pixel or two over a line.
fn within_the_lines(tones: Grid<usize>, lines: &Grid<u8>) -> Grid<usize> {
    let mut tidy = tones.clone();
    for (x, y) in lines.places().filter(|&place| lines[place] > 0) {
        for (dx, dy) in SIDES {
            let at = |steps: i32| (x + dx * steps, y + dy * steps);
            if tones[at(-1)] != tones[at(1)] || [-1, 1, 2].iter().any(|&steps| lines[at(steps)] > 0) {
                continue;
            }
            if let Some(end) = (2..=3).find(|&steps| tones[at(steps)] != tones[at(1)] && lines[at(steps)] == 0) {
                (1..end).for_each(|steps| tidy[at(steps)] = tones[at(end)]);
            }
        }
    }
    tidy
}

/// Adds an outline between things of different colours, where no line parts them yet.
fn outlined(lines: &Grid<u8>, owners: &Grid<usize>, paint: &Grid<Paint>) -> Grid<u8> {
    let ink = lines.map(|x, y, line| {
        let needs_one = |(dx, dy): Place| {
            let other = (x + dx, y + dy);
            owners[other] != owners[(x, y)]
                && paint[other].lab().distance(paint[(x, y)].lab()) > 0.15
                && (-2..=2).all(|steps| lines[(x + dx * steps, y + dy * steps)] == 0)
        };
        if needs_one((1, 0)) || needs_one((0, 1)) { lines::BOLD } else { line }
    });
    lines::without_crumbs(ink, 6)
}
