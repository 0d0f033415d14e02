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

/// This many cached pictures are enough for every resting pose in both directions.
const PICTURES_KEPT: usize = 48;

/// Holds the finished picture of a pet in one pose.
pub struct PoseImage {
    pub image: RgbaImage,
    pub is_smooth: bool,
    /// The bounds and the silhouette are in the pack's pixels, measured from the pet's anchor.
    pub bounds: Rect,
    pub silhouette: Vec<Rect>,
}

/// Draws one pet in the current theme, and caches the pictures.
pub struct Appearance {
    /// This is `None` when the pack is missing or broken.
    own_costume: Option<Costume>,
    placeholder_costume: Costume,
    is_shiny: bool,
    pub body: Body,
    theme: Theme,
    translucent: bool,
    pictures: HashMap<Pose, PoseImage>,
}

impl Appearance {
    pub fn new(own_costume: Option<Costume>, is_shiny: bool, theme: &Theme, translucent: bool) -> Self {
        let placeholder_costume = Costume::still(placeholder(theme, translucent));
        let body = own_costume.as_ref().unwrap_or(&placeholder_costume).body();
        Self {
            own_costume,
            placeholder_costume,
            is_shiny,
            body,
            theme: theme.clone(),
            translucent,
            pictures: HashMap::new(),
        }
    }

    /// Switches to `theme`, and returns whether that has changed the pictures.
    pub fn set_theme(&mut self, theme: &Theme, translucent: bool) -> bool {
        let has_changed = (theme, translucent) != (&self.theme, self.translucent);
        if has_changed {
            *self = Self::new(self.own_costume.take(), self.is_shiny, theme, translucent);
        }
        has_changed
    }

    fn costume(&self) -> &Costume {
        self.own_costume.as_ref().unwrap_or(&self.placeholder_costume)
    }

    /// Returns the theme's ghost filter. The placeholder gets none, as it is made in the theme's colours already.
    fn filter(&self) -> Option<GhostFilter> {
        self.theme.ghost.as_ref().filter(|_| self.own_costume.is_some()).map(|filter| filter.for_pet(self.is_shiny))
    }

    /// Returns how many screen pixels one of the pack's pixels takes.
    pub fn zoom(&self, art_pixel: u32) -> f32 {
        match self.costume().art {
            Art::Pixel => art_pixel as f32,
            Art::Smooth => art_pixel as f32 / 2.0,
        }
    }

    /// Returns the room that the pet's window needs. Resting and swimming share one size, so that the window is seldom
    /// resized.
    pub fn window_bounds(&self, animation: Animation) -> Rect {
        let is_ghost = self.filter().is_some();
        let [current, idle, moving] =
            [animation, Animation::Idle, Animation::Move].map(|animation| self.costume().bounds(animation, is_ghost));
        current.union(idle).union(moving).grown(if is_ghost { GLOW_WIDTH } else { 0 })
    }

    /// Returns the first pose that has the same picture as `pose`, so that the two share a cache entry.
    pub fn first_alike(&self, pose: Pose) -> Pose {
        self.costume().first_alike(pose)
    }

    pub fn pose_image(&mut self, pose: Pose) -> &PoseImage {
        if !self.pictures.contains_key(&pose) {
            if self.pictures.len() >= PICTURES_KEPT {
                self.pictures.clear();
            }
            self.pictures.insert(pose, self.draw(pose));
        }
        &self.pictures[&pose]
    }

    fn draw(&self, pose: Pose) -> PoseImage {
        let plain = self.costume().sprite(pose, self.filter().is_some());
        let Costume { art, lights, .. } = self.costume();
        let is_smooth = *art == Art::Smooth;
        let silhouette = plain.silhouette();
        let ghost = self.filter().map(|filter| to_ghost(&plain, is_smooth, &filter, lights, self.translucent));
        let sprite = ghost.unwrap_or_else(|| plain.into_owned());
        PoseImage { bounds: sprite.bounds(), image: sprite.image, is_smooth, silhouette }
    }
}
