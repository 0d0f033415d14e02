//! Asks winit about the monitors, and has it place a window.

use std::time::Duration;

use base::geometry::Rect;
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    monitor::MonitorHandle,
    window::Window,
};

use super::WorkArea;

/// Returns the work area that has the most of `rect`, or else that of the window's monitor or of the primary one.
pub fn work_area_for(window: &Window, rect: Option<Rect>, known: &[WorkArea]) -> Option<WorkArea> {
    let area_of = |monitor: MonitorHandle| {
        let corner = monitor.position();
        let size = monitor.size();
        let bounds = Rect::new(corner.x, corner.y, size.width as i32, size.height as i32);
        (bounds.width > 1).then(|| WorkArea::of(bounds, monitor.scale_factor() as f32, known))
    };
    let areas: Vec<WorkArea> = window.available_monitors().filter_map(area_of).collect();
    rect.and_then(|rect| WorkArea::under(rect, &areas))
        .or_else(|| area_of(window.current_monitor().or_else(|| window.primary_monitor())?))
}

pub fn set_rect(window: &Window, rect: Rect) {
    let corner = PhysicalPosition::new(rect.x, rect.y);
    // Arriving on a monitor of another scale resizes and shifts a window, so it goes there first.
    window.set_outer_position(corner);
    let _applied_at_once = window.request_inner_size(size_of(rect));
    window.set_outer_position(corner);
}

/// Waits up to 200 ms for the window to have the size of `rect`. An X11 window manager resizes in its own time, and the
/// first frame should not be painted before.
pub fn wait_for_size(window: &Window, rect: Rect) {
    for _ in 0..50 {
        if window.inner_size() == size_of(rect) {
            return;
        }
        std::thread::sleep(Duration::from_millis(4));
    }
}

fn size_of(rect: Rect) -> PhysicalSize<u32> {
    PhysicalSize::new(rect.width as u32, rect.height as u32)
}
