//! Turns a window of winit's into an overlay window.

use base::geometry::{Point, Rect};
use objc2::{AnyThread, MainThreadMarker, rc::Retained};
use objc2_app_kit::{
    NSApplication, NSEvent, NSFloatingWindowLevel, NSPopUpMenuWindowLevel, NSTrackingArea, NSTrackingAreaOptions,
    NSView, NSWindow, NSWindowAnimationBehavior, NSWindowCollectionBehavior, NSWindowStyleMask,
};
use objc2_foundation::{NSPoint, NSRect, NSSize};

use super::{
    focus,
    layout::{RectInPoints, ScreenLayout},
    picture_view::{self, PictureView},
};
use crate::{OverlayLayer, WindowContent, WindowHandle, WindowPicture};

/// Controls one overlay window that was taken over from winit.
pub struct MacOverlay {
    pub window: Retained<NSWindow>,
    pub clickable: Vec<Rect>,
    visible: bool,
    /// A window that eframe paints has none.
    picture: Option<PictureView>,
}

pub fn find_own_window(title: &str, main_thread: MainThreadMarker) -> Option<Retained<NSWindow>> {
    let windows = NSApplication::sharedApplication(main_thread).windows();
    // A closed window lingers in the list, but winit has taken its delegate away.
    windows.iter().find(|window| window.delegate().is_some() && window.title().to_string() == title)
}

/// winit's `WindowId` holds the address of the NSWindow.
pub fn handle(window: &Retained<NSWindow>) -> WindowHandle {
    WindowHandle(Retained::as_ptr(window).addr() as u64)
}

impl MacOverlay {
    pub fn adopt(window: Retained<NSWindow>, layer: OverlayLayer, content: WindowContent) -> Self {
        window.orderOut(None);
        // winit's borderless windows can be resized by their edges.
        window.setStyleMask(NSWindowStyleMask::Borderless);
        window.setLevel(match layer {
            OverlayLayer::Note | OverlayLayer::Pet => NSFloatingWindowLevel,
            OverlayLayer::Bubble => NSFloatingWindowLevel + 1,
            OverlayLayer::Menu => NSPopUpMenuWindowLevel - 1,
        });
        window.setCollectionBehavior(
            NSWindowCollectionBehavior::CanJoinAllSpaces
                | NSWindowCollectionBehavior::FullScreenAuxiliary
                | NSWindowCollectionBehavior::Stationary
                | NSWindowCollectionBehavior::IgnoresCycle,
        );
        window.setAnimationBehavior(NSWindowAnimationBehavior::None);
        window.setHasShadow(false);
        window.setMovable(false);
        window.setCanHide(false);
        window.setExcludedFromWindowsMenu(true);
        window.setIgnoresMouseEvents(true);
        if let Some(view) = window.contentView() {
            // A change of style resets the first responder, and keys would no longer reach winit.
            window.makeFirstResponder(Some(&view));
            report_hovering(&view);
        }
        focus::refuse_focus(&window);
        let parent = window.contentView().filter(|_| content == WindowContent::Presented);
        Self { picture: parent.as_deref().map(PictureView::add_to), window, clickable: Vec::new(), visible: false }
    }

    pub fn is_visible(&self) -> bool {
        self.visible
    }

    pub fn set_visible(&mut self, visible: bool) {
        self.visible = visible;
        self.enforce_visibility();
    }

    /// Shows or hides the window again if it is not as we asked. eframe shows its root window after the first frame,
    /// whatever we have asked for.
    pub fn enforce_visibility(&self) {
        match (self.visible, self.window.isVisible()) {
            (true, false) => self.window.orderFrontRegardless(),
            (false, true) => self.window.orderOut(None),
            _ => {}
        }
    }

    pub fn place(&self, rect: Rect, layout: &ScreenLayout) {
        let Some((frame, expected_scale)) = layout.to_points(rect) else { return };
        self.set_frame(frame, layout);
        // Across the edge of two screens, AppKit may choose the other one's scale. Resizing about the centre keeps
        // that choice.
        let scale = self.window.backingScaleFactor();
        if scale != expected_scale {
            let width = f64::from(rect.width) / scale;
            let height = f64::from(rect.height) / scale;
            let x = frame.x + (frame.width - width) / 2.0;
            let y = frame.y + (frame.height - height) / 2.0;
            self.set_frame(RectInPoints { x, y, width, height }, layout);
        }
        if let Some(view) = &self.picture {
            view.fit(rect, scale);
        }
    }

    pub fn present(&self, rect: Rect, picture: &WindowPicture, layout: &ScreenLayout) {
        let Some(view) = &self.picture else { return };
        picture_view::at_once(|| {
            view.show(rect, picture);
            self.place(rect, layout);
        });
    }

    /// AppKit has no input shape, so the choice follows the pointer. While the
    /// pointer is elsewhere the window takes it, because its arrival then wakes us. Returns whether it is over a clear
    /// part, from where no event would tell us that it has moved on.
    pub fn follow_pointer(&self) -> bool {
        if !self.visible {
            return false;
        }
        let pointer = NSEvent::mouseLocation();
        let frame = self.window.frame();
        let scale = self.window.backingScaleFactor();
        let pixels = |points: f64| (points * scale).floor() as i32;
        let at = Point::new(pixels(pointer.x - frame.origin.x), pixels(frame.max().y - pointer.y));
        let over_clear_part = Rect::new(0, 0, pixels(frame.size.width), pixels(frame.size.height)).contains(at)
            && !self.clickable.iter().any(|part| part.contains(at));
        let click_through = over_clear_part || self.clickable.is_empty();
        // A held button may be dragging this window, which must hear it being let go.
        let must_wait = click_through && NSEvent::pressedMouseButtons() != 0;
        if click_through != self.window.ignoresMouseEvents() && !must_wait {
            self.window.setIgnoresMouseEvents(click_through);
        }
        over_clear_part && !self.clickable.is_empty()
    }

    /// AppKit keeps frames on whole points. Rounding here decides that a size grows, so that nothing is cut off.
    fn set_frame(&self, frame: RectInPoints, layout: &ScreenLayout) {
        let size = NSSize::new(frame.width.ceil(), frame.height.ceil());
        let whole = RectInPoints { x: frame.x.floor(), y: frame.y.floor(), width: size.width, height: size.height };
        let RectInPoints { x, y, .. } = layout.flipped(whole);
        let current = self.window.frame();
        let origin = NSPoint::new(x, y);
        if current.size != size {
            self.window.setFrame_display(NSRect::new(origin, size), false);
        } else if current.origin != origin {
            self.window.setFrameOrigin(origin);
        }
    }
}

impl Drop for MacOverlay {
    fn drop(&mut self) {
        focus::forget(&self.window);
    }
}

/// Makes a view hear the pointer move, which otherwise only the key window does.
fn report_hovering(view: &NSView) {
    let options =
        NSTrackingAreaOptions::MouseMoved | NSTrackingAreaOptions::ActiveAlways | NSTrackingAreaOptions::InVisibleRect;
    // SAFETY: the owner is a view, which answers `mouseMoved:` and outlives the areas that it holds.
    let area = unsafe {
        NSTrackingArea::initWithRect_options_owner_userInfo(
            NSTrackingArea::alloc(),
            NSRect::ZERO,
            options,
            Some(view),
            None,
        )
    };
    view.addTrackingArea(&area);
}
