//! The story as it is told: our own, or with a giver's names, photos and placing.

use std::collections::HashMap;

use base::{
    geometry::Point,
    locale::Language,
    sprite::{Sprite, layers::frames_of},
};
use image::RgbaImage;

use super::{Gift, PEOPLE};
use crate::{
    photo,
    rules::{Story, source::Source},
    story::{Text, looks_of, picture, source, story},
};

pub struct Edition {
    pub story: Story,
    pub gift: Option<Gift>,
    /// By the name of a picture.
    shifts: HashMap<String, Point>,
}

/// A photo has furniture of its own, so only what the story needs is laid over it.
fn clear_for_photo(source: &mut Source, room: &str) {
    let Some(scene) = source.scenes.get_mut(room) else { return };
    let kept = scene.prop.iter().enumerate().filter(|(index, prop)| *index == 0 || scene.needs(prop));
    scene.prop = kept.map(|(_, prop)| prop.clone()).collect();
    if let Some(replies) = source.replies.uses.get_mut(room) {
        replies.retain(|hotspot, _| scene.prop.iter().any(|prop| prop.id == *hotspot));
    }
}

impl Edition {
    pub fn original() -> Self {
        Self { story: story(), gift: None, shifts: HashMap::new() }
    }

    pub fn of(gift: Gift) -> Self {
        let mut source = source();
        gift.pictures.keys().for_each(|key| clear_for_photo(&mut source, key));
        let mut story = Story::compile(&source).expect("a test compiles the story with a photo for every room");
        gift.plan.write_into(&mut story);
        let mut edition = Self { story, gift: Some(gift), shifts: HashMap::new() };
        edition.follow_props();
        edition
    }

    /// Moves a prop, and what follows it, to `shift` from where it was drawn.
    #[cfg(test)]
    pub fn move_prop(&mut self, scene: &str, prop: &str, shift: [i16; 2]) {
        if let Some(gift) = &mut self.gift {
            gift.plan.props.entry(scene.to_owned()).or_default().insert(prop.to_owned(), shift);
        }
        self.follow_props();
    }

    fn follow_props(&mut self) {
        let (story, Some(gift)) = (&self.story, &self.gift) else { return };
        // Our own backgrounds are drawn round the props.
        for (id, moved) in gift.plan.props.iter().filter(|(id, _)| gift.pictures.contains_key(*id)) {
            for (picture, leader) in story.scene_named(id).into_iter().flat_map(|scene| &story[scene].leaders) {
                let [x, y] = moved.get(&story[*leader]).copied().unwrap_or_default();
                self.shifts.insert(picture.clone(), Point::new(x.into(), y.into()));
            }
        }
    }

    /// A gift's own language and family setting come before the player's.
    pub fn manner(&self, language: Language, is_family: bool) -> (Language, bool) {
        let plan = self.gift.as_ref().map(|gift| &gift.plan);
        (plan.and_then(|plan| plan.language).unwrap_or(language), is_family || plan.is_some_and(|plan| plan.family))
    }

    pub fn text(&self, language: Language, is_family: bool) -> Text {
        let (language, is_family) = self.manner(language, is_family);
        Text::new(&self.story, language, is_family)
    }

    pub fn is_relaxed(&self) -> bool {
        self.gift.as_ref().is_some_and(|gift| gift.plan.relaxed)
    }

    /// What the giver made from a photo, by its room, its person or its present.
    pub fn photo(&self, key: &str) -> Option<&RgbaImage> {
        self.gift.as_ref()?.pictures.get(key)
    }

    pub fn picture(&self, name: &str) -> RgbaImage {
        let (folder, file) = name.split_once('/').unwrap_or_default();
        let (subject, variant) = file.split_once('+').unwrap_or((file, ""));
        let own = match (folder, subject) {
            (_, "background") if variant == "dark" => self.photo(folder).map(photo::darkened),
            (_, "background") => self.photo(folder).cloned(),
            ("portraits", _) => self.photo(subject).cloned().or_else(|| self.other_look(subject, variant)),
            _ => None,
        };
        own.unwrap_or_else(|| picture(name))
    }

    fn other_look(&self, who: &str, emotion: &str) -> Option<RgbaImage> {
        let plan = &self.gift.as_ref()?.plan;
        let (_, look) = PEOPLE.into_iter().zip([plan.player_look, plan.giver_look]).find(|(it, _)| *it == who)?;
        (2..=looks_of(who)).contains(&look).then(|| picture(&format!("portraits/{who}_{look}+{emotion}")))
    }

    pub fn shift(&self, picture: &str) -> Point {
        self.shifts.get(picture).copied().unwrap_or_default()
    }

    /// Where they were drawn, without their `shift`. A picture that is missing has none.
    pub fn frames(&self, name: &str, cell: [u32; 2]) -> Vec<Sprite> {
        frames_of(&self.picture(name), cell, false)
    }
}
