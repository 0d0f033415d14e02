//! Converts between the points that macOS arranges its screens in, and our one space of pixels.
//!
//! A screen's corner is its corner in points times the largest scale of any screen, and from there it counts its own
//! pixels. So screens never overlap and every pixel is a real one, but a coarser screen has a gap after it.

use base::{
    geometry::{Point, Rect},
    scene::MonitorName,
};

/// Holds a rectangle in points, from the top-left corner of the primary screen, with y growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RectInPoints {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl RectInPoints {
    fn distance(self, x: f64, y: f64) -> f64 {
        (x - x.min(self.x + self.width).max(self.x)).hypot(y - y.min(self.y + self.height).max(self.y))
    }
}

/// Describes one screen as macOS reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MacScreen {
    pub name: MonitorName,
    pub frame: RectInPoints,
    /// This is the part that the menu bar and the Dock leave free.
    pub visible_frame: RectInPoints,
    /// The camera housing is this high, and a full-screen window stays below it.
    pub notch: f64,
    pub scale: f64,
}

/// Holds the arrangement of the screens, by which points and pixels are converted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScreenLayout {
    /// The primary screen comes first.
    pub screens: Vec<MacScreen>,
}

impl ScreenLayout {
    /// Turns AppKit's y, which grows upwards from the bottom of the primary screen, into ours, and back.
    pub fn flipped(&self, frame: RectInPoints) -> RectInPoints {
        let primary_height = self.screens.first().map_or(0.0, |screen| screen.frame.height);
        RectInPoints { y: primary_height - frame.y - frame.height, ..frame }
    }

    /// Converts a frame to pixels by the screen that holds its centre, or else the nearest.
    pub fn to_pixels(&self, frame: RectInPoints) -> Option<Rect> {
        let distance =
            |screen: &MacScreen| screen.frame.distance(frame.x + frame.width / 2.0, frame.y + frame.height / 2.0);
        let screen = self.screens.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        Some(self.to_pixels_on(screen, frame))
    }

    pub fn to_pixels_on(&self, screen: &MacScreen, frame: RectInPoints) -> Rect {
        let corner = self.corner(screen);
        let pixels = |points: f64| (points * screen.scale).floor() as i32;
        let x = pixels(frame.x - screen.frame.x);
        let y = pixels(frame.y - screen.frame.y);
        Rect::new(corner.x + x, corner.y + y, pixels(frame.width), pixels(frame.height))
    }

    /// Undoes `to_pixels`, and also returns the scale that it used.
    pub fn to_points(&self, rect: Rect) -> Option<(RectInPoints, f64)> {
        let distance = |screen: &MacScreen| self.to_pixels_on(screen, screen.frame).distance(rect.center());
        let screen = self.screens.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let corner = self.corner(screen);
        let points = |pixels: i32| f64::from(pixels) / screen.scale;
        let x = screen.frame.x + points(rect.x - corner.x);
        let y = screen.frame.y + points(rect.y - corner.y);
        Some((RectInPoints { x, y, width: points(rect.width), height: points(rect.height) }, screen.scale))
    }

    /// Returns the screen's top-left corner in pixels.
    fn corner(&self, screen: &MacScreen) -> Point {
        let largest_scale = self.screens.iter().map(|screen| screen.scale).fold(1.0, f64::max);
        Point::new((screen.frame.x * largest_scale) as i32, (screen.frame.y * largest_scale) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Puts a Retina laptop between two coarser screens.
    fn mixed_layout() -> ScreenLayout {
        let screen = |x, y, width, height, scale| {
            let frame = RectInPoints { x, y, width, height };
            MacScreen { name: MonitorName::default(), frame, visible_frame: frame, notch: 0.0, scale }
        };
        ScreenLayout {
            screens: vec![
                screen(0.0, 0.0, 1440.0, 900.0, 2.0),
                screen(1440.0, -180.0, 1920.0, 1080.0, 1.0),
                screen(-1280.0, 0.0, 1280.0, 1024.0, 1.0),
            ],
        }
    }

    fn bounds(layout: &ScreenLayout) -> Vec<Rect> {
        layout.screens.iter().map(|screen| layout.to_pixels(screen.frame).unwrap()).collect()
    }

    #[test]
    fn screens_have_their_own_pixels_and_do_not_overlap() {
        let expected =
            [Rect::new(0, 0, 2880, 1800), Rect::new(2880, -360, 1920, 1080), Rect::new(-2560, 0, 1280, 1024)];
        assert_eq!(bounds(&mixed_layout()), expected);
    }

    #[test]
    fn a_rect_in_any_corner_survives_the_trip_through_points() {
        let layout = mixed_layout();
        for bounds in bounds(&layout) {
            for far in [-99_999, 99_999] {
                let rect = Rect::new(far, far, 127, 96).moved_inside(bounds);
                assert_eq!(layout.to_pixels(layout.to_points(rect).unwrap().0), Some(rect));
            }
        }
    }

    #[test]
    fn the_bottom_of_the_primary_screen_is_appkits_zero() {
        assert_eq!(mixed_layout().flipped(RectInPoints { x: 0.0, y: 800.0, width: 50.0, height: 100.0 }).y, 0.0);
    }

    #[test]
    fn without_screens_there_is_no_place() {
        assert_eq!(ScreenLayout::default().to_points(Rect::new(0, 0, 1, 1)), None);
    }
}
