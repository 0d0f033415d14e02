//! Does arithmetic on rectangles of whole pixels.

/// Describes a rectangle of whole pixels. Its right and bottom edges are exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PixelBounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl PixelBounds {
    /// Returns a rectangle of this size with its top left corner at the origin.
    pub fn sized(width: i32, height: i32) -> Self {
        Self { left: 0, top: 0, right: width, bottom: height }
    }

    pub fn width(self) -> i32 {
        (self.right - self.left).max(0)
    }

    pub fn height(self) -> i32 {
        (self.bottom - self.top).max(0)
    }

    pub fn area(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { left: self.left + dx, top: self.top + dy, right: self.right + dx, bottom: self.bottom + dy }
    }

    /// Moves every edge outwards by `by`, or inwards if that is negative.
    pub fn grown(self, by: i32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// Returns the smallest rectangle that holds both. An empty one is ignored.
    pub fn union(self, other: Self) -> Self {
        match (self.area(), other.area()) {
            (0, _) => other,
            (_, 0) => self,
            _ => Self {
                left: self.left.min(other.left),
                top: self.top.min(other.top),
                right: self.right.max(other.right),
                bottom: self.bottom.max(other.bottom),
            },
        }
    }

    /// Visits every point in reading order.
    pub fn for_each(self, mut visit: impl FnMut(i32, i32)) {
        // Tests run this unoptimised, where a range costs several calls a pixel.
        let mut y = self.top;
        while y < self.bottom {
            let mut x = self.left;
            while x < self.right {
                visit(x, y);
                x += 1;
            }
            y += 1;
        }
    }
}
