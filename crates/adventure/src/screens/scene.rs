//! The picture and the inventory, and what the player does with them.

use base::{color::Color, geometry};
use egui::{Color32, Key, Pos2, Rect, Ui, vec2};
use kit::{
    Canvas,
    game::{Host, Stage},
    layout::{change_screen, place_point, place_rect, pressed},
};

use super::{
    Layout,
    book::{Book, Layer},
    boxes::{self, NUMBER_KEYS},
    dial::Dial,
    figure,
    hand::{Aim, Hand, slip},
    inventory_bar::{InventoryBar, Slot},
    view::{Act, Thing, View},
};
use crate::{
    rules::{CloseUpId, Handling, Lock, Position, State, Step},
    story::ICON,
};

/// The palette's brightest fire.
const OUTLINE: Color = Color([0xff, 0xee, 0x94]);

#[derive(Default)]
pub struct Scene {
    pub hand: Hand,
    pub inventory_bar: InventoryBar,
    /// Where the last thing was done, which is where a find flies from.
    pub touched: Option<Pos2>,
    stage: Stage<Vec<Layer>>,
    near: Option<CloseUpId>,
    dial: Dial,
    slots: Vec<Slot>,
    /// With where it is, if the keyboard chose it.
    pointed: Option<(Thing, Option<Pos2>)>,
}

pub struct Showing<'a> {
    pub position: &'a Position,
    pub note: Option<CloseUpId>,
    pub light: Color32,
    pub outlines_all: bool,
    /// Not while someone speaks or a box is open.
    pub takes_steps: bool,
}

fn lock_of(book: &Book, near: Option<CloseUpId>) -> Option<&Lock> {
    if let Handling::Lock(lock) = &book.edition.story[near?].handling { Some(lock) } else { None }
}

/// A click on a dial itself turns it on from the option whose layer shows.
fn next_setting(book: &Book, state: &State, near: CloseUpId) -> Option<Step> {
    let close_up = &book.edition.story[near];
    let Handling::Choice(offers) = &close_up.handling else { return None };
    let shown = close_up.layers.all().position(|layer| Some(layer) == close_up.layers.first(state.facts))?;
    Some(Step::Choose(offers[(shown + 1) % offers.len()].name))
}

impl Scene {
    /// `gifts` is where their slots go.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        host: &mut Host,
        book: &mut Book,
        layout: Layout,
        gifts: Rect,
        showing: &Showing,
    ) -> Option<Step> {
        let state = &showing.position.state;
        self.hand.item.take_if(|item| state.is_finished || state.count(&book.edition.story, *item) == 0);
        let view = self.set_stage(ui, host, book, showing);
        let is_offered = |thing: &&Thing| self.hand.holding(ui).is_some() || !matches!(thing.act, Act::Target(_));
        let live: Vec<&Thing> = view.things.iter().filter(is_offered).filter(|_| showing.takes_steps).collect();
        let names = Vec::from_iter(live.iter().map(|thing| (thing.number, thing.name.clone())));
        let pointing = self.stage.interact(ui, layout.view, &names);
        let thing = |number: Option<usize>| live.iter().copied().find(|thing| Some(thing.number) == number);
        let hit = ui.input(|input| input.pointer.latest_pos()).and_then(|at| self.stage.thing_at(layout.view, at));
        let pointed = thing(if self.hand.dragged(ui).is_some() { hit } else { pointing.at });
        let heart =
            |thing: &Thing| self.stage.patch(thing.number).map(|it| place_point(layout.view.min, it.click_point));
        self.pointed = pointed.map(|thing| (thing.clone(), heart(thing).filter(|_| hit != Some(thing.number))));
        self.touched = thing(pointing.chosen).and_then(heart).or(self.touched);

        let outlined = live.iter().copied().filter(|_| showing.outlines_all).chain(pointed).map(|thing| thing.number);
        self.stage.paint(ui, layout.view, outlined.collect(), OUTLINE, showing.light);
        let chosen = if showing.takes_steps { self.near_controls(ui, host, book, layout.view) } else { None };
        let keyed = if showing.takes_steps { self.number_keys(ui, book, &view, layout.view) } else { None };
        self.slots = self.inventory_bar.show(ui, book, showing.position, [layout.strip, gifts], self.hand.item);
        if !showing.takes_steps || state.is_finished {
            return None;
        }

        let under = view.things.iter().find(|thing| Some(thing.number) == hit);
        let handled = self.hand.handle(ui, &self.slots, under);
        let looked = self.look(ui, pointed, pointing.response.secondary_clicked());
        let typed = lock_of(book, self.near).map_or(Vec::new(), |lock| Dial::typed(ui, lock));
        let is_unfocused = ui.memory(|memory| memory.focused().is_none());
        let has_wheels = lock_of(book, self.near).is_some_and(|lock| lock.has_wheels);
        let pulled = (has_wheels && is_unfocused && pressed(ui, Key::Enter)).then_some(Act::Pull);
        let missed = pointing.response.clicked().then(|| under.map_or(Act::Close, |thing| thing.act)).or(pulled);
        let missed = missed.filter(|_| pointing.chosen.is_none());
        let mut acts = thing(pointing.chosen).map(|thing| thing.act).into_iter().chain(typed).chain(missed);
        chosen.or(keyed).or(handled).or(looked).or_else(|| acts.find_map(|act| self.act(ui, host, book, state, act)))
    }

    fn set_stage(&mut self, ui: &Ui, host: &Host, book: &mut Book, showing: &Showing) -> View {
        let state = &showing.position.state;
        let near = state.view(&book.edition.story);
        if std::mem::replace(&mut self.near, near) != near {
            self.dial = Dial::default();
            change_screen(ui);
        }
        let lock = lock_of(book, near);
        lock.filter(|_| showing.takes_steps).into_iter().for_each(|lock| self.dial.clear_if_tried(lock));
        let keys = lock.map_or(&[][..], |lock| self.dial.keys(lock));
        let view = View::of(book, host.locale, state, showing.note.or(near), keys);
        let beat = Stage::<Vec<Layer>>::beat(ui, host.settings.reduced_motion);
        self.stage.set(view.layers.clone(), beat, view.numbers, |layers| book.compose(layers, beat));
        view
    }

    /// What a close-up has besides its picture.
    fn near_controls(&self, ui: &mut Ui, host: &Host, book: &Book, view: Rect) -> Option<Step> {
        let close_up = &book.edition.story[self.near?];
        match &close_up.handling {
            Handling::Choice(offers) if !close_up.is_drawn() => {
                return boxes::choice(ui, host, book, view, close_up, offers);
            }
            Handling::Lock(lock) if lock.has_wheels => {
                if let Some([x, y]) = self.dial.caret().map(|wheel| lock.slots[wheel]) {
                    let wheel = place_rect(view.min, geometry::Rect::new(x, y, ICON[0] as i32, ICON[1] as i32));
                    Canvas::new(ui).ring(wheel, OUTLINE, OUTLINE);
                }
                slip(ui, &host.locale.text("adventure-wheels"), view.center_bottom() - vec2(0.0, 22.0), view);
            }
            _ => {}
        }
        None
    }

    /// Marks a close-up's drawn buttons with their keys, and returns the option whose key was pressed.
    fn number_keys(&self, ui: &Ui, book: &Book, view: &View, rect: Rect) -> Option<Step> {
        let first_key = usize::from(!book.edition.story[self.near?].counts_from_zero);
        let buttons = view.things.iter().filter(|thing| matches!(thing.act, Act::Choose(_) | Act::Press(_)));
        let mut chosen = None;
        for (thing, (digit, &key)) in buttons.zip(NUMBER_KEYS.iter().enumerate().skip(first_key)) {
            if let Some(place) = self.stage.place_of(thing.number, rect.min) {
                figure::paint(ui, place.min - vec2(3.0, 5.0), digit);
            }
            // A lock's dial reads its own keys, in the order typed.
            if let Act::Choose(name) = thing.act
                && pressed(ui, key)
            {
                chosen = Some(Step::Choose(name));
            }
        }
        chosen
    }

    /// The right button first empties the hand.
    fn look(&mut self, ui: &Ui, pointed: Option<&Thing>, is_right_click: bool) -> Option<Step> {
        if is_right_click && self.hand.item.take().is_some() {
            ui.request_repaint();
            return None;
        }
        if !is_right_click && !pressed(ui, Key::L) {
            return None;
        }
        match pointed.map(|thing| thing.act) {
            Some(Act::Hotspot(name)) => Some(Step::Look(name)),
            _ => self.pointed_slot().map(|slot| Step::Inspect(slot.item)),
        }
    }

    fn act(&mut self, ui: &Ui, host: &mut Host, book: &Book, state: &State, act: Act) -> Option<Step> {
        ui.request_repaint();
        match (act, self.hand.item) {
            (Act::Hotspot(name) | Act::Target(name), Some(item)) => Some(Step::Use(item, name)),
            (Act::Hotspot(name), None) => Some(Step::Click(name)),
            (Act::Choose(name), _) => Some(Step::Choose(name)),
            (Act::Target(_), None) => next_setting(book, state, self.near?),
            (Act::Close, _) => {
                self.hand.item = None;
                state.can_close().then_some(Step::Close)
            }
            (Act::Turn { .. } | Act::Press(_) | Act::Pull, _) => {
                host.sound("dial");
                Some(state.entering(&book.edition.story, &self.dial.handle(lock_of(book, self.near)?, act)?))
            }
        }
    }

    fn pointed_slot(&self) -> Option<&Slot> {
        let hovered = self.slots.iter().find(|slot| slot.response.contains_pointer());
        hovered.or(self.slots.iter().find(|slot| slot.response.has_focus()))
    }

    pub fn paint_flights(&mut self, ui: &Ui, book: &mut Book) {
        self.inventory_bar.paint_flights(ui, book, &self.slots);
    }

    /// Over everything else.
    pub fn paint_pointer(&self, ui: &Ui, host: &mut Host, book: &mut Book, layout: Layout) {
        let is_pointer_away = !ui.input(|input| input.pointer.hover_pos().is_some_and(|at| layout.view.contains(at)));
        let slot = self.pointed_slot().filter(|slot| is_pointer_away || slot.response.gained_focus());
        let (aim, focus) = match (&self.pointed, slot) {
            (Some((thing, focus)), _) => (Some(Aim::Thing(thing)), *focus),
            (None, Some(Slot { item, response })) => {
                (Some(Aim::Item(*item)), (!response.contains_pointer()).then(|| response.rect.center()))
            }
            (None, None) => (None, None),
        };
        self.hand.paint(ui, host, book, aim, focus, layout.whole);
    }
}
