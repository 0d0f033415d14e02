//! Decides where our windows belong in the stack. They bypass the window manager, so nobody else will.

use base::geometry::Rect;
use x11rb::protocol::xproto::Window;

use super::window_scan::{Kind, TopLevel};

/// The lockers seen so far. One stays a locker even if a new window is put over it for a moment.
#[derive(Default)]
pub struct Lockers(Vec<Window>);

impl Lockers {
    pub fn update(&mut self, shown: &[TopLevel], monitors: &[Rect]) {
        let front = first_above_managed(shown);
        let is_locker = |index: usize, window: &TopLevel| {
            window.kind == Kind::Unmanaged
                && monitors.iter().any(|&monitor| window.rect.covers(monitor))
                && (index >= front || self.0.contains(&window.id))
        };
        let lockers = shown.iter().enumerate().filter(|(index, window)| is_locker(*index, window));
        self.0 = lockers.map(|(_, window)| window.id).collect();
    }

    pub fn any(&self) -> bool {
        !self.0.is_empty()
    }
}

fn first_above_managed(shown: &[TopLevel]) -> usize {
    let is_managed = |window: &TopLevel| !matches!(window.kind, Kind::Popup | Kind::Unmanaged);
    shown.iter().rposition(is_managed).map_or(0, |index| index + 1)
}

/// The index in `shown` of the lowest window that ours must stay under.
pub fn ceiling(shown: &[TopLevel], lockers: &Lockers) -> Option<usize> {
    let front = first_above_managed(shown);
    (shown.iter().enumerate())
        .position(|(index, window)| index >= front || window.kind == Kind::Popup || lockers.0.contains(&window.id))
}

/// Whether `order` already has `ours`, in their order, right under the ceiling.
pub fn is_in_order(order: &[Window], shown: &[TopLevel], ceiling: Option<usize>, ours: &[Window]) -> bool {
    let (below, above) = shown.split_at(ceiling.unwrap_or(shown.len()));
    let id = |window: &TopLevel| window.id;
    let wanted: Vec<Window> = below.iter().map(id).chain(ours.iter().copied()).chain(above.iter().map(id)).collect();
    order.iter().filter(|window| wanted.contains(window)).eq(&wanted)
}

/// A maximised window in front of a full-screen one means that the user has gone back to work.
pub fn has_full_screen_window(shown: &[TopLevel], monitor: Rect, work_area: Rect) -> bool {
    let frontmost_big = shown.iter().rev().find_map(|window| match window.kind {
        Kind::Ordinary { fills_screen_if_big } if window.rect.covers(work_area) => {
            // A window that is tiled alone covers the monitor too, but only with its frame.
            let [width, height] = window.inner_size;
            Some(
                fills_screen_if_big
                    && window.rect.covers(monitor)
                    && width >= monitor.width
                    && height >= monitor.height,
            )
        }
        _ => None,
    });
    frontmost_big.unwrap_or(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: Rect = Rect::new(0, 0, 1000, 800);
    const SMALL: Rect = Rect::new(10, 10, 100, 100);
    const ORDINARY: Kind = Kind::Ordinary { fills_screen_if_big: true };

    fn stack(windows: &[(Window, Kind, Rect)]) -> Vec<TopLevel> {
        windows
            .iter()
            .map(|&(id, kind, rect)| TopLevel {
                id,
                rect,
                inner_size: [rect.width, rect.height],
                kind,
                strut: Vec::new(),
            })
            .collect()
    }

    #[test]
    fn a_widget_under_ordinary_windows_is_no_ceiling_but_a_menu_over_them_is() {
        let shown = stack(&[(1, Kind::Unmanaged, SMALL), (2, ORDINARY, SMALL), (3, Kind::Unmanaged, SMALL)]);
        assert_eq!(ceiling(&shown, &Lockers::default()), Some(2));
        assert_eq!(ceiling(&shown[..2], &Lockers::default()), None);
        assert!(is_in_order(&[1, 2, 9, 50, 3], &shown, Some(2), &[9]));
        assert!(!is_in_order(&[1, 9, 2, 3], &shown, Some(2), &[9]));
        assert!(!is_in_order(&[1, 2, 3, 9], &shown, Some(2), &[9]));
    }

    #[test]
    fn a_locker_stays_the_ceiling_when_a_window_opens_over_it() {
        let mut lockers = Lockers::default();
        lockers.update(&stack(&[(1, ORDINARY, SMALL), (2, Kind::Unmanaged, SCREEN)]), &[SCREEN]);
        let shown = stack(&[(1, ORDINARY, SMALL), (2, Kind::Unmanaged, SCREEN), (3, ORDINARY, SMALL)]);
        lockers.update(&shown, &[SCREEN]);
        assert_eq!(ceiling(&shown, &lockers), Some(1));
        lockers.update(&shown[..1], &[SCREEN]);
        assert!(!lockers.any());
    }

    #[test]
    fn a_video_wallpaper_is_no_locker() {
        let mut lockers = Lockers::default();
        lockers.update(&stack(&[(1, Kind::Unmanaged, SCREEN), (2, ORDINARY, SMALL)]), &[SCREEN]);
        assert!(!lockers.any());
    }

    #[test]
    fn only_a_maximised_window_in_front_ends_full_screen() {
        let maximised = (3, Kind::Ordinary { fills_screen_if_big: false }, SCREEN);
        let shown = stack(&[(1, ORDINARY, SCREEN), (2, ORDINARY, SMALL), maximised]);
        assert!(has_full_screen_window(&shown[..2], SCREEN, SCREEN));
        assert!(!has_full_screen_window(&shown, SCREEN, SCREEN));
        let other_monitor = SCREEN.shifted(1000, 0);
        assert!(!has_full_screen_window(&shown[..2], other_monitor, other_monitor));
    }
}
