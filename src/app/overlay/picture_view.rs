//! A window that shows one picture.

use egui::{Color32, TextureHandle, Ui, pos2};

use super::surface::View;
use crate::geometry::Rect;

#[derive(Default)]
pub struct PictureView {
    pub texture: Option<TextureHandle>,
    pub at: Rect,
    pub opacity: f32,
}

impl View for PictureView {
    fn scale(&self) -> u32 {
        1
    }

    fn ui(&mut self, ui: &mut Ui) {
        let Some(texture) = &self.texture else { return };
        let corner = |x: i32, y: i32| pos2(x as f32, y as f32);
        let at = egui::Rect::from_min_max(corner(self.at.x, self.at.y), corner(self.at.right(), self.at.bottom()));
        let whole = egui::Rect::from_min_max(corner(0, 0), corner(1, 1));
        ui.painter().image(texture.id(), at, whole, Color32::WHITE.gamma_multiply(self.opacity));
    }
}
