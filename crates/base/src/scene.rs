//! Describes the desktop as a pet needs to know it. Everything is in screen pixels.

use crate::geometry::{Point, Rect};

/// Describes one monitor's place on the desktop, its scaling and whether a window fills it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Monitor {
    pub bounds: Rect,
    /// This is the part of `bounds` that panels, docks and menu bars leave free.
    pub work_area: Rect,
    /// The system scales this monitor by this factor, which is 1.0 at 100%.
    pub scale: f32,
    /// A full-screen or borderless screen-sized window is in front here.
    pub full_screen: bool,
}

/// Describes an ordinary window that the user can see. Its rectangle includes its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenWindow {
    pub id: u64,
    pub rect: Rect,
}

/// Describes the monitors and the other programs' windows at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DesktopScene {
    /// The primary monitor comes first. The list is empty while every monitor is off or unplugged.
    pub monitors: Vec<Monitor>,
    /// The windows are listed from front to back.
    pub windows: Vec<OpenWindow>,
    /// A compositor is running, so windows can be partly transparent.
    pub composited: bool,
    /// A screen locker or saver is up.
    pub locked: bool,
}

impl DesktopScene {
    /// The monitor that holds `point`, or else the nearest.
    pub fn monitor_near(&self, point: Point) -> Option<&Monitor> {
        self.monitors.iter().min_by(|a, b| a.bounds.distance(point).total_cmp(&b.bounds.distance(point)))
    }
}
