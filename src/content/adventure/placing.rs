//! Whether the props that a giver has moved can still be seen and clicked.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::LazyLock,
};

use super::{Edition, VIEW, story};
use crate::{
    adventure::{Name, SceneId, State, check::samples},
    geometry::Rect,
    locale::{Message, msg},
    sprite::{Collage, Sprite},
    theme::Color,
};

/// In pixels. Fewer are too hard to find.
const LEAST_SHOWING: u32 = 60;

/// A gift changes no variable and no scene, so these serve for all.
static SAMPLES: LazyLock<Vec<State>> = LazyLock::new(|| samples(&story()));

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Misplaced {
    pub scene: String,
    pub prop: String,
    pub is_outside: bool,
}

impl Misplaced {
    pub fn message(&self) -> Message {
        match self.is_outside {
            true => msg!("gift-prop-outside", prop = &self.prop, room = &self.scene),
            false => msg!("gift-prop-hidden", prop = &self.prop, room = &self.scene),
        }
    }
}

impl Edition {
    /// What holds all the pictures that move with `leader`, where they were drawn.
    pub fn extent(&self, scene: SceneId, leader: Name) -> Rect {
        let pictures = self.story[scene].leaders.iter().filter(|(_, it)| *it == leader);
        let frames = pictures.flat_map(|(picture, _)| self.frames(picture, VIEW));
        frames.map(|frame| frame.bounds()).reduce(Rect::union).unwrap_or_default()
    }

    /// In the rooms that have photos. The first call takes a moment.
    pub fn misplaced(&self) -> BTreeSet<Misplaced> {
        let is_changed =
            |id: &str| self.photo(id).is_some() && self.gift.iter().any(|it| it.plan.props.contains_key(id));
        let rooms = self.story.rooms().filter(|&room| is_changed(&self.story[room].id));
        rooms.flat_map(|room| self.outside(room).into_iter().chain(self.hidden(room))).collect()
    }

    fn blame(&self, scene: SceneId, prop: Name, is_outside: bool) -> Misplaced {
        Misplaced { scene: self.story[scene].id.clone(), prop: self.story[prop].clone(), is_outside }
    }

    fn outside(&self, scene: SceneId) -> Vec<Misplaced> {
        let view = Rect::new(0, 0, VIEW[0] as i32, VIEW[1] as i32);
        let is_outside = |picture: &str| {
            let placed = self.frames(picture, VIEW).into_iter().map(|frame| frame.moved(self.shift(picture)).bounds());
            placed.fold(view, Rect::union) != view
        };
        let strays = self.story[scene].leaders.iter().filter(|(picture, _)| is_outside(picture));
        strays.map(|(_, leader)| self.blame(scene, *leader, true)).collect()
    }

    fn hidden(&self, scene: SceneId) -> Vec<Misplaced> {
        let (props, mut hidden) = (&self.story[scene].props, Vec::new());
        let (mut sprites, mut seen) = (HashMap::<&str, Option<Sprite>>::new(), HashSet::new());
        for facts in SAMPLES.iter().filter(|state| state.scene == scene).map(|state| state.facts) {
            let laid = props.iter().enumerate().skip(1).filter(|(_, prop)| prop.inside.is_none());
            let shown = Vec::from_iter(laid.filter_map(|(number, prop)| Some((number, prop.pictures.first(facts)?))));
            // Only two pictures that have not met before can hide anything new.
            let known = seen.len();
            seen.extend(shown.iter().flat_map(|&(_, one)| shown.iter().map(move |&(_, other)| (one, other))));
            if seen.len() == known {
                continue;
            }
            let mut collage = Collage::new(VIEW, Color([0; 3]));
            for &(number, picture) in &shown {
                let first = || self.frames(picture, VIEW).into_iter().next().map(|it| it.moved(self.shift(picture)));
                sprites.entry(picture).or_insert_with(first).iter().for_each(|it| collage.lay(it, Some(number)));
            }
            let areas = collage.areas(props.len());
            let lost =
                shown.iter().filter(|&&(number, _)| props[number].is_live(facts) && areas[number] < LEAST_SHOWING);
            hidden.extend(lost.map(|&(number, _)| self.blame(scene, props[number].name, false)));
        }
        hidden
    }
}
