//! Describes rectangles of the screen, and the pixels that were captured from them.

/// A colour is written as `0xRR_GG_BB`.
pub type Rgb = u32;

/// A rectangle is measured in screen pixels, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// Reads `[x, y, width, height]` as `status --json` prints it. Returns `None` for anything else.
    pub fn from_json(json: &serde_json::Value) -> Option<Self> {
        let [x, y, width, height] = serde_json::from_value(json.clone()).ok()?;
        Some(Self { x, y, width, height })
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn center(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn covers(self, other: Self) -> bool {
        self.x <= other.x && self.y <= other.y && other.right() <= self.right() && other.bottom() <= self.bottom()
    }
}

/// Holds the pixels of a part of the screen, row by row. Coordinates count from its own corner.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Screenshot {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<Rgb>,
}

impl Screenshot {
    pub fn at(&self, x: i32, y: i32) -> Rgb {
        self.pixels[(y * self.width + x) as usize]
    }

    pub fn count(&self, color: Rgb) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == color).count()
    }

    /// Returns the fraction of the pixels, from 0 to 1, that have exactly this colour.
    pub fn share(&self, color: Rgb) -> f32 {
        self.count(color) as f32 / self.pixels.len() as f32
    }

    /// Returns the colours of a bevel's two rings: outer top-left, outer bottom-right, inner top-left, inner
    /// bottom-right. Returns `None` unless each side is one colour from corner to corner, which also makes the corners
    /// square.
    pub fn bevel(&self) -> Option<[Rgb; 4]> {
        let ring = |inset: i32| {
            let right = self.width - 1 - inset;
            let bottom = self.height - 1 - inset;
            let lit = self.at(inset, inset);
            let shaded = self.at(right, bottom);
            let across = (inset..right).all(|x| self.at(x, inset) == lit && self.at(x, bottom) == shaded);
            let down = (inset..bottom).all(|y| self.at(inset, y) == lit && self.at(right, y) == shaded);
            (across && down).then_some([lit, shaded])
        };
        let [a, b] = ring(0)?;
        let [c, d] = ring(1)?;
        Some([a, b, c, d])
    }

    /// Returns whether the picture is made of one-coloured squares of `side` pixels, as sharply scaled pixel art is.
    pub fn is_blocky(&self, side: i32) -> bool {
        (0..self.height).all(|y| (0..self.width).all(|x| self.at(x, y) == self.at(x - x % side, y - y % side)))
    }
}
