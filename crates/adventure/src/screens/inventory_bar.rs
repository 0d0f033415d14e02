//! The inventory's slots, those of the gifts, and things on their way to them.

use egui::{Color32, Id, Key, Pos2, Rect, Role, Ui, UiBuilder, Vec2, vec2};
use kit::{
    Bevel, Canvas, Tile, color32,
    game::Host,
    layout::{describe, now, pressed, progress},
};

use super::{book::Book, figure};
use crate::{
    rules::{ItemId, Position},
    story::ICON,
};

pub const SLOT: f32 = ICON[0] as f32 + 2.0 * Bevel::WIDTH;
const PITCH: f32 = SLOT + 1.0;
const GIFTS_IN_A_ROW: usize = 3;
pub const GIFTS_HEIGHT: f32 = 2.0 * PITCH;
const FLIGHT_SECONDS: f32 = 0.55;

/// A slot with something in it, in this pass.
pub struct Slot {
    pub item: ItemId,
    pub response: egui::Response,
}

#[derive(Default)]
pub struct InventoryBar {
    flights: Vec<Flight>,
}

struct Flight {
    item: ItemId,
    from: Pos2,
    started: f64,
}

fn slot_at(corner: Pos2, column: usize, row: usize) -> Rect {
    Rect::from_min_size(corner + vec2(column as f32, row as f32) * PITCH, Vec2::splat(SLOT))
}

fn empty_slot(ui: &Ui, rect: Rect) {
    let canvas = Canvas::new(ui);
    canvas.panel(rect, Bevel::Sunken, canvas.colors.face);
}

impl InventoryBar {
    pub fn fly(&mut self, ui: &Ui, host: &mut Host, item: ItemId, from: Pos2) {
        host.sound("pick_up");
        if !host.settings.reduced_motion {
            self.flights.push(Flight { item, from, started: now(ui) });
        }
    }

    /// `gifts` is where their slots go.
    pub fn show(
        &self,
        ui: &mut Ui,
        book: &mut Book,
        shown: &Position,
        [strip, gifts]: [Rect; 2],
        in_hand: Option<ItemId>,
    ) -> Vec<Slot> {
        let mut kinds = shown.carried.clone();
        let mut seen = Vec::new();
        kinds.retain(|item| {
            !seen.contains(item) && {
                seen.push(*item);
                true
            }
        });
        let places =
            (0..((strip.width() + 1.0) / PITCH) as usize).map(|column| slot_at(strip.min + Vec2::RIGHT, column, 0));
        let mut wanted: Vec<(Rect, Option<ItemId>)> =
            places.enumerate().map(|(n, it)| (it, kinds.get(n).copied())).collect();
        if shown.shows_gifts(&book.edition.story) {
            for (index, gift) in book.edition.story.gifts().enumerate() {
                let column = index % GIFTS_IN_A_ROW;
                let row = index / GIFTS_IN_A_ROW;
                let indent = (gifts.width() - GIFTS_IN_A_ROW as f32 * PITCH + row as f32 * PITCH) / 2.0;
                wanted.push((slot_at(gifts.min + vec2(indent.floor(), 0.0), column, row), Some(gift)));
            }
        }

        let mut slots = Vec::new();
        let ui = &mut ui.new_child(UiBuilder::new());
        if shown.state.is_finished {
            ui.disable();
        }
        for (rect, item) in wanted {
            match item.map(|item| (item, shown.state.count(&book.edition.story, item))) {
                None => empty_slot(ui, rect),
                Some((gift, 0)) => absent_gift(ui, book, rect, gift, shown.found.contains(&gift)),
                Some((item, count)) => slots.push(self.full_slot(ui, book, rect, item, count, in_hand == Some(item))),
            }
        }
        if let Some(first) = slots.first().filter(|_| pressed(ui, Key::I)) {
            first.response.request_focus();
        }
        slots
    }

    fn full_slot(&self, ui: &mut Ui, book: &mut Book, rect: Rect, item: ItemId, count: u8, is_in_hand: bool) -> Slot {
        let name = book.name_of(item);
        let is_on_its_way = self.flights.iter().any(|flight| flight.item == item);
        let name = if count > 1 { format!("{name} ({count})") } else { name };
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(Id::unique(("slot", item))).max_rect(rect));
        let response = Tile::new(&name, rect.size()).down(is_in_hand).show(ui, |ui, face| {
            if count > 1 || !is_on_its_way {
                book.paint_icon(ui, item, face.min);
            }
            if count > 1 {
                figure::paint(ui, face.max - figure::SIZE, count.into());
            }
        });
        Slot { item, response }
    }

    /// Over everything that a flight crosses.
    pub fn paint_flights(&mut self, ui: &Ui, book: &mut Book, slots: &[Slot]) {
        self.flights.retain(|flight| {
            let share = progress(ui, flight.started, FLIGHT_SECONDS);
            let Some(slot) = slots.iter().find(|slot| slot.item == flight.item) else { return false };
            let arc = vec2(0.0, -160.0 * share * (1.0 - share));
            let middle = flight.from.lerp(slot.response.rect.center(), share * share) + arc;
            book.paint_icon(ui, flight.item, middle - Vec2::splat(ICON[0] as f32 / 2.0));
            share < 1.0
        });
    }
}

/// One that is still hidden is a shadow, and one that has been put down is a little faded.
fn absent_gift(ui: &mut Ui, book: &mut Book, rect: Rect, gift: ItemId, was_found: bool) {
    empty_slot(ui, rect);
    describe(ui, rect, Role::Image, &book.name_of(gift));
    let (sheet, tint) = match was_found {
        true => (book.icon(ui, gift), Color32::from_white_alpha(150)),
        false => (book.silhouette(ui, gift), color32(Canvas::new(ui).colors.shadow)),
    };
    sheet.paint_tinted(ui.painter(), [0, 0], rect.min + Vec2::splat(Bevel::WIDTH), 1.0, tint);
}
