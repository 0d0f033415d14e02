//! Whether the props that a giver has moved can still be seen and clicked.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::LazyLock,
};

use base::{
    color::Color,
    geometry::Rect,
    locale::Message,
    msg,
    sprite::{Collage, Sprite},
};

use super::Edition;
use crate::{
    rules::{Name, SceneId, State, check::samples},
    story::{VIEW, story},
};

/// In pixels. Fewer are too hard to find.
const LEAST_SHOWING: u32 = 60;
/// Of a prop's own pixels. With less, a large one is only a rim round what covers it.
const LEAST_SHARE: f32 = 1.0 / 3.0;

/// A gift changes no variable and no scene, so these serve for all.
static SAMPLES: LazyLock<Vec<State>> = LazyLock::new(|| samples(&story()));

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Misplaced {
    pub scene: String,
    /// The one to move.
    pub prop: String,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Outside,
    Covered,
    /// Another prop is covered, which cannot be moved by itself.
    FollowerCovered(String),
}

impl Misplaced {
    pub fn message(&self) -> Message {
        let prop = &self.prop;
        let room = &self.scene;
        match &self.fault {
            Fault::Outside => msg!("gift-prop-outside", prop = prop, room = room),
            Fault::Covered => msg!("gift-prop-hidden", prop = prop, room = room),
            Fault::FollowerCovered(follower) => {
                msg!("gift-follower-hidden", prop = prop, room = room, follower = follower)
            }
        }
    }
}

/// How many of its pixels must show.
fn least_showing(sprite: &Sprite) -> u32 {
    let solid = sprite.image.enumerate_pixels().filter(|&(x, y, _)| sprite.is_solid(x as i32, y as i32));
    LEAST_SHOWING.max((solid.count() as f32 * LEAST_SHARE) as u32)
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

    fn blame(&self, scene: SceneId, prop: Name, fault: Fault) -> Misplaced {
        Misplaced { scene: self.story[scene].id.clone(), prop: self.story[prop].clone(), fault }
    }

    fn blame_cover(&self, scene: SceneId, prop: Name, picture: &str) -> Misplaced {
        match self.story[scene].leaders.iter().find(|(it, leader)| it == picture && *leader != prop) {
            Some(&(_, leader)) => self.blame(scene, leader, Fault::FollowerCovered(self.story[prop].clone())),
            None => self.blame(scene, prop, Fault::Covered),
        }
    }

    fn outside(&self, scene: SceneId) -> Vec<Misplaced> {
        let view = Rect::new(0, 0, VIEW[0] as i32, VIEW[1] as i32);
        let is_outside = |picture: &str| {
            let placed = self.frames(picture, VIEW).into_iter().map(|frame| frame.moved(self.shift(picture)).bounds());
            placed.fold(view, Rect::union) != view
        };
        let strays = self.story[scene].leaders.iter().filter(|(picture, _)| is_outside(picture));
        strays.map(|(_, leader)| self.blame(scene, *leader, Fault::Outside)).collect()
    }

    fn hidden(&self, scene: SceneId) -> Vec<Misplaced> {
        let props = &self.story[scene].props;
        let mut hidden = Vec::new();
        let (mut sprites, mut seen) = (HashMap::<&str, Option<(u32, Sprite)>>::new(), HashSet::new());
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
                let measured = sprites.entry(picture).or_insert_with(|| first().map(|it| (least_showing(&it), it)));
                measured.iter().for_each(|(_, sprite)| collage.lay(sprite, Some(number)));
            }
            let areas = collage.areas(props.len());
            for (number, picture) in shown {
                let least = sprites[picture].as_ref().map_or(LEAST_SHOWING, |(least, _)| *least);
                if props[number].is_live(facts) && areas[number] < least {
                    hidden.push(self.blame_cover(scene, props[number].name, picture));
                }
            }
        }
        hidden
    }
}
