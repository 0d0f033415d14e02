//! Works out what the picture holds, and what can be done to each thing in it.

use base::{geometry::Point, locale::Locale, msg};

use super::book::{Book, Layer};
use crate::{
    rules::{CloseUp, CloseUpId, Handling, Lock, Name, State, source::Pointer},
    story::ICON,
};

const WAY_BACK: &str = "shared/back";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Hotspot(Name),
    /// The thing that a close-up shows. It takes only what is used on it.
    Target(Name),
    Choose(Name),
    Turn {
        wheel: usize,
        by: isize,
    },
    Press(usize),
    Pull,
    Close,
}

#[derive(Clone, Debug)]
pub struct Thing {
    /// As the owner of its pixels. A prop keeps its own, so that it keeps the focus.
    pub number: usize,
    pub name: String,
    pub pointer: Pointer,
    pub act: Act,
}

#[derive(Default)]
pub struct View {
    pub layers: Vec<Layer>,
    pub things: Vec<Thing>,
    pub numbers: usize,
}

impl View {
    /// `keys` are what a lock shows, by their numbers.
    pub fn of(book: &Book, locale: &Locale, state: &State, near: Option<CloseUpId>, keys: &[usize]) -> Self {
        let mut view = Self { numbers: book.edition.story[state.scene].props.len(), ..Self::default() };
        view.add_props(book, state, None);
        let Some(near) = near else { return view };
        let close_up = &book.edition.story[near];
        view.things.clear();
        for layer in &mut view.layers {
            if let Layer::Whole { owner, .. } = layer {
                *owner = None;
            }
        }
        if close_up.is_drawn() {
            view.layers.retain(|layer| *layer != Layer::scenery(WAY_BACK));
            view.layers.push(Layer::Shade);
            view.add_close_up(book, locale, state, near, keys);
        }
        view
    }

    fn add_props(&mut self, book: &Book, state: &State, inside: Option<CloseUpId>) {
        let scene = &book.edition.story[state.scene];
        for (number, prop) in scene.props.iter().enumerate().filter(|(_, prop)| prop.inside == inside) {
            let Some(picture) = prop.pictures.first(state.facts) else { continue };
            let is_live = prop.is_live(state.facts);
            // An arrow that leads nowhere would only mislead.
            if is_live || picture != WAY_BACK {
                self.layers.push(Layer::Whole { name: picture.to_owned(), owner: is_live.then_some(number) });
            }
            if is_live {
                let name = book.text.get(&format!("{}-{}", scene.id, book.edition.story[prop.name]));
                self.things.push(Thing { number, name, pointer: prop.pointer, act: Act::Hotspot(prop.name) });
            }
        }
    }

    /// Returns it as an owner.
    fn thing(&mut self, name: String, pointer: Pointer, act: Act) -> Option<usize> {
        self.things.push(Thing { number: self.numbers, name, pointer, act });
        self.numbers += 1;
        Some(self.numbers - 1)
    }

    fn button(&mut self, picture: String, name: String, pointer: Pointer, act: Act) {
        let owner = self.thing(name, pointer, act);
        self.layers.push(Layer::Whole { name: picture, owner });
    }

    fn add_close_up(&mut self, book: &Book, locale: &Locale, state: &State, near: CloseUpId, keys: &[usize]) {
        let story = &book.edition.story;
        let close_up = &book.edition.story[near];
        let name = book.text.get(&format!("close_up-{}", close_up.id));
        let opener = story.opener(state.scene, near);
        let owner = opener.and_then(|prop| self.thing(name, Pointer::Use, Act::Target(prop.name)));
        self.layers.extend(close_up.layers.holding(state.facts).map(|it| Layer::Whole { name: it.to_owned(), owner }));
        match &close_up.handling {
            Handling::Note(_) => {}
            Handling::Inside => self.add_props(book, state, Some(near)),
            Handling::Lock(lock) => self.add_lock(book, locale, close_up, lock, keys),
            Handling::Choice(offers) => {
                for offer in offers {
                    let name = book.text.get(&format!("option-{}-{}", close_up.id, story[offer.name]));
                    self.button(close_up.picture_of(&story[offer.name]), name, Pointer::Use, Act::Choose(offer.name));
                }
            }
        }
        self.button(WAY_BACK.into(), locale.text("adventure-step-back"), Pointer::Go, Act::Close);
    }

    fn add_lock(&mut self, book: &Book, locale: &Locale, close_up: &CloseUp, lock: &Lock, keys: &[usize]) {
        for (wheel, (&[x, y], &key)) in lock.slots.iter().zip(keys).enumerate() {
            let key = &lock.keys[key];
            let mut owner = None;
            if lock.has_wheels {
                let number = wheel + 1;
                let up = msg!("adventure-wheel-up", wheel = number, digit = key);
                let down = msg!("adventure-wheel-down", wheel = number, digit = key);
                for (icon, name, by) in [("wheel_down", down, -1), ("wheel_up", up, 1)] {
                    owner = self.thing(locale.say(&name), Pointer::Use, Act::Turn { wheel, by });
                    let corner = Point::new(x, y - by as i32 * ICON[1] as i32);
                    self.layers.push(Layer::Icon { name: icon.into(), corner, owner });
                }
            }
            self.layers.push(Layer::Icon { name: key.clone(), corner: Point::new(x, y), owner });
        }
        for (index, button) in lock.buttons().into_iter().enumerate() {
            let (name, act) = match lock.has_wheels {
                true => (locale.text("adventure-pull"), Act::Pull),
                false => (book.text.symbol(button), Act::Press(index)),
            };
            self.button(close_up.picture_of(button), name, Pointer::Use, act);
        }
    }
}

/// The hotspot that is the arrow.
pub fn way_back(story: &crate::rules::Story, state: &State) -> Option<Name> {
    story[state.scene]
        .props
        .iter()
        .find(|prop| prop.pictures.first(state.facts) == Some(WAY_BACK))
        .map(|prop| prop.name)
}
