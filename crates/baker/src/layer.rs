//! Palette-indexed pixels that store only the rectangle they cover.

use crate::palette::Colour;

const SHADOW_ALPHA: u8 = 72;

/// Right and bottom are exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Bounds {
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

/// How a pixel takes the room's light. `glow` keeps the later of two in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lighting {
    AtLeast(u8),
    Emissive,
    Fixed(u8),
    /// See-through, for a picture that the program lays over others.
    Shadow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pixel {
    pub colour: Colour,
    pub lighting: Lighting,
}

impl Pixel {
    pub fn new(colour: Colour) -> Self {
        Self { colour, lighting: Lighting::AtLeast(0) }
    }

    pub fn alpha(self) -> u8 {
        if self.lighting == Lighting::Shadow { SHADOW_ALPHA } else { u8::MAX }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Layer {
    bounds: Bounds,
    pixels: Box<[Option<Pixel>]>,
}

impl Layer {
    pub fn blank(bounds: Bounds) -> Self {
        Self { bounds, pixels: vec![None; bounds.area()].into() }
    }

    pub fn from_fn(bounds: Bounds, mut pixel_at: impl FnMut(i32, i32) -> Option<Pixel>) -> Self {
        let mut layer = Self::blank(bounds);
        let mut index = 0;
        bounds.for_each(|x, y| {
            layer.pixels[index] = pixel_at(x, y);
            index += 1;
        });
        layer
    }

    /// A rectangle that holds every pixel, perhaps with room to spare.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The smallest rectangle that holds every pixel.
    pub fn tight_bounds(&self) -> Bounds {
        let mut tight = Bounds::default();
        self.for_each(|x, y, _| {
            if x < tight.left || x >= tight.right || y >= tight.bottom || y < tight.top {
                tight = tight.union(Bounds::sized(1, 1).moved(x, y));
            }
        });
        tight
    }

    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let Bounds { left, top, right, bottom } = self.bounds;
        if x < left || x >= right || y < top || y >= bottom {
            return None;
        }
        Some(((y - top) * (right - left) + x - left) as usize)
    }

    #[inline(always)]
    pub fn get(&self, x: i32, y: i32) -> Option<Pixel> {
        match self.index(x, y) {
            Some(index) => self.pixels[index],
            None => None,
        }
    }

    pub fn has(&self, x: i32, y: i32) -> bool {
        self.get(x, y).is_some()
    }

    /// Does nothing outside the bounds.
    #[inline(always)]
    pub fn set(&mut self, x: i32, y: i32, pixel: Option<Pixel>) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = pixel;
        }
    }

    /// Visits the filled pixels in reading order.
    pub fn for_each(&self, mut visit: impl FnMut(i32, i32, Pixel)) {
        let mut index = 0;
        self.bounds.for_each(|x, y| {
            if let Some(pixel) = self.pixels[index] {
                visit(x, y, pixel);
            }
            index += 1;
        });
    }

    /// A copy with each filled pixel changed, or cleared where `change` gives `None`.
    pub fn map(&self, mut change: impl FnMut(i32, i32, Pixel) -> Option<Pixel>) -> Self {
        let mut changed = Self::blank(self.bounds);
        self.for_each(|x, y, pixel| changed.set(x, y, change(x, y, pixel)));
        changed
    }

    pub fn moved(mut self, dx: i32, dy: i32) -> Self {
        self.bounds = self.bounds.moved(dx, dy);
        self
    }

    pub fn clipped(self, clip: Bounds) -> Self {
        let bounds = self.bounds.intersection(clip);
        if bounds == self.bounds { self } else { self.reframed(bounds) }
    }

    /// A copy with other bounds. The pixels stay where they are.
    pub fn reframed(&self, bounds: Bounds) -> Self {
        let mut layer = Self::blank(bounds);
        let shared = self.bounds.intersection(bounds);
        let width = shared.width() as usize;
        for y in shared.top..shared.bottom {
            if let (Some(from), Some(to)) = (self.index(shared.left, y), layer.index(shared.left, y)) {
                layer.pixels[to..to + width].copy_from_slice(&self.pixels[from..from + width]);
            }
        }
        layer
    }

    /// Paints `above` over this layer, which grows to hold it.
    pub fn paint(&mut self, above: Self) {
        if self.pixels.is_empty() {
            *self = above;
            return;
        }
        let bounds = self.bounds.union(above.bounds);
        if bounds != self.bounds {
            *self = self.reframed(bounds);
        }
        above.for_each(|x, y, pixel| {
            if pixel.lighting != Lighting::Shadow || !self.has(x, y) {
                self.set(x, y, Some(pixel));
            }
        });
    }
}
