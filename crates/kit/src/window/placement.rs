//! Works out a window's scale, size and place in screen pixels, which viewport commands cannot express exactly.

use base::geometry::{Point, Rect};
use serde::{Deserialize, Serialize};

use crate::UiScale;

/// This much is left free at the foot of a monitor whose work area is not known.
const TASK_BAR_HEIGHT: i32 = 40;

/// Says whether the user can resize a window, and what its contents then do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resizing {
    Fixed,
    /// The contents fill the window, which gets no smaller than this many UI pixels.
    DownTo([u32; 2]),
    /// The contents keep their size in UI pixels, and are centred at the largest whole scale that fits. A game's do.
    Zoom,
}

/// Describes the part of a monitor that panels leave free.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkArea {
    pub rect: Rect,
    /// The system scales the monitor by this factor.
    pub system_scale: f32,
}

impl WorkArea {
    /// Finds the monitor's among those that are `known`, or else guesses it.
    pub fn of(monitor: Rect, system_scale: f32, known: &[Self]) -> Self {
        let rect = Rect { height: (monitor.height - TASK_BAR_HEIGHT).max(1), ..monitor };
        known.iter().copied().find(|area| monitor.covers(area.rect)).unwrap_or(Self { rect, system_scale })
    }

    /// Returns the one of `areas` that has the most of `window`, if any has some.
    pub fn under(window: Rect, areas: &[Self]) -> Option<Self> {
        let shares = areas.iter().filter_map(|area| Some((*area, area.rect.intersection(window)?)));
        shares.max_by_key(|(_, share)| share.width * share.height).map(|(area, _)| area)
    }
}

/// Records where a window is while it is not maximised, in screen pixels. The types are narrow so that no numbers from a
/// damaged file can overflow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowPlace {
    corner: [i16; 2],
    size: [u16; 2],
    /// The size is for this scale, and changes with it.
    scale: f32,
    pub maximized: bool,
}

impl WindowPlace {
    pub fn new(rect: Rect, scale: UiScale) -> Self {
        Self {
            corner: [rect.x as i16, rect.y as i16],
            size: [rect.width as u16, rect.height as u16],
            scale: scale.factor(),
            maximized: false,
        }
    }

    pub fn rect(self) -> Rect {
        Rect::new(self.corner[0].into(), self.corner[1].into(), self.size[0].into(), self.size[1].into())
    }

    pub(super) fn moved_to(self, corner: Point) -> Self {
        Self { corner: [corner.x as i16, corner.y as i16], ..self }
    }
}

/// Holds a window's first size in UI pixels, and how that may change.
#[derive(Clone, Copy)]
pub struct Sizing {
    pub size: [u32; 2],
    pub resizing: Resizing,
}

impl Sizing {
    /// Returns the scale at which the window opens in `area`: the `chosen` or the usual one, lowered until it fits.
    pub fn scale(self, chosen: Option<UiScale>, area: WorkArea) -> UiScale {
        let room = [area.rect.width, area.rect.height];
        if self.resizing == Resizing::Zoom {
            let largest = self.zoom(room);
            return chosen.map_or(largest, |chosen| UiScale::whole(chosen.dot_pixels()).min(largest));
        }
        let fits = |&scale: &UiScale| self.least(scale).into_iter().zip(room).all(|(side, room)| side <= room);
        chosen.unwrap_or(UiScale::for_system(area.system_scale)).and_smaller().find(fits).unwrap_or_default()
    }

    /// Returns the largest whole scale at which the first size fits this many screen pixels.
    pub fn zoom(self, [width, height]: [i32; 2]) -> UiScale {
        UiScale::whole((width as u32 / self.size[0].max(1)).min(height as u32 / self.size[1].max(1)))
    }

    /// Returns the window's least size in screen pixels.
    pub fn least(self, scale: UiScale) -> [i32; 2] {
        match self.resizing {
            Resizing::Fixed => self.size.map(|side| scale.pixels(side as i32)),
            Resizing::DownTo(least) => least.map(|side| scale.pixels(side as i32)),
            Resizing::Zoom => self.size.map(|side| side as i32),
        }
    }

    /// Places the window wholly inside `room`: where it `last` was if that is in this room, and else in the middle.
    pub fn place(self, scale: UiScale, last: Option<WindowPlace>, room: Rect) -> Rect {
        let wanted = match last.filter(|last| self.resizing != Resizing::Fixed && last.scale >= 1.0) {
            Some(last) => last.size.map(|side| (f32::from(side) * scale.factor() / last.scale).round() as i32),
            None => self.size.map(|side| scale.pixels(side as i32)),
        };
        let least = self.least(scale);
        let width = wanted[0].max(least[0]).min(room.width);
        let height = wanted[1].max(least[1]).min(room.height);
        let centered = Point::new(room.center().x - width / 2, room.center().y - height / 2);
        let in_this_room = last.map(WindowPlace::rect).filter(|rect| room.intersection(*rect).is_some());
        let corner = in_this_room.map_or(centered, Rect::origin);
        Rect::new(corner.x, corner.y, width, height).moved_inside(room)
    }
}
