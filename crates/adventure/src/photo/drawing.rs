//! Redraws a photographed room as flat colours and lines of ink.

use super::{
    filters,
    grid::{PixelGrid, PixelPos, SIDES},
    lab::Lab,
    lines,
    palette::PaletteColor,
    regions::{self, RegionKind, RoomRegion},
    shapes::Segmentation,
    sky, straighten,
};

/// The sky is painted in this colour, which is like nothing else, so that it becomes one shape.
const SKY_MARKER: Lab = Lab { lightness: 1.0, red: 0.0, yellow: -0.3 };

/// Holds a room in day colours: regions, each in a few tones of one ramp, with lines of ink over them.
pub struct RoomDrawing {
    /// Gives the region that each pixel belongs to.
    pub regions: PixelGrid<RoomRegion>,
    pub paint: PixelGrid<PaletteColor>,
    /// Gives how many steps darker each pixel is for being on a line.
    pub ink: PixelGrid<u8>,
    /// Gives the photograph's lightness, with its patterns blurred.
    pub lightness: PixelGrid<f32>,
}

impl RoomDrawing {
    /// Cleans the photo up, divides it into regions, and chooses their colours and outlines.
    pub fn of_room(original: &PixelGrid<Lab>) -> Self {
        let photo = filters::evenly_lit(&filters::auto_exposed(&filters::white_balanced(original), 0.3));
        let busy = filters::busyness(&photo);
        let sky = sky::find(original);
        let lines = lines::ink(&photo, &busy);
        let calm = filters::patterns_blurred(&photo, &busy);
        let flat =
            filters::smoothed(&calm, 4.0, 0.04).map(|x, y, colour| if sky[(x, y)] { SKY_MARKER } else { colour });

        let tones = flat_patches(&flat, &lines);
        let segments = join_gradients(tones.clone());
        let regions = regions::classify_shapes(&segments, original, &lines, &busy, &sky);
        let owners = tones.owners_in(&segments);
        let paints: Vec<PaletteColor> = tones
            .shapes
            .iter()
            .zip(&owners)
            .map(|(tone, &owner)| regions[owner].paint(tone.colour.lightness))
            .collect();

        let tones = without_spills(straighten::straightened(&tones.map, 1.7), &lines);
        let owners = tones.map(|_, _, tone| owners[tone]);
        let paint = tones.map(|_, _, tone| paints[tone]);
        let regions = owners.map(|_, _, owner| regions[owner]);
        let ink = outlined(&lines, &owners, &paint);
        let ink = ink
            .map(|x, y, ink| if matches!(regions[(x, y)].kind, RegionKind::Sky | RegionKind::Plant) { 0 } else { ink });
        Self { regions, paint, ink, lightness: calm.map(|_, _, colour| colour.lightness) }
    }

    /// Draws the lines over `colours`, and a highlight along the top of each object.
    pub fn inked(&self, colours: &PixelGrid<PaletteColor>) -> PixelGrid<PaletteColor> {
        let is_under_line =
            |x, y| self.ink[(x, y - 1)] == lines::BOLD_STEPS && (1..4).all(|down| self.ink[(x, y + down)] == 0);
        colours.map(|x, y, paint| match self.ink[(x, y)] {
            0 if self.is(RegionKind::Object)((x, y)) && is_under_line(x, y) => paint.lighter(),
            lines::BOLD_STEPS => {
                let around = SIDES.map(|(dx, dy)| colours[(x + dx, y + dy)]);
                around.into_iter().fold(paint, PaletteColor::darker_of).darker(lines::BOLD_STEPS)
            }
            steps => paint.darker(steps),
        })
    }

    /// Returns a test of whether a pixel is in a region of that kind.
    pub fn is(&self, kind: RegionKind) -> impl Fn(PixelPos) -> bool + Copy {
        move |place| self.regions[place].kind == kind
    }
}

/// Divides the photo into patches of one colour, with no specks or slivers left between them.
fn flat_patches(photo: &PixelGrid<Lab>, lines: &PixelGrid<u8>) -> Segmentation {
    Segmentation::of_pixels(photo, lines)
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
fn join_gradients(tones: Segmentation) -> Segmentation {
    tones.joined(|small, large, border| {
        let sharpness = border.contrast / 0.055 + border.inked * 1.3;
        let unlike = small.colour.distance(large.colour) / if small.area < 1500.0 { 0.35 } else { 0.5 };
        let other_hue = (small.colour.tint_distance(large.colour) / 0.14).powi(2);
        sharpness + unlike.max(other_hue) + if small.colour.is_green() == large.colour.is_green() { 0.0 } else { 0.45 }
    })
}

/// Takes back colour that has spilt a pixel or two over a line.
fn without_spills(tones: PixelGrid<usize>, lines: &PixelGrid<u8>) -> PixelGrid<usize> {
    let mut tidy = tones.clone();
    for (x, y) in lines.positions().filter(|&place| lines[place] > 0) {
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
fn outlined(lines: &PixelGrid<u8>, owners: &PixelGrid<usize>, paint: &PixelGrid<PaletteColor>) -> PixelGrid<u8> {
    let ink = lines.map(|x, y, line| {
        let needs_one = |(dx, dy): PixelPos| {
            let other = (x + dx, y + dy);
            owners[other] != owners[(x, y)]
                && paint[other].lab().distance(paint[(x, y)].lab()) > 0.15
                && (-2..=2).all(|steps| lines[(x + dx * steps, y + dy * steps)] == 0)
        };
        if needs_one((1, 0)) || needs_one((0, 1)) { lines::BOLD_STEPS } else { line }
    });
    lines::without_specks(ink, 6)
}
