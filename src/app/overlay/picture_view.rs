//! Paints one picture with egui.

use base::geometry::Rect;
use desktop::WindowPicture;
use egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions, Ui, pos2};

use super::surface::OverlayView;

/// Paints one picture, for systems that cannot show it without OpenGL.
#[derive(Default)]
pub struct PictureView {
    texture: Option<TextureHandle>,
    at: Rect,
    opacity: f32,
}

impl PictureView {
    pub fn new(ctx: &Context, &WindowPicture { image, at, is_smooth, opacity }: &WindowPicture) -> Self {
        let pixels = ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], image);
        let options = if is_smooth { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
        Self { texture: Some(ctx.load_texture("picture", pixels, options)), at, opacity }
    }
}

impl OverlayView for PictureView {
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
