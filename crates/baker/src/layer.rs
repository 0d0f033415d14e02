//! Stores pictures as palette colours, and only within the rectangle that they cover.

use crate::bounds::PixelBounds;
use crate::palette::PaletteIndex;

/// A see-through shadow has this opacity, out of 255.
const SHADOW_ALPHA: u8 = 72;

/// Says how a pixel takes the light of a room at night. `glow` keeps the later of two in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lighting {
    /// The pixel takes the light where it is, but never less than this level.
    AtLeast(u8),
    /// The pixel keeps its day colour.
    Emissive,
    /// The pixel has this light level wherever it is.
    Fixed(u8),
    /// The pixel is see-through, for a picture that the program lays over others.
    Shadow,
}

/// A filled pixel has a palette colour and a way of taking the light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pixel {
    pub colour: PaletteIndex,
    pub lighting: Lighting,
}

impl Pixel {
    pub fn new(colour: PaletteIndex) -> Self {
        Self { colour, lighting: Lighting::AtLeast(0) }
    }

    pub fn alpha(self) -> u8 {
        if self.lighting == Lighting::Shadow { SHADOW_ALPHA } else { u8::MAX }
    }
}

/// A layer is a rectangle of pixels at a place on the canvas, each of them filled or clear.
#[derive(Clone, Debug, Default)]
pub struct PixelLayer {
    bounds: PixelBounds,
    pixels: Box<[Option<Pixel>]>,
}

impl PixelLayer {
    pub fn blank(bounds: PixelBounds) -> Self {
        Self { bounds, pixels: vec![None; bounds.area()].into() }
    }

    pub fn from_fn(bounds: PixelBounds, mut pixel_at: impl FnMut(i32, i32) -> Option<Pixel>) -> Self {
        let mut layer = Self::blank(bounds);
        let mut index = 0;
        bounds.for_each(|x, y| {
            layer.pixels[index] = pixel_at(x, y);
            index += 1;
        });
        layer
    }

    /// Returns a rectangle that holds every pixel, perhaps with room to spare.
    pub fn bounds(&self) -> PixelBounds {
        self.bounds
    }

    /// Returns the smallest rectangle that holds every filled pixel.
    pub fn tight_bounds(&self) -> PixelBounds {
        let mut tight = PixelBounds::default();
        self.for_each(|x, y, _| {
            if x < tight.left || x >= tight.right || y >= tight.bottom || y < tight.top {
                tight = tight.union(PixelBounds::sized(1, 1).moved(x, y));
            }
        });
        tight
    }

    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let PixelBounds { left, top, right, bottom } = self.bounds;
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

    /// Returns whether the pixel at this point is filled.
    pub fn has(&self, x: i32, y: i32) -> bool {
        self.get(x, y).is_some()
    }

    /// Fills or clears a pixel. Does nothing outside the bounds.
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

    /// Returns a copy with each filled pixel changed, or cleared where `change` gives `None`.
    pub fn map(&self, mut change: impl FnMut(i32, i32, Pixel) -> Option<Pixel>) -> Self {
        let mut changed = Self::blank(self.bounds);
        self.for_each(|x, y, pixel| changed.set(x, y, change(x, y, pixel)));
        changed
    }

    pub fn moved(mut self, dx: i32, dy: i32) -> Self {
        self.bounds = self.bounds.moved(dx, dy);
        self
    }

    pub fn clipped(self, clip: PixelBounds) -> Self {
        let bounds = self.bounds.intersection(clip);
        if bounds == self.bounds { self } else { self.with_bounds(bounds) }
    }

    /// Returns a copy with other bounds. The pixels stay where they are.
    pub fn with_bounds(&self, bounds: PixelBounds) -> Self {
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

    /// Paints `above` over this layer, which grows to hold it. A shadow falls only where the layer is clear.
    pub fn paint(&mut self, above: Self) {
        if self.pixels.is_empty() {
            *self = above;
            return;
        }
        let bounds = self.bounds.union(above.bounds);
        if bounds != self.bounds {
            *self = self.with_bounds(bounds);
        }
        above.for_each(|x, y, pixel| {
            if pixel.lighting != Lighting::Shadow || !self.has(x, y) {
                self.set(x, y, Some(pixel));
            }
        });
    }
}
