//! Shows one picture after another in a window, by the cheapest way that the system has.

use base::geometry::Rect;
use desktop::{OverlayLayer, WindowPicture, WindowShape};

use super::{
    picture_view::PictureView,
    placement::Placement,
    surface::{DisplayContext, Surface},
};

/// This overlay window shows only a picture, such as a pet, a snack or the bell.
pub enum PictureWindow {
    /// The platform paints it, without OpenGL.
    Plain(Placement),
    /// eframe paints it.
    Viewport(Surface<PictureView>),
}

impl PictureWindow {
    pub fn open(display: &mut DisplayContext, layer: OverlayLayer, title: &str) -> Option<Self> {
        match display.desktop.open_plain(title, layer) {
            Some(handle) => Some(Self::Plain(Placement::hidden(handle))),
            None => Surface::open(display, layer, title, PictureView::default()).map(Self::Viewport),
        }
    }

    pub fn close(self, display: &mut DisplayContext) {
        match self {
            Self::Plain(placement) => display.desktop.release(placement.handle),
            Self::Viewport(surface) => surface.close(display),
        }
    }

    pub fn placement(&self) -> &Placement {
        match self {
            Self::Plain(placement) => placement,
            Self::Viewport(surface) => surface.placement(),
        }
    }

    /// Sets the window's shape, and returns whether that has changed.
    pub fn set_shape(&mut self, display: &mut DisplayContext, outline: WindowShape) -> bool {
        match self {
            Self::Plain(placement) => placement.set_shape(display.desktop, outline),
            Self::Viewport(surface) => surface.set_shape(display, outline),
        }
    }

    pub fn show(&mut self, display: &mut DisplayContext, rect: Rect, picture: &WindowPicture, is_new_picture: bool) {
        match self {
            Self::Plain(placement) => {
                if is_new_picture || placement.is_resized_by(rect) {
                    display.desktop.paint_plain(placement.handle, [rect.width, rect.height], picture);
                }
                placement.move_to(display.desktop, rect);
                placement.set_visible(display.desktop, true);
            }
            Self::Viewport(surface) => {
                if is_new_picture {
                    *surface.view() = PictureView::new(display.ctx, picture);
                }
                surface.show(display, rect, is_new_picture);
            }
        }
    }

    pub fn hide(&mut self, display: &mut DisplayContext) {
        match self {
            Self::Plain(placement) => drop(placement.set_visible(display.desktop, false)),
            Self::Viewport(surface) => surface.hide(display),
        }
    }
}
