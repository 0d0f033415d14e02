use base::geometry::{Point, Rect};

/// Names one of two opposite edges. The left and the top edge come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    First,
    Last,
}

/// Says by what a frame is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Whole,
    Edges { across: Option<Edge>, down: Option<Edge> },
}

impl Grip {
    pub const BOTTOM_RIGHT: Self = Self::Edges { across: Some(Edge::Last), down: Some(Edge::Last) };

    /// Returns `frame` after this grip has moved `by` so much. It stays `within`, and gets no smaller than `smallest`
    /// if that fits there.
    pub fn drag(self, frame: Rect, by: Point, smallest: [i32; 2], within: Rect) -> Rect {
        let fit = |frame: Rect| {
            let width = frame.width.max(smallest[0]).min(within.width);
            let height = frame.height.max(smallest[1]).min(within.height);
            Rect { width, height, ..frame }.moved_inside(within)
        };
        let Self::Edges { across, down } = self else { return fit(frame.shifted(by.x, by.y)) };
        let pull = |edge, [first, last]: [i32; 2], by: i32, smallest: i32, [least, most]: [i32; 2]| match edge {
            Some(Edge::First) => [(first + by).min(last - smallest).max(least), last],
            Some(Edge::Last) => [first, (last + by).max(first + smallest).min(most)],
            None => [first, last],
        };
        let [left, right] = pull(across, [frame.x, frame.right()], by.x, smallest[0], [within.x, within.right()]);
        let [top, bottom] = pull(down, [frame.y, frame.bottom()], by.y, smallest[1], [within.y, within.bottom()]);
        fit(Rect::from_edges(left, top, right, bottom))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_stops_at_the_monitor_and_at_the_smallest_size_while_the_opposite_one_stays() {
        let frame = Rect::new(100, 100, 300, 200);
        let drag = |grip: Grip, x, y| grip.drag(frame, Point::new(x, y), [180, 90], Rect::new(0, 30, 800, 570));
        let top_left = Grip::Edges { across: Some(Edge::First), down: Some(Edge::First) };
        assert_eq!(drag(top_left, -999, -999), Rect::from_edges(0, 30, 400, 300));
        assert_eq!(drag(top_left, 999, 999), Rect::from_edges(220, 210, 400, 300));
        assert_eq!(drag(Grip::BOTTOM_RIGHT, 999, -999), Rect::from_edges(100, 100, 800, 190));
        assert_eq!(drag(Grip::Edges { across: None, down: Some(Edge::Last) }, 50, 50), Rect::new(100, 100, 300, 250));
        assert_eq!(drag(Grip::Whole, 999, 999), Rect::new(500, 400, 300, 200));
    }
}
