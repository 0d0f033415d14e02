//! Where one of the overlay's windows is, and its shape. The platform hears only of changes.

use base::geometry::Rect;
use desktop::{Desktop, Handle, Outline};
use winit::window::WindowId;

pub struct Placement {
    pub handle: Handle,
    rect: Rect,
    is_visible: bool,
    outline: Option<Outline>,
}

impl Placement {
    pub fn hidden(handle: Handle) -> Self {
        Self { handle, rect: Rect::default(), is_visible: false, outline: None }
    }

    pub fn id(&self) -> WindowId {
        self.handle.0.into()
    }

    /// Where it is, while it shows.
    pub fn rect(&self) -> Option<Rect> {
        self.is_visible.then_some(self.rect)
    }

    pub fn is_resized_by(&self, rect: Rect) -> bool {
        (self.rect.width, self.rect.height) != (rect.width, rect.height)
    }

    pub fn move_to(&mut self, desktop: &mut dyn Desktop, rect: Rect) {
        if std::mem::replace(&mut self.rect, rect) != rect {
            desktop.place(self.handle, rect);
        }
    }

    /// Returns whether that is a change.
    pub fn set_visible(&mut self, desktop: &mut dyn Desktop, visible: bool) -> bool {
        let is_change = std::mem::replace(&mut self.is_visible, visible) != visible;
        if is_change {
            desktop.set_visible(self.handle, visible);
        }
        is_change
    }

    /// Returns whether it is a new one.
    pub fn set_outline(&mut self, desktop: &mut dyn Desktop, outline: Outline) -> bool {
        let is_new = self.outline.as_ref() != Some(&outline);
        if is_new {
            desktop.set_outline(self.handle, self.outline.insert(outline));
        }
        is_new
    }
}
