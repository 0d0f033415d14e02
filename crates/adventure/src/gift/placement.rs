//! Checks that the props that a giver has moved can still be seen and clicked.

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

use super::StoryEdition;
use crate::{
    rules::{NameId, SceneId, StoryState, check::samples},
    story::{SCENE_SIZE, original_story},
};

/// A prop must show at least this many pixels, or it is too hard to find.
const MIN_VISIBLE_PIXELS: u32 = 60;
/// A prop must show at least this share of its own pixels. With less, a large one is only a rim round what covers it.
const MIN_VISIBLE_SHARE: f32 = 1.0 / 3.0;

/// Props are checked in each of these states. A gift changes no variable and no scene, so they serve for all gifts.
static SAMPLE_STATES: LazyLock<Vec<StoryState>> = LazyLock::new(|| samples(&original_story()));

/// Names a prop that the giver has put where the player could not click it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{prop} in {scene} is misplaced: {fault:?}")]
pub struct MisplacedProp {
    pub scene: String,
    /// This is the prop that the giver must move.
    pub prop: String,
    pub fault: PlacementFault,
}

/// Says why a prop cannot be clicked where it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlacementFault {
    /// Part of the prop lies outside the picture.
    Outside,
    /// Other props hide too much of it.
    Covered,
    /// The named prop is covered. It moves with this one, and cannot be moved by itself.
    FollowerCovered(String),
}

impl From<MisplacedProp> for Message {
    fn from(MisplacedProp { scene: room, prop, fault }: MisplacedProp) -> Self {
        match fault {
            PlacementFault::Outside => msg!("gift-prop-outside", prop = prop, room = room),
            PlacementFault::Covered => msg!("gift-prop-hidden", prop = prop, room = room),
            PlacementFault::FollowerCovered(follower) => {
                msg!("gift-follower-hidden", prop = prop, room = room, follower = follower)
            }
        }
    }
}

/// Returns how many of a sprite's pixels must show.
fn min_visible_pixels(sprite: &Sprite) -> u32 {
    let solid = sprite.image.enumerate_pixels().filter(|&(x, y, _)| sprite.is_solid(x as i32, y as i32));
    MIN_VISIBLE_PIXELS.max((solid.count() as f32 * MIN_VISIBLE_SHARE) as u32)
}

impl StoryEdition {
    /// Returns the bounds of all the pictures that move with the prop `leader`, before any move.
    pub fn extent(&self, scene: SceneId, leader: NameId) -> Rect {
        let pictures = self.story[scene].leaders.iter().filter(|(_, it)| *it == leader);
        let frames = pictures.flat_map(|(picture, _)| self.frames(picture, SCENE_SIZE));
        frames.map(|frame| frame.bounds()).reduce(Rect::union).unwrap_or_default()
    }

    /// Finds the props that are out of reach in the rooms that have photos. The first call takes a moment.
    pub fn misplaced_props(&self) -> BTreeSet<MisplacedProp> {
        let is_changed =
            |id: &str| self.photo(id).is_some() && self.gift.iter().any(|it| it.plan.props.contains_key(id));
        let rooms = self.story.rooms().filter(|&room| is_changed(&self.story[room].id));
        rooms.flat_map(|room| self.props_outside(room).into_iter().chain(self.covered_props(room))).collect()
    }

    fn misplaced_prop(&self, scene: SceneId, prop: NameId, fault: PlacementFault) -> MisplacedProp {
        MisplacedProp { scene: self.story[scene].id.clone(), prop: self.story[prop].clone(), fault }
    }

    /// Reports a covered picture against the prop that the giver can move to uncover it.
    fn covered_prop(&self, scene: SceneId, prop: NameId, picture: &str) -> MisplacedProp {
        match self.story[scene].leaders.iter().find(|(it, leader)| it == picture && *leader != prop) {
            Some(&(_, leader)) => {
                self.misplaced_prop(scene, leader, PlacementFault::FollowerCovered(self.story[prop].clone()))
            }
            None => self.misplaced_prop(scene, prop, PlacementFault::Covered),
        }
    }

    fn props_outside(&self, scene: SceneId) -> Vec<MisplacedProp> {
        let view = Rect::new(0, 0, SCENE_SIZE[0] as i32, SCENE_SIZE[1] as i32);
        let is_outside = |picture: &str| {
            let placed =
                self.frames(picture, SCENE_SIZE).into_iter().map(|frame| frame.moved(self.offset(picture)).bounds());
            placed.fold(view, Rect::union) != view
        };
        let strays = self.story[scene].leaders.iter().filter(|(picture, _)| is_outside(picture));
        strays.map(|(_, leader)| self.misplaced_prop(scene, *leader, PlacementFault::Outside)).collect()
    }

    /// Lays out the scene in each sample state, and finds the clickable props of which too little shows.
    fn covered_props(&self, scene: SceneId) -> Vec<MisplacedProp> {
        let props = &self.story[scene].props;
        let mut hidden = Vec::new();
        let mut sprites = HashMap::<&str, Option<(u32, Sprite)>>::new();
        let mut seen = HashSet::new();
        for facts in SAMPLE_STATES.iter().filter(|state| state.scene == scene).map(|state| state.facts) {
            let laid = props.iter().enumerate().skip(1).filter(|(_, prop)| prop.inside.is_none());
            let shown = Vec::from_iter(laid.filter_map(|(number, prop)| Some((number, prop.pictures.first(facts)?))));
            // Only two pictures that have not met before can hide anything new.
            let known = seen.len();
            seen.extend(shown.iter().flat_map(|&(_, one)| shown.iter().map(move |&(_, other)| (one, other))));
            if seen.len() == known {
                continue;
            }
            let mut collage = Collage::new(SCENE_SIZE, Color([0; 3]));
            for &(number, picture) in &shown {
                let first =
                    || self.frames(picture, SCENE_SIZE).into_iter().next().map(|it| it.moved(self.offset(picture)));
                let measured =
                    sprites.entry(picture).or_insert_with(|| first().map(|it| (min_visible_pixels(&it), it)));
                measured.iter().for_each(|(_, sprite)| collage.draw(sprite, Some(number)));
            }
            let areas = collage.areas(props.len());
            for (number, picture) in shown {
                let least = sprites[picture].as_ref().map_or(MIN_VISIBLE_PIXELS, |(least, _)| *least);
                if props[number].is_clickable(facts) && areas[number] < least {
                    hidden.push(self.covered_prop(scene, props[number].name, picture));
                }
            }
        }
        hidden
    }
}
