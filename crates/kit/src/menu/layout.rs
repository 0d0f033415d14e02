//! Places every panel of a menu before any is shown.

use base::geometry::{Point, Rect};
use egui::Context;

use super::{Entry, Mark, mnemonic::Caption};
use crate::{Font, fonts::LINE_HEIGHT};

pub const ROW_HEIGHT: i32 = LINE_HEIGHT as i32 + 4;
const SEPARATOR_HEIGHT: i32 = 9;
const BORDER: i32 = 3;
/// Room for a mark on the left of a caption, and for an arrow on its right.
pub const GUTTER: i32 = 20;
const MAX_CAPTION_WIDTH: i32 = 260;

pub struct Panel<A> {
    pub name: String,
    pub rect: Rect,
    pub rows: Vec<Row<A>>,
}

pub struct Row<A> {
    pub rect: Rect,
    pub caption: Caption,
    pub enabled: bool,
    pub kind: Kind<A>,
}

pub enum Kind<A> {
    Item { action: A, mark: Mark },
    Submenu { panel: usize },
    Separator,
}

/// Where a panel would like to be: to the right of `beside`, or else to its left, and down from its top, or else up
/// from its bottom.
#[derive(Clone, Copy)]
struct Anchor {
    beside: Rect,
    /// Once a menu has turned left its submenus keep going left, so as not to cover their grandparents.
    leftwards: bool,
}

/// The first panel is the menu itself.
pub fn lay_out<A>(ctx: &Context, entries: Vec<Entry<A>>, at: Point, area: Rect) -> Vec<Panel<A>> {
    let mut panels = Vec::new();
    let anchor = Anchor { beside: Rect::new(at.x, at.y, 0, 0), leftwards: false };
    add_panel(ctx, &mut panels, String::new(), entries, anchor, area);
    panels
}

fn add_panel<A>(
    ctx: &Context,
    panels: &mut Vec<Panel<A>>,
    name: String,
    entries: Vec<Entry<A>>,
    anchor: Anchor,
    area: Rect,
) {
    let captions: Vec<Caption> = (entries.iter())
        .map(|entry| match entry {
            Entry::Item { label, .. } | Entry::Submenu { label, .. } => Caption::parse(label),
            Entry::Separator => Caption::default(),
        })
        .collect();
    let widest = captions.iter().map(|caption| Font::Regular.width(ctx, &caption.text) as i32).max().unwrap_or(0);
    let height_of = |entry: &Entry<A>| if matches!(entry, Entry::Separator) { SEPARATOR_HEIGHT } else { ROW_HEIGHT };
    let places = flow(
        &Vec::from_iter(entries.iter().map(height_of)),
        widest.min(MAX_CAPTION_WIDTH) + 2 * GUTTER,
        area.grown(-BORDER),
    );
    let size = places.iter().fold(Rect::default(), |all, &row| all.union(row)).grown(BORDER);
    let (rect, leftwards) = position(size.width.min(area.width), size.height.min(area.height), anchor, area);

    let index = panels.len();
    panels.push(Panel { name, rect, rows: Vec::new() });
    for ((entry, caption), place) in entries.into_iter().zip(captions).zip(places) {
        let place = place.shifted(rect.x + BORDER, rect.y + BORDER);
        let (kind, enabled) = match entry {
            Entry::Item { action, mark, enabled, .. } => (Kind::Item { action, mark }, enabled),
            Entry::Separator => (Kind::Separator, false),
            Entry::Submenu { entries, .. } => {
                let panel = panels.len();
                let enabled = !entries.is_empty();
                // The submenu overlaps the border, and its first row lines up with this one.
                let beside = Rect::new(place.x, place.y - BORDER, place.width, place.height + 2 * BORDER);
                if enabled {
                    add_panel(ctx, panels, caption.text.clone(), entries, Anchor { beside, leftwards }, area);
                }
                (Kind::Submenu { panel }, enabled)
            }
        };
        panels[index].rows.push(Row { rect: place, caption, enabled, kind });
    }
}

/// Stacks rows from (0, 0). What is too tall for `room` goes on in another column, as in the Start menu.
fn flow(heights: &[i32], width: i32, room: Rect) -> Vec<Rect> {
    let all: i32 = heights.iter().sum();
    let columns = 1 + (all - 1).max(0) / room.height.max(1);
    let mut column = 0;
    let mut y = 0;
    let mut still_to_come = all;
    let mut cells = Vec::new();
    for &height in heights {
        still_to_come -= height;
        // A separator near its share of the height is a better end for a column than the last row that fits.
        let is_good_end = height == SEPARATOR_HEIGHT
            && y + 2 * ROW_HEIGHT >= all / columns
            && (1..=(columns - column - 1) * room.height).contains(&still_to_come);
        if y > 0 && (is_good_end || y + height > room.height) {
            column = column + 1;
            y = 0;
        }
        let height = if column > 0 && y == 0 && height == SEPARATOR_HEIGHT { 0 } else { height };
        cells.push((column, y, height));
        y += height;
    }
    let width = width.min(room.width / (column + 1)).max(0);
    cells.into_iter().map(|(column, y, height)| Rect::new(column * width, y, width, height)).collect()
}

/// Also returns whether the panel went to the left.
fn position(width: i32, height: i32, Anchor { beside, leftwards }: Anchor, area: Rect) -> (Rect, bool) {
    let room_left = beside.x - area.x;
    let room_right = area.right() - beside.right();
    let leftwards = match (width <= room_left, width <= room_right) {
        (true, true) => leftwards,
        _ => room_left > room_right,
    };
    let x = if leftwards { beside.x - width } else { beside.right() };
    let upwards = beside.y + height > area.bottom() && beside.bottom() - height >= area.y;
    let y = if upwards { beside.bottom() - height } else { beside.y };
    (Rect::new(x, y, width, height).moved_inside(area), leftwards)
}
