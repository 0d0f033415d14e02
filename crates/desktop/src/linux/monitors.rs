//! Reads the monitors, their work areas and their scaling.

use base::{
    geometry::Rect,
    scene::{Monitor, MonitorName},
};
use x11rb::protocol::{
    randr::ConnectionExt as _,
    xproto::{Atom, AtomEnum, ConnectionExt as _},
};

use super::{
    connection::X11Connection,
    stacking::has_full_screen_window,
    window_scan::WindowScan,
    work_area::{AnnouncedAreas, work_area},
};

const DEFAULT_DPI: f32 = 96.0;
/// Without `Xft.dpi`, a monitor denser than this counts as 200%.
const HIGH_DPI: f32 = 180.0;

/// Lists the monitors, the primary one first. If RandR names none, the whole screen counts as one.
pub fn monitors(server: &X11Connection, scan: &WindowScan) -> Vec<Monitor> {
    let listed = server.x.randr_get_monitors(server.root, true);
    let resources = server.property(server.root, AtomEnum::RESOURCE_MANAGER);
    let by_monitor = areas_by_monitor_atom(server, scan.workspace).map(|name| server.property(server.root, name));
    let shared = server.property(server.root, server.atoms._NET_WORKAREA);

    let mut listed = listed.ok().and_then(|cookie| cookie.reply().ok()).map(|reply| reply.monitors).unwrap_or_default();
    listed.sort_by_key(|monitor| !monitor.primary);
    let mut found: Vec<_> = (listed.iter())
        .filter_map(|monitor| {
            let bounds = Rect::new(monitor.x.into(), monitor.y.into(), monitor.width.into(), monitor.height.into());
            let bounds = bounds.intersection(scan.screen)?;
            Some((server.x.get_atom_name(monitor.name).ok(), bounds, monitor.width_in_millimeters))
        })
        .collect();
    if found.is_empty() {
        found.push((None, scan.screen, 0));
    }

    let by_monitor = by_monitor.map(|property| property.numbers()).unwrap_or_default();
    let shared = shared.numbers();
    let shared = shared.chunks(4).nth(scan.workspace as usize).unwrap_or(&shared);
    let announced = AnnouncedAreas { by_monitor: &by_monitor, shared };
    let all_bounds: Vec<Rect> = found.iter().map(|&(_, bounds, _)| bounds).collect();
    let chosen_dpi = xft_dpi(&String::from_utf8_lossy(&resources.bytes()));
    let described = found.into_iter().map(|(name, bounds, width_in_millimetres)| {
        let name = name.and_then(|cookie| cookie.reply().ok()).map(|reply| reply.name).unwrap_or_default();
        let work_area = work_area(bounds, &all_bounds, scan.screen, &announced, &scan.shown);
        let is_dense = width_in_millimetres > 0 && bounds.width as f32 * 25.4 / width_in_millimetres as f32 > HIGH_DPI;
        Monitor {
            name: MonitorName::new(&String::from_utf8_lossy(&name)),
            bounds,
            work_area,
            scale: chosen_dpi.map_or(if is_dense { 2.0 } else { 1.0 }, |dpi| dpi / DEFAULT_DPI),
            full_screen: has_full_screen_window(&scan.shown, bounds, work_area),
        }
    });
    described.collect()
}

/// Names the property in which Mutter lists the monitors' work areas on a workspace. It rewrites those of all the
/// workspaces together, so it is enough to watch the first.
fn areas_by_monitor_atom(server: &X11Connection, workspace: u32) -> Option<Atom> {
    if workspace == 0 {
        return Some(server.atoms._GTK_WORKAREAS_D0);
    }
    let asked = server.x.intern_atom(true, format!("_GTK_WORKAREAS_D{workspace}").as_bytes()).ok()?;
    Some(asked.reply().ok()?.atom).filter(|&atom| atom != x11rb::NONE)
}

/// Finds the DPI that the user has set in the X resources, unless it is absurd.
fn xft_dpi(resources: &str) -> Option<f32> {
    let dpi = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"))?.trim().parse().ok()?;
    (48.0..=480.0).contains(&dpi).then_some(dpi)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_chosen_dpi_and_ignores_nonsense() {
        assert_eq!(xft_dpi("Xcursor.size:\t24\nXft.dpi:\t144\n"), Some(144.0));
        assert_eq!(xft_dpi("Xft.dpi:\t0\n"), None);
    }
}
