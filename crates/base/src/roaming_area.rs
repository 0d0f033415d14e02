//! Defines the part of a monitor that the user has given the pets, and how it is written.

use std::{fmt, str::FromStr};

use crate::{
    geometry::Rect,
    scene::{Monitor, MonitorName},
};

/// Edges count hundredths of a percent, which is enough to name any pixel.
const WHOLE: i64 = 10_000;
const ONE_PERCENT: i64 = WHOLE / 100;

/// Covers a share of one monitor's work area, so it keeps to its corner or its floor at any resolution. It is written
/// as `50-100% x 70-100% on HDMI-1`: first from left to right, and then from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoamingArea {
    across: Span,
    down: Span,
    /// With `None` it is on the primary monitor.
    monitor: Option<MonitorName>,
}

/// Says that a text does not describe a [`RoamingArea`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not two rising ranges of percentages")]
pub struct NotAnArea;

impl RoamingArea {
    /// Describes `rect`, which is in screen pixels, as a part of `monitor`.
    pub fn covering(rect: Rect, monitor: &Monitor) -> Self {
        let whole = monitor.work_area;
        Self {
            across: Span::covering([rect.x - whole.x, rect.right() - whole.x], whole.width),
            down: Span::covering([rect.y - whole.y, rect.bottom() - whole.y], whole.height),
            monitor: Some(monitor.name).filter(|name| !name.as_str().is_empty()),
        }
    }

    /// Returns its monitor's index and its place in screen pixels, or `None` while that monitor is missing.
    pub fn find(&self, monitors: &[Monitor]) -> Option<(usize, Rect)> {
        let is_named =
            |it: &Monitor| self.monitor.is_none_or(|name| name.as_str().eq_ignore_ascii_case(it.name.as_str()));
        let index = monitors.iter().position(is_named)?;
        let whole = monitors[index].work_area;
        let [left, right] = self.across.pixels(whole.width);
        let [top, bottom] = self.down.pixels(whole.height);
        Some((index, Rect::from_edges(left, top, right, bottom).shifted(whole.x, whole.y)))
    }
}

impl fmt::Display for RoamingArea {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} x {}", self.across, self.down)?;
        self.monitor.map_or(Ok(()), |name| write!(formatter, " on {name}"))
    }
}

impl FromStr for RoamingArea {
    type Err = NotAnArea;

    fn from_str(text: &str) -> Result<Self, NotAnArea> {
        // Lower-casing only ASCII keeps every index valid, so the name can be taken as it was typed.
        let lower = text.to_ascii_lowercase();
        let (spans, name) = lower.find("on").map_or((&*lower, None), |at| (&lower[..at], Some(&text[at + 2..])));
        if name.is_some_and(|name| !name.starts_with(char::is_whitespace) || name.trim().is_empty()) {
            return Err(NotAnArea);
        }
        let spans = spans.trim_end().trim_end_matches(',');
        let (across, down) = spans.split_once(['x', '×', ';']).or_else(|| spans.split_once(',')).ok_or(NotAnArea)?;
        let monitor = name.map(MonitorName::new).filter(|name| !name.as_str().is_empty());
        Ok(Self { across: across.parse()?, down: down.parse()?, monitor })
    }
}

/// Reaches from one edge of an area to the opposite one. `from` is less than `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    from: i64,
    to: i64,
}

fn to_pixel(share: i64, side: i32) -> i32 {
    ((share * i64::from(side) + WHOLE / 2) / WHOLE) as i32
}

/// Returns the share with the fewest decimals that names this pixel.
fn to_share(pixel: i32, side: i32) -> i64 {
    let exact = (f64::from(pixel) / f64::from(side.max(1))).clamp(0.0, 1.0) * WHOLE as f64;
    let rounded = [ONE_PERCENT, ONE_PERCENT / 10, 1].map(|step| (exact / step as f64).round() as i64 * step);
    rounded.into_iter().find(|&share| to_pixel(share, side) == pixel).unwrap_or(rounded[2])
}

impl Span {
    fn covering([from, to]: [i32; 2], side: i32) -> Self {
        let from = to_share(from, side).min(WHOLE - 1);
        Self { from, to: to_share(to, side).max(from + 1) }
    }

    /// Returns both edges within a side of this length. They are at least a pixel apart.
    fn pixels(self, side: i32) -> [i32; 2] {
        let from = to_pixel(self.from, side).min(side - 1);
        [from, to_pixel(self.to, side).max(from + 1)]
    }
}

impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [from, to] = [self.from, self.to].map(|share| share as f64 / ONE_PERCENT as f64);
        write!(formatter, "{from}-{to}%")
    }
}

impl FromStr for Span {
    type Err = NotAnArea;

    fn from_str(text: &str) -> Result<Self, NotAnArea> {
        let share = |text: &str| {
            let percent = text.trim().trim_end_matches('%').trim_end().replace(',', ".").parse::<f64>().ok();
            let percent = percent.filter(|percent| (0.0..=100.0).contains(percent)).ok_or(NotAnArea)?;
            Ok((percent * ONE_PERCENT as f64).round() as i64)
        };
        let (from, to) = ["-", "–", "..", "to"].into_iter().find_map(|dash| text.split_once(dash)).ok_or(NotAnArea)?;
        Some(Self { from: share(from)?, to: share(to)? }).filter(|span| span.from < span.to).ok_or(NotAnArea)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn monitor(name: &str, work_area: Rect) -> Monitor {
        Monitor { name: MonitorName::new(name), bounds: work_area, work_area, scale: 1.0, full_screen: false }
    }

    #[test]
    fn it_is_a_share_of_its_own_monitor_wherever_that_is() {
        let monitors = [monitor("eDP-1", Rect::new(0, 0, 800, 600)), monitor("HDMI-1", Rect::new(800, 30, 1000, 500))];
        let find = |text: &str| text.parse::<RoamingArea>().unwrap().find(&monitors);
        assert_eq!(find("50-100% x 70-100% on hdmi-1"), Some((1, Rect::new(1300, 380, 500, 150))));
        assert_eq!(find("50-100% x 70-100%"), Some((0, Rect::new(400, 420, 400, 180))));
        assert_eq!(find("99.99-100% x 0-0.01%"), Some((0, Rect::new(799, 0, 1, 1))));
        assert_eq!(find("50-100% x 70-100% on DP-2"), None);
    }

    #[test]
    fn it_is_written_with_no_more_decimals_than_it_needs() {
        let area = RoamingArea::covering(Rect::new(683, 100, 683, 668), &monitor("DP-2", Rect::new(0, 0, 1366, 768)));
        assert_eq!(area.to_string(), "50-100% x 13-100% on DP-2");
    }

    proptest! {
        #![proptest_config(crate::testing::cases(256))]

        #[test]
        fn a_frame_is_written_and_read_back_to_the_pixel(
            [x, y, width, height, spare_width, spare_height] in prop::array::uniform6(0..2500),
            name in "[a-zA-Zé0-9 %#\"-]{0,60}",
        ) {
            let monitor = monitor(&name, Rect::new(-70, 30, x + width + 1 + spare_width, y + height + 1 + spare_height));
            let frame = Rect::new(x - 70, y + 30, width + 1, height + 1);
            let area: RoamingArea = RoamingArea::covering(frame, &monitor).to_string().parse().unwrap();
            prop_assert_eq!(area.find(&[monitor]), Some((0, frame)));
        }
    }
}
