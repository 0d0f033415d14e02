//! Turns a pet's pose into pixels and a silhouette, through the theme's filter.

use std::collections::HashMap;

use base::{
    geometry::Rect,
    sprite::{GLOW_WIDTH, GhostFilter, to_ghost},
};
use image::RgbaImage;
use kit::theme::{Theme, placeholder};

use crate::{
    companion::{
        behaviour::Pose,
        species::{Animation, Body},
    },
    content::pack::{Art, Costume},
};

/// Enough for every resting pose in both directions.
const PICTURES_KEPT: usize = 48;

pub struct Drawing {
    pub image: RgbaImage,
    pub is_smooth: bool,
    /// These two are in the pack's pixels, from the anchor.
    pub bounds: Rect,
    pub silhouette: Vec<Rect>,
}

pub struct Appearance {
    /// `None` when the pack is missing or broken.
    own_costume: Option<Costume>,
    stand_in: Costume,
    is_shiny: bool,
    pub body: Body,
    theme: Theme,
    translucent: bool,
    pictures: HashMap<Pose, Drawing>,
}

impl Appearance {
    pub fn new(own_costume: Option<Costume>, is_shiny: bool, theme: &Theme, translucent: bool) -> Self {
        let stand_in = Costume::still(placeholder(theme, translucent));
        let body = own_costume.as_ref().unwrap_or(&stand_in).body();
        Self { own_costume, stand_in, is_shiny, body, theme: theme.clone(), translucent, pictures: HashMap::new() }
    }

    /// Returns whether its pictures have changed.
    pub fn follow(&mut self, theme: &Theme, translucent: bool) -> bool {
        let has_changed = (theme, translucent) != (&self.theme, self.translucent);
        if has_changed {
            *self = Self::new(self.own_costume.take(), self.is_shiny, theme, translucent);
        }
        has_changed
    }

    fn costume(&self) -> &Costume {
        self.own_costume.as_ref().unwrap_or(&self.stand_in)
    }

    /// The placeholder is made in the theme's colours already.
    fn filter(&self) -> Option<GhostFilter> {
        self.theme.ghost.as_ref().filter(|_| self.own_costume.is_some()).map(|filter| filter.for_pet(self.is_shiny))
    }

    /// Screen pixels to one of the pack's.
    pub fn zoom(&self, art_pixel: u32) -> f32 {
        match self.costume().art {
            Art::Pixel => art_pixel as f32,
            Art::Smooth => art_pixel as f32 / 2.0,
        }
    }

    /// The room that its window needs. Resting and swimming share one size, so that the window is seldom resized.
    pub fn room_for(&self, animation: Animation) -> Rect {
        let is_ghost = self.filter().is_some();
        let [current, idle, moving] =
            [animation, Animation::Idle, Animation::Move].map(|animation| self.costume().bounds(animation, is_ghost));
        current.union(idle).union(moving).grown(if is_ghost { GLOW_WIDTH } else { 0 })
    }

    pub fn first_alike(&self, pose: Pose) -> Pose {
        self.costume().first_alike(pose)
    }

    pub fn drawing(&mut self, pose: Pose) -> &Drawing {
        if !self.pictures.contains_key(&pose) {
            if self.pictures.len() >= PICTURES_KEPT {
                self.pictures.clear();
            }
            self.pictures.insert(pose, self.draw(pose));
        }
        &self.pictures[&pose]
    }

    fn draw(&self, pose: Pose) -> Drawing {
        let plain = self.costume().sprite(pose, self.filter().is_some());
        let Costume { art, lights, .. } = self.costume();
        let is_smooth = *art == Art::Smooth;
        let silhouette = plain.silhouette();
        let ghost = self.filter().map(|filter| to_ghost(&plain, is_smooth, &filter, lights, self.translucent));
        let sprite = ghost.unwrap_or_else(|| plain.into_owned());
        Drawing { bounds: sprite.bounds(), image: sprite.image, is_smooth, silhouette }
    }
}
