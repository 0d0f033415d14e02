//! The desktop as a pet needs to know it. Everything is in screen pixels.

use crate::geometry::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Monitor {
    pub bounds: Rect,
    /// `bounds` without panels, docks and menu bars.
    pub work_area: Rect,
    /// The system's scaling: 1.0 at 100%.
    pub scale: f32,
    /// A full-screen or borderless screen-sized window is in front here.
    pub full_screen: bool,
}

/// An ordinary window that the user can see, with its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenWindow {
    pub id: u64,
    pub rect: Rect,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The primary one first. Empty while every monitor is off or unplugged.
    pub monitors: Vec<Monitor>,
    /// Front to back.
    pub windows: Vec<OpenWindow>,
    /// Whether windows can be partly transparent.
    pub composited: bool,
    /// A screen locker or saver is up.
    pub locked: bool,
}

impl Scene {
    /// The monitor that holds `point`, or else the nearest.
    pub fn monitor_near(&self, point: Point) -> Option<&Monitor> {
        self.monitors.iter().min_by(|a, b| a.bounds.distance(point).total_cmp(&b.bounds.distance(point)))
    }
}
