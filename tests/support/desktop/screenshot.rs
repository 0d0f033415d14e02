//! Saves a picture of the screen at the moment that a test gives up.

use std::{cell::RefCell, thread};

use image::{Rgb, RgbImage};
use x11rb::protocol::xproto::ConnectionExt as _;

use super::{Display, Rect};

thread_local! {
    static DISPLAY: RefCell<Option<Display>> = const { RefCell::new(None) };
}

/// Chooses the display whose screen is saved if this thread's test gives up.
pub fn set_display(display: Display) {
    DISPLAY.set(Some(display));
}

/// Saves the screen as a PNG, and returns a sentence that says where. Returns `None` if the test has no X server by
/// now.
pub fn save() -> Option<String> {
    let display = DISPLAY.take()?;
    let size = display.x.get_geometry(display.root).ok()?.reply().ok()?;
    let screen = display.capture(Rect::new(0, 0, size.width.into(), size.height.into()));
    let picture = RgbImage::from_fn(size.width.into(), size.height.into(), |x, y| {
        let [_, red, green, blue] = screen.at(x as i32, y as i32).to_be_bytes();
        Rgb([red, green, blue])
    });
    let path = format!("{}/{}.png", env!("CARGO_TARGET_TMPDIR"), thread::current().name()?.replace("::", "-"));
    picture.save(&path).ok()?;
    Some(format!("The screen is in {path}"))
}
