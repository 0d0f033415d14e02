//! Handles the item in hand, and paints the pointer that shows what a click would do.

use base::msg;
use egui::{CursorIcon, Key, Pos2, Rect, Ui, Vec2, vec2};
use kit::{Canvas, Font, game::Host, layout::take_key_press};

use super::{
    inventory_bar::Slot,
    loaded_story::LoadedStory,
    scene_contents::{ClickAction, Clickable},
};
use crate::rules::{ItemId, PlayerStep};

/// A pointer's picture is this many pixels square.
const POINTER_SIZE: u32 = 16;

/// Tracks the item that the player has picked or is dragging, to use it on something.
#[derive(Default)]
pub struct HeldItem {
    pub item: Option<ItemId>,
    /// The button went down on this item's slot, and has not come up yet.
    grabbed: Option<ItemId>,
}

/// Says what the pointer or the focus is on.
#[derive(Clone, Copy)]
pub enum PointerTarget<'a> {
    Clickable(&'a Clickable),
    Item(ItemId),
}

impl HeldItem {
    /// Returns the item that is being dragged, or else the one that has been picked.
    pub fn holding(&self, ui: &Ui) -> Option<ItemId> {
        self.dragged(ui).or(self.item)
    }

    pub fn dragged(&self, ui: &Ui) -> Option<ItemId> {
        self.grabbed.filter(|_| ui.input(|input| input.pointer.is_decidedly_dragging()))
    }

    /// Handles clicks and drags on the slots, and returns any step that they make. `under` is what the pointer is over
    /// in the scene.
    pub fn handle(&mut self, ui: &Ui, slots: &[Slot], under: Option<&Clickable>) -> Option<PlayerStep> {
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
            match (slot_at(pointer.latest_pos()), under.map(|thing| thing.action)) {
                (Some(other), _) if other != grabbed => return Some(PlayerStep::Combine(grabbed, other)),
                (None, Some(ClickAction::Hotspot(name) | ClickAction::CloseUpSubject(name))) => {
                    return Some(PlayerStep::Use(grabbed, name));
                }
                _ => {}
            }
        }
        for &Slot { item, ref response } in slots {
            let is_picked = response.clicked() || response.has_focus() && take_key_press(ui, Key::C);
            match self.item {
                _ if response.secondary_clicked() => return Some(PlayerStep::Inspect(item)),
                _ if !is_picked => continue,
                Some(held) if held != item => return Some(PlayerStep::Combine(held, item)),
                Some(_) => self.item = None,
                None => self.item = Some(item),
            }
            ui.request_repaint();
        }
        None
    }

    /// Names the target, or says what using the held item on it would be.
    fn caption(&self, ui: &Ui, host: &Host, loaded: &LoadedStory, target: PointerTarget) -> String {
        match (self.holding(ui), target) {
            (
                Some(held),
                PointerTarget::Clickable(Clickable {
                    name,
                    action: ClickAction::Hotspot(_) | ClickAction::CloseUpSubject(_),
                    ..
                }),
            ) => host.locale.say(&msg!("adventure-use-on", item = loaded.item_name(held), thing = name)),
            (_, PointerTarget::Clickable(thing)) => thing.name.clone(),
            (Some(held), PointerTarget::Item(item)) if held != item => host.locale.say(&msg!(
                "adventure-combine",
                item = loaded.item_name(held),
                thing = loaded.item_name(item)
            )),
            (_, PointerTarget::Item(item)) => loaded.item_name(item),
        }
    }

    /// Paints the pointer and its caption at `focus`, or else at the mouse. The caption stays within `room`.
    pub fn paint(
        &self,
        ui: &Ui,
        host: &mut Host,
        loaded: &mut LoadedStory,
        target: Option<PointerTarget>,
        focus: Option<Pos2>,
        room: Rect,
    ) {
        let pointer = ui.input(|input| input.pointer.hover_pos()).filter(|_| focus.is_none());
        let Some(at) = focus.or(pointer) else { return };
        match (self.holding(ui), target) {
            (Some(item), _) => loaded.paint_icon(ui, item, at + vec2(6.0, -28.0)),
            (None, Some(PointerTarget::Clickable(thing))) => {
                let corner = at - Vec2::splat(POINTER_SIZE as f32 / 2.0);
                let sheet = host.sheet(ui, "pointers", [POINTER_SIZE; 2]);
                sheet.paint(ui.painter(), [thing.pointer as usize, 0], corner, 1.0);
                if pointer.is_some() {
                    ui.set_cursor_icon(CursorIcon::None);
                }
            }
            (None, _) => {}
        }
        if let Some(target) = target {
            let above = if matches!(target, PointerTarget::Item(_)) { -50.0 } else { 14.0 };
            paint_label_at(ui, &self.caption(ui, host, loaded, target), at + vec2(0.0, above), room);
        }
    }
}

/// Paints one line of text on a small label that hangs from `top` and stays within `room`.
pub fn paint_label_at(ui: &Ui, text: &str, top: Pos2, room: Rect) {
    let canvas = Canvas::new(ui);
    let line = Font::Regular.line(ui, text, room.width() - 8.0);
    let size = line.size().ceil() + vec2(8.0, 2.0);
    let rect = Rect::from_min_size((top - vec2(size.x / 2.0, 0.0)).min(room.max - size).max(room.min).round(), size);
    canvas.fill(rect, canvas.colors.bubble);
    canvas.ring(rect, canvas.colors.bubble_text, canvas.colors.bubble_text);
    canvas.text(rect.min + vec2(4.0, 1.0), &line, canvas.colors.bubble_text);
}
