//! Reads the monitors, their work areas and their scaling.

use base::{geometry::Rect, scene::Monitor};
use x11rb::protocol::{randr::ConnectionExt, xproto::AtomEnum};

use super::{connection::X11Connection, stacking::has_full_screen_window, window_scan::WindowScan};

const DEFAULT_DPI: f32 = 96.0;
/// Without `Xft.dpi`, a monitor denser than this counts as 200%.
const HIGH_DPI: f32 = 180.0;

/// Lists the monitors, the primary one first. If RandR names none, the whole screen counts as one.
pub fn monitors(server: &X11Connection, scan: &WindowScan) -> Vec<Monitor> {
    let listed = server.x.randr_get_monitors(server.root, true);
    let resources = server.property(server.root, AtomEnum::RESOURCE_MANAGER);
    let areas_by_monitor = server.property(server.root, server.atoms._GTK_WORKAREAS_D0);
    let whole_area = server.property(server.root, server.atoms._NET_WORKAREA);

    let mut listed = listed.ok().and_then(|cookie| cookie.reply().ok()).map(|reply| reply.monitors).unwrap_or_default();
    listed.sort_by_key(|monitor| !monitor.primary);
    let mut found: Vec<(Rect, u32)> = (listed.iter())
        .filter_map(|monitor| {
            let bounds = Rect::new(monitor.x.into(), monitor.y.into(), monitor.width.into(), monitor.height.into());
            Some((bounds.intersection(scan.screen)?, monitor.width_in_millimeters))
        })
        .collect();
    if found.is_empty() {
        found.push((scan.screen, 0));
    }

    let mut announced_areas = rects(&areas_by_monitor.numbers());
    // `_NET_WORKAREA` is one rectangle for all monitors, so it says too little when there are several.
    if announced_areas.is_empty() && found.len() == 1 {
        announced_areas.extend(rects(&whole_area.numbers()).first());
    }
    let chosen_dpi = xft_dpi(&String::from_utf8_lossy(&resources.bytes()));
    let describe = |(bounds, width_in_millimetres): (Rect, u32)| {
        let announced = announced_areas.iter().find_map(|area| area.intersection(bounds)).unwrap_or(bounds);
        let work_area =
            (scan.shown.iter()).fold(announced, |area, window| without_strut(area, bounds, scan.screen, &window.strut));
        let is_dense = width_in_millimetres > 0 && bounds.width as f32 * 25.4 / width_in_millimetres as f32 > HIGH_DPI;
        let scale = chosen_dpi.map_or(if is_dense { 2.0 } else { 1.0 }, |dpi| dpi / DEFAULT_DPI);
        Monitor { bounds, work_area, scale, full_screen: has_full_screen_window(&scan.shown, bounds, work_area) }
    };
    found.into_iter().map(describe).collect()
}

/// Clamps a number to the 16 bits that X coordinates have, whatever a property claims.
fn coordinate(number: u32) -> i32 {
    number.min(u16::MAX.into()) as i32
}

fn rects(numbers: &[u32]) -> Vec<Rect> {
    numbers.as_chunks::<4>().0.iter().map(|numbers| Rect::from(numbers.map(coordinate))).collect()
}

/// Finds the DPI that the user has set in the X resources, unless it is absurd.
fn xft_dpi(resources: &str) -> Option<f32> {
    let dpi = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"))?.trim().parse().ok()?;
    (48.0..=480.0).contains(&dpi).then_some(dpi)
}

/// Takes a panel's strut, the strip that it reserves, away from `area`. A strut is measured from the edge of the whole
/// screen, so one that crosses a monitor belongs to another.
fn without_strut(area: Rect, monitor: Rect, screen: Rect, strut: &[u32]) -> Rect {
    let number = |index: usize| strut.get(index).copied().map(coordinate);
    let band = |side: usize| {
        let depth = number(side)?;
        let start = number(4 + 2 * side).unwrap_or(0);
        let end = number(5 + 2 * side).unwrap_or(u16::MAX.into()) + 1;
        let band = match side {
            0 => Rect::from_edges(0, start, depth, end),
            1 => Rect::from_edges(screen.width - depth, start, screen.width, end),
            2 => Rect::from_edges(start, 0, end, depth),
            _ => Rect::from_edges(start, screen.height - depth, end, screen.height),
        };
        let band = band.intersection(monitor)?;
        (if side < 2 { band.width < monitor.width } else { band.height < monitor.height }).then_some(band)
    };
    let free = Rect::from_edges(
        band(0).map_or(monitor.x, Rect::right),
        band(2).map_or(monitor.y, Rect::bottom),
        band(1).map_or(monitor.right(), |band| band.x),
        band(3).map_or(monitor.bottom(), |band| band.y),
    );
    area.intersection(free).unwrap_or(area)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panel_takes_room_from_its_own_monitor_only() {
        let screen = Rect::new(0, 0, 3286, 1080);
        let tall = Rect::new(0, 0, 1920, 1080);
        let short = Rect::new(1920, 0, 1366, 768);
        let under_the_short_one = [0, 0, 0, 1080 - 768 + 30, 0, 0, 0, 0, 0, 0, 1920, 3285];
        assert_eq!(without_strut(tall, tall, screen, &under_the_short_one), tall);
        assert_eq!(without_strut(short, short, screen, &under_the_short_one), Rect::new(1920, 0, 1366, 738));
        let left_of_the_short_one = [1920 + 48, 0, 0, 0];
        assert_eq!(without_strut(tall, tall, screen, &left_of_the_short_one), tall);
        assert_eq!(without_strut(short, short, screen, &left_of_the_short_one), Rect::new(1968, 0, 1318, 768));
    }

    #[test]
    fn reads_the_chosen_dpi_and_ignores_nonsense() {
        assert_eq!(xft_dpi("Xcursor.size:\t24\nXft.dpi:\t144\n"), Some(144.0));
        assert_eq!(xft_dpi("Xft.dpi:\t0\n"), None);
    }
}
