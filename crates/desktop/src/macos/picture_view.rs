//! Shows finished frames as the contents of a layer, with no OpenGL.

use std::ptr;

use base::geometry::Rect;
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send, rc::Retained, runtime::AnyObject};
use objc2_app_kit::NSView;
use objc2_core_foundation::{CFData, CFRetained};
use objc2_core_graphics::{
    CGBitmapInfo, CGColorRenderingIntent, CGColorSpace, CGDataProvider, CGImage, CGImageAlphaInfo,
    CGImageByteOrderInfo, kCGColorSpaceSRGB,
};
use objc2_foundation::{NSPoint, NSRect, NSSize};
use objc2_quartz_core::{CALayer, CATransaction, kCAFilterNearest};

use crate::WindowPicture;

define_class!(
    /// The mouse never finds this view, and so reaches the one below it.
    // SAFETY: NSView asks nothing of its subclasses, and this one does not implement `Drop`.
    #[unsafe(super(NSView))]
    #[thread_kind = MainThreadOnly]
    #[name = "PufferPetUntouchableView"]
    struct UntouchableView;

    impl UntouchableView {
        // SAFETY: this is the signature of NSView's method, which may return nil.
        #[unsafe(method(hitTest:))]
        fn hit_test(&self, _: NSPoint) -> *mut NSView {
            ptr::null_mut()
        }
    }
);

/// Lies over winit's view, and hosts a layer of its own. The layer of winit's view is not ours to fill: AppKit redraws
/// it, and gives it to the OpenGL context that eframe attaches to every new window.
pub struct PictureView {
    view: Retained<UntouchableView>,
    layer: Retained<CALayer>,
}

impl PictureView {
    pub fn add_to(parent: &NSView) -> Self {
        let layer = CALayer::new();
        // SAFETY: this is a constant of Core Animation.
        layer.setMagnificationFilter(unsafe { kCAFilterNearest });
        let view = UntouchableView::alloc(MainThreadMarker::from(parent));
        // SAFETY: this is NSView's designated initialiser, and the subclass has no fields.
        let view: Retained<UntouchableView> = unsafe { msg_send![view, initWithFrame: NSRect::ZERO] };
        // In this order the view only hosts the layer, and AppKit leaves its contents alone.
        view.setLayer(Some(&layer));
        view.setWantsLayer(true);
        parent.addSubview(&view);
        Self { view, layer }
    }

    /// Gives each of the frame's pixels one of the screen's, even where the window had to be rounded up to whole points.
    /// winit's view counts from its top-left corner, so that is where the picture stays.
    pub fn fit(&self, rect: Rect, scale: f64) {
        let size = NSSize::new(f64::from(rect.width) / scale, f64::from(rect.height) / scale);
        if self.view.frame().size != size {
            at_once(|| {
                self.view.setFrameSize(size);
                self.layer.setContentsScale(scale);
            });
        }
    }

    /// Shows `picture` in a frame of the size of `rect`. Call it inside [`at_once`].
    pub fn show(&self, rect: Rect, picture: &WindowPicture) {
        let Some(image) = to_image(picture, rect.width.max(1), rect.height.max(1)) else { return };
        let contents: &AnyObject = (*image).as_ref();
        // SAFETY: a CGImage is one of the things that a layer can show.
        unsafe { self.layer.setContents(Some(contents)) };
    }
}

/// Puts all that `change` does to layers on the screen together, and now. Core Animation would fade each frame into the
/// next.
pub fn at_once(change: impl FnOnce()) {
    CATransaction::begin();
    CATransaction::setDisableActions(true);
    change();
    CATransaction::commit();
    // winit calls us last of all before the run loop sleeps. An implicit transaction around ours would be committed only
    // at the next wake-up.
    CATransaction::flush();
}

fn to_image(picture: &WindowPicture, width: i32, height: i32) -> Option<CFRetained<CGImage>> {
    let bytes: Vec<u8> = picture.to_frame(width, height).into_iter().flat_map(u32::to_le_bytes).collect();
    let provider = CGDataProvider::with_cf_data(Some(&CFData::from_bytes(&bytes)))?;
    // SAFETY: this is a constant of Core Graphics.
    let colors = CGColorSpace::with_name(Some(unsafe { kCGColorSpaceSRGB }))?;
    let format = CGBitmapInfo(CGImageAlphaInfo::PremultipliedFirst.0 | CGImageByteOrderInfo::Order32Little.0);
    let [width, height] = [width, height].map(|side| side as usize);
    let intent = CGColorRenderingIntent::RenderingIntentDefault;
    // SAFETY: the table for decoding may be null, and the provider holds four bytes for each pixel.
    unsafe {
        CGImage::new(
            width,
            height,
            8,
            32,
            4 * width,
            Some(&colors),
            format,
            Some(&provider),
            ptr::null(),
            false,
            intent,
        )
    }
}
