use base::{color::Color, geometry};
use egui::{Color32, ColorImage, Rect};

/// A screenshot holds the pixels that a pass painted, for a test to examine.
pub struct Screenshot(pub ColorImage);

impl Screenshot {
    /// Returns a pixel's colour, or `None` where nothing was painted. Panics on a translucent pixel.
    pub fn at(&self, x: i32, y: i32) -> Option<Color> {
        let pixel = self.0[(x as usize, y as usize)];
        assert!(pixel == Color32::TRANSPARENT || pixel.is_opaque(), "({x}, {y}) is translucent: {pixel:?}");
        pixel.is_opaque().then_some(Color([pixel.r(), pixel.g(), pixel.b()]))
    }

    pub fn rect(&self) -> Rect {
        Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(self.0.width() as f32, self.0.height() as f32))
    }

    /// Returns every painted pixel in `rect`, row by row.
    pub fn pixels(&self, rect: Rect) -> impl Iterator<Item = (i32, i32, Color)> {
        let points = (rect.top() as i32..rect.bottom() as i32)
            .flat_map(move |y| (rect.left() as i32..rect.right() as i32).map(move |x| (x, y)));
        points.filter_map(|(x, y)| Some((x, y, self.at(x, y)?)))
    }

    /// Returns the position of every pixel of `color` in `rect`.
    pub fn find(&self, rect: Rect, color: Color) -> Vec<(i32, i32)> {
        self.pixels(rect).filter(|pixel| pixel.2 == color).map(|(x, y, _)| (x, y)).collect()
    }

    /// Returns the smallest rectangle around the pixels of `color` in `rect`.
    pub fn extent(&self, rect: Rect, color: Color) -> Option<geometry::Rect> {
        self.find(rect, color).into_iter().map(|(x, y)| geometry::Rect::new(x, y, 1, 1)).reduce(geometry::Rect::union)
    }

    /// Checks every pixel of the ring just inside `rect`. The second colour owns the two shared corners.
    #[track_caller]
    pub fn assert_ring(&self, rect: Rect, top_left: Color, bottom_right: Color) {
        let left = rect.left() as i32;
        let top = rect.top() as i32;
        let right = rect.right() as i32 - 1;
        let bottom = rect.bottom() as i32 - 1;
        for (x, y) in (left..=right)
            .flat_map(|x| [(x, top), (x, bottom)])
            .chain((top..=bottom).flat_map(|y| [(left, y), (right, y)]))
        {
            let expected = if x == right || y == bottom { bottom_right } else { top_left };
            assert_eq!(self.at(x, y), Some(expected), "at ({x}, {y}) of {rect:?}");
        }
    }

    /// Checks a bevel's pixels. `colors` are the top-left and bottom-right colours of the outer ring, and then those of
    /// the inner ring.
    #[track_caller]
    pub fn assert_bevel(&self, rect: Rect, colors: [Color; 4]) {
        self.assert_ring(rect, colors[0], colors[1]);
        self.assert_ring(rect.shrink(1.0), colors[2], colors[3]);
    }
}
