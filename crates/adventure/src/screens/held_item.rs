//! The item in hand, however it got there, and the pointer that shows what a click would do.

use base::msg;
use egui::{CursorIcon, Key, Pos2, Rect, Ui, Vec2, vec2};
use kit::{Canvas, Font, game::Host, layout::pressed};

use super::{
    book::Book,
    inventory_bar::Slot,
    view::{Act, Thing},
};
use crate::rules::{ItemId, Step};

const POINTER: u32 = 16;

#[derive(Default)]
pub struct Hand {
    pub item: Option<ItemId>,
    /// The slot in which the button went down, until it comes up.
    grabbed: Option<ItemId>,
}

/// What the pointer or the focus is on.
#[derive(Clone, Copy)]
pub enum Aim<'a> {
    Thing(&'a Thing),
    Item(ItemId),
}

impl Hand {
    /// What is being dragged, or else what has been picked.
    pub fn holding(&self, ui: &Ui) -> Option<ItemId> {
        self.dragged(ui).or(self.item)
    }

    pub fn dragged(&self, ui: &Ui) -> Option<ItemId> {
        self.grabbed.filter(|_| ui.input(|input| input.pointer.is_decidedly_dragging()))
    }

    /// `under` is the thing of the picture that the pointer is over.
    pub fn handle(&mut self, ui: &Ui, slots: &[Slot], under: Option<&Thing>) -> Option<Step> {
        let pointer = ui.input(|input| input.pointer.clone());
        let slot_at = |place: Option<Pos2>| {
            Some(slots.iter().find(|it| place.is_some_and(|at| it.response.rect.contains(at)))?.item)
        };
        if pointer.primary_pressed() {
            self.grabbed = slot_at(pointer.press_origin());
        }
        if !pointer.primary_down()
            && let Some(grabbed) = self.grabbed.take()
        {
            match (slot_at(pointer.latest_pos()), under.map(|thing| thing.act)) {
                (Some(other), _) if other != grabbed => return Some(Step::Combine(grabbed, other)),
                (None, Some(Act::Hotspot(name) | Act::Target(name))) => return Some(Step::Use(grabbed, name)),
                _ => {}
            }
        }
        for &Slot { item, ref response } in slots {
            let is_picked = response.clicked() || response.has_focus() && pressed(ui, Key::C);
            match self.item {
                _ if response.secondary_clicked() => return Some(Step::Inspect(item)),
                _ if !is_picked => continue,
                Some(held) if held != item => return Some(Step::Combine(held, item)),
                Some(_) => self.item = None,
                None => self.item = Some(item),
            }
            ui.request_repaint();
        }
        None
    }

    fn caption(&self, ui: &Ui, host: &Host, book: &Book, aim: Aim) -> String {
        match (self.holding(ui), aim) {
            (Some(held), Aim::Thing(Thing { name, act: Act::Hotspot(_) | Act::Target(_), .. })) => {
                host.locale.say(&msg!("adventure-use-on", item = book.name_of(held), thing = name))
            }
            (_, Aim::Thing(thing)) => thing.name.clone(),
            (Some(held), Aim::Item(item)) if held != item => {
                host.locale.say(&msg!("adventure-combine", item = book.name_of(held), thing = book.name_of(item)))
            }
            (_, Aim::Item(item)) => book.name_of(item),
        }
    }

    /// At the pointer, or else at `focus`. The name stays within `room`.
    pub fn paint(&self, ui: &Ui, host: &mut Host, book: &mut Book, aim: Option<Aim>, focus: Option<Pos2>, room: Rect) {
        let pointer = ui.input(|input| input.pointer.hover_pos()).filter(|_| focus.is_none());
        let Some(at) = focus.or(pointer) else { return };
        match (self.holding(ui), aim) {
            (Some(item), _) => book.paint_icon(ui, item, at + vec2(6.0, -28.0)),
            (None, Some(Aim::Thing(thing))) => {
                let corner = at - Vec2::splat(POINTER as f32 / 2.0);
                let sheet = host.sheet(ui, "pointers", [POINTER; 2]);
                sheet.paint(ui.painter(), [thing.pointer as usize, 0], corner, 1.0);
                if pointer.is_some() {
                    ui.set_cursor_icon(CursorIcon::None);
                }
            }
            (None, _) => {}
        }
        if let Some(aim) = aim {
            let above = if matches!(aim, Aim::Item(_)) { -50.0 } else { 14.0 };
            slip(ui, &self.caption(ui, host, book, aim), at + vec2(0.0, above), room);
        }
    }
}

/// A line on a slip of paper, hanging from `top`.
pub fn slip(ui: &Ui, text: &str, top: Pos2, room: Rect) {
    let canvas = Canvas::new(ui);
    let line = Font::Regular.line(ui, text, room.width() - 8.0);
    let size = line.size().ceil() + vec2(8.0, 2.0);
    let rect = Rect::from_min_size((top - vec2(size.x / 2.0, 0.0)).min(room.max - size).max(room.min).round(), size);
    canvas.fill(rect, canvas.colors.bubble);
    canvas.ring(rect, canvas.colors.bubble_text, canvas.colors.bubble_text);
    canvas.text(rect.min + vec2(4.0, 1.0), &line, canvas.colors.bubble_text);
}
