//! Works out the part of each monitor that panels leave free.
//!
//! Mutter announces an area for each monitor. KWin and most others announce one for all of them, and leave out of it a
//! panel between two monitors or under a shorter one, so the panels' own struts say more. A Wayland panel has no strut
//! that XWayland can see, and there the one area is all that is known.

use base::geometry::Rect;

use super::window_scan::TopLevelWindow;

/// No panel takes more than one part in this many of a monitor.
const THICKEST_PANEL: i32 = 4;

/// Holds the numbers that the window manager has announced for the current workspace, four for each rectangle.
pub struct AnnouncedAreas<'a> {
    /// This is `_GTK_WORKAREAS_Dn`.
    pub by_monitor: &'a [u32],
    /// This is a rectangle of `_NET_WORKAREA`.
    pub shared: &'a [u32],
}

/// Returns the work area of `monitor`, which is one of `monitors`.
pub fn work_area(
    monitor: Rect,
    monitors: &[Rect],
    screen: Rect,
    announced: &AnnouncedAreas,
    windows: &[TopLevelWindow],
) -> Rect {
    let own = rects(announced.by_monitor).find_map(|area| area.intersection(monitor));
    let shared = || match rects(announced.shared).next()? {
        shared if monitors.len() == 1 => shared.intersection(monitor),
        _ if windows.iter().any(TopLevelWindow::has_strut) => None,
        shared => Some(share_of(shared, monitor, monitors)),
    };
    // A strut of the old kind runs along the whole screen, but its panel does not.
    let here = windows.iter().filter(|window| window.rect.intersection(monitor).is_some());
    here.fold(own.or_else(shared).unwrap_or(monitor), |area, window| {
        without_strut(area, monitor, screen, &window.strut)
    })
}

/// Clamps a number to the 16 bits that X coordinates have, whatever a property claims.
fn coordinate(number: u32) -> i32 {
    number.min(u16::MAX.into()) as i32
}

fn rects(numbers: &[u32]) -> impl Iterator<Item = Rect> {
    numbers.as_chunks::<4>().0.iter().map(|numbers| Rect::from(numbers.map(coordinate)))
}

/// Puts each edge of the area that all monitors share down to a panel on the monitor whose own edge is nearest. Of two
/// that are equally near both lose the strip, since a pet that hovers is better than one that covers a panel.
fn share_of(shared: Rect, monitor: Rect, monitors: &[Rect]) -> Rect {
    let insets =
        |it: Rect| [shared.x - it.x, shared.y - it.y, it.right() - shared.right(), it.bottom() - shared.bottom()];
    let [left, top, right, bottom] = std::array::from_fn(|side| {
        let nearest = monitors.iter().map(|&other| insets(other)[side]).filter(|&inset| inset >= 0).min();
        let thickest = [monitor.width, monitor.height][side % 2] / THICKEST_PANEL;
        nearest.filter(|&inset| inset == insets(monitor)[side] && inset <= thickest).unwrap_or(0)
    });
    Rect::from_edges(monitor.x + left, monitor.y + top, monitor.right() - right, monitor.bottom() - bottom)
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
    use super::{super::window_scan::WindowRole, *};

    const SCREEN: Rect = Rect::new(0, 0, 3286, 1080);
    const TALL: Rect = Rect::new(0, 0, 1920, 1080);
    const SHORT: Rect = Rect::new(1920, 0, 1366, 768);

    fn panel(rect: Rect, strut: &[u32]) -> TopLevelWindow {
        let inner_size = [rect.width, rect.height];
        TopLevelWindow { id: 1, client: 1, rect, inner_size, kind: WindowRole::Panel, strut: strut.to_vec() }
    }

    fn areas(monitors: [Rect; 2], shared: &[u32], panels: &[TopLevelWindow]) -> [Rect; 2] {
        monitors.map(|it| work_area(it, &monitors, SCREEN, &AnnouncedAreas { by_monitor: &[], shared }, panels))
    }

    #[test]
    fn a_panel_takes_room_from_its_own_monitor_only() {
        let depth = 1080 - 768 + 30;
        for strut in [&[0, 0, 0, depth, 0, 0, 0, 0, 0, 0, 1920, 3285][..], &[0, 0, 0, depth]] {
            let under_the_short_one = panel(Rect::new(1920, 738, 1366, 30), strut);
            let found = areas([TALL, SHORT], &[0, 0, 3286, 738], &[under_the_short_one]);
            assert_eq!(found, [TALL, Rect { height: 738, ..SHORT }]);
        }
        let between = panel(Rect::new(1920, 0, 48, 768), &[1920 + 48, 0, 0, 0]);
        assert_eq!(areas([TALL, SHORT], &[0, 0, 3286, 1080], &[between]), [TALL, Rect::new(1968, 0, 1318, 768)]);
        let on_top = panel(Rect::new(0, 0, 1920, 40), &[0, 0, 40, 0]);
        assert_eq!(areas([TALL, SHORT], &[0, 40, 3286, 1040], &[on_top]), [Rect::new(0, 40, 1920, 1040), SHORT]);
    }

    #[test]
    fn with_no_strut_to_be_seen_the_shared_area_is_put_down_to_the_nearest_monitor() {
        assert_eq!(areas([TALL, SHORT], &[60, 0, 3226, 1036], &[]), [Rect::new(60, 0, 1860, 1036), SHORT]);
        assert_eq!(areas([TALL, SHORT], &[0, 0, 3286, 724], &[]), [TALL, Rect { height: 724, ..SHORT }]);
        let twins = [TALL, Rect { height: 1080, ..SHORT }];
        assert_eq!(areas(twins, &[0, 0, 3286, 1036], &[]), twins.map(|it| Rect { height: 1036, ..it }));
        for no_panel in
            [&[0, 0, 3286, 1080][..], &[0, 0, 3286, 768], &[1920, 0, 1366, 768], &[0; 4], &[u32::MAX; 4], &[]]
        {
            assert_eq!(areas([TALL, SHORT], no_panel, &[]), [TALL, SHORT], "{no_panel:?}");
        }
    }
}
