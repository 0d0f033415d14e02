//! A snack on the desktop. Clicks go through it.

use std::time::Duration;

use egui::{ColorImage, TextureOptions};

use super::{
    picture_view::PictureView,
    surface::{Display, Surface},
};
use crate::{
    companion::snack::Snack,
    content::icon,
    geometry::{Point, Rect},
    platform::{Layer, Outline},
    sprite::Sprite,
};

const SINKING_STEP: Duration = Duration::from_millis(32);

pub struct SnackWindow {
    pub snack: Snack,
    surface: Surface<PictureView>,
    /// From the window's corner.
    silhouette: Vec<Rect>,
}

impl SnackWindow {
    pub fn open(display: &mut Display, snack: Snack, art_pixel: i32) -> Option<Self> {
        let sprite = Sprite { image: icon("snack"), offset: Point::default() };
        let size = [sprite.image.width() as usize, sprite.image.height() as usize];
        let picture = ColorImage::from_rgba_unmultiplied(size, &sprite.image);
        let texture = Some(display.ctx.load_texture("snack", picture, TextureOptions::NEAREST));
        let view = PictureView { texture, at: sprite.bounds().scaled(art_pixel), opacity: 1.0 };
        let silhouette = sprite.silhouette().into_iter().map(|run| run.scaled(art_pixel)).collect();
        Some(Self { snack, surface: Surface::open(display, Layer::Pet, "PufferPet snack", view)?, silhouette })
    }

    pub fn close(self, display: &mut Display) {
        self.surface.close(display);
    }

    /// Returns when it next moves.
    pub fn update(
        &mut self,
        display: &mut Display,
        elapsed: Duration,
        may_show: bool,
        composited: bool,
    ) -> Option<Duration> {
        if !may_show {
            self.surface.hide(display);
            return None;
        }
        if self.surface.rect().is_some() {
            self.snack.advance(elapsed);
        }
        let (size, middle) = (self.surface.view().at, self.snack.place());
        let outline = Outline { clickable: Vec::new(), cut_to: (!composited).then(|| self.silhouette.clone()) };
        let has_new_shape = self.surface.set_outline(display, outline);
        self.surface.show(display, size.shifted(middle.x - size.width / 2, middle.y - size.height / 2), has_new_shape);
        (!self.snack.has_landed()).then_some(SINKING_STEP)
    }
}
