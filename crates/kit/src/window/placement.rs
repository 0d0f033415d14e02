//! Sizes and places a window in screen pixels, which viewport commands cannot express exactly.

use std::time::Duration;

use base::geometry::{Point, Rect};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    window::Window,
};

/// This much is left free at the foot of a monitor whose work area is not known.
const TASK_BAR_HEIGHT: i32 = 40;

/// Returns the bounds of the monitor that the window is on, or else those of the primary monitor.
pub fn monitor_of(window: &Window) -> Option<Rect> {
    let monitor = window.current_monitor().or_else(|| window.primary_monitor())?;
    let corner = monitor.position();
    let size = monitor.size();
    Some(Rect::new(corner.x, corner.y, size.width as i32, size.height as i32)).filter(|rect| rect.width > 1)
}

/// Returns the part of `monitor` that panels leave free.
pub fn work_area_of(monitor: Rect, work_areas: &[Rect]) -> Rect {
    let known = work_areas.iter().copied().find(|&area| monitor.covers(area));
    known.unwrap_or(Rect { height: (monitor.height - TASK_BAR_HEIGHT).max(1), ..monitor })
}

/// Returns the largest scale up to `wanted` at which a window of `size` fits `room`.
pub fn fitting_scale(wanted: u32, size: [u32; 2], room: Rect) -> u32 {
    wanted.min(room.width as u32 / size[0].max(1)).min(room.height as u32 / size[1].max(1)).max(1)
}

pub fn center_of(window: &Window) -> Option<Point> {
    let corner = window.outer_position().ok()?;
    let size = window.outer_size();
    Some(Rect::new(corner.x, corner.y, size.width as i32, size.height as i32).center())
}

/// Resizes the window, and centres it on `center` or else on its work area. Returns the size asked for, which is `size`
/// unless there is less room.
pub fn resize_and_center(
    window: &Window,
    size: [u32; 2],
    center: Option<Point>,
    work_areas: &[Rect],
) -> PhysicalSize<u32> {
    let [mut width, mut height] = size.map(|side| side as i32);
    let room = monitor_of(window).map(|monitor| work_area_of(monitor, work_areas));
    if let Some(room) = room {
        width = width.min(room.width);
        height = height.min(room.height);
    }
    let size = PhysicalSize::new(width as u32, height as u32);
    let _applied_at_once = window.request_inner_size(size);
    if let Some(room) = room {
        let center = center.unwrap_or(room.center());
        let rect = Rect::new(center.x - width / 2, center.y - height / 2, width, height).moved_inside(room);
        window.set_outer_position(PhysicalPosition::new(rect.x, rect.y));
    }
    size
}

/// Waits up to 200 ms for the window to reach `size`. An X11 window manager resizes in its own time, and the first
/// frame should not be painted before.
pub fn wait_for_size(window: &Window, size: PhysicalSize<u32>) {
    for _ in 0..50 {
        if window.inner_size() == size {
            return;
        }
        std::thread::sleep(Duration::from_millis(4));
    }
}
