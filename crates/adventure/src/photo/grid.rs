//! Stores a value for each pixel of a picture.

use std::ops::{Index, IndexMut};

/// A pixel is found by its `(x, y)`, counted from the top left.
pub type PixelPos = (i32, i32);

/// These are the steps to a pixel's four neighbours, clockwise from the right.
pub const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// Holds a value for each pixel, and is indexed by `(x, y)`. A position outside means the nearest one inside.
#[derive(Clone)]
pub struct PixelGrid<T> {
    pub width: i32,
    pub height: i32,
    pub cells: Vec<T>,
}

impl<T: Copy> PixelGrid<T> {
    pub fn from_fn(width: i32, height: i32, mut cell: impl FnMut(i32, i32) -> T) -> Self {
        let mut cells = Vec::with_capacity((width * height) as usize);
        for y in 0..height {
            cells.extend((0..width).map(|x| cell(x, y)));
        }
        Self { width, height, cells }
    }

    pub fn map<U: Copy>(&self, mut change: impl FnMut(i32, i32, T) -> U) -> PixelGrid<U> {
        PixelGrid::from_fn(self.width, self.height, |x, y| change(x, y, self.cells[(y * self.width + x) as usize]))
    }

    /// Lists the position of every pixel, row by row.
    pub fn positions(&self) -> impl Iterator<Item = (i32, i32)> + use<T> {
        let width = self.width;
        (0..width * self.height).map(move |index| (index % width, index / width))
    }
}

impl<T> PixelGrid<T> {
    pub fn contains(&self, x: i32, y: i32) -> bool {
        x >= 0 && y >= 0 && x < self.width && y < self.height
    }

    fn offset(&self, x: i32, y: i32) -> usize {
        // Spelt out because every step of a conversion comes through here, and tests run it unoptimised.
        let x = if x < 0 {
            0
        } else if x < self.width {
            x
        } else {
            self.width - 1
        };
        let y = if y < 0 {
            0
        } else if y < self.height {
            y
        } else {
            self.height - 1
        };
        (y * self.width + x) as usize
    }
}

impl PixelGrid<f32> {
    /// Replaces each value with the mean of the square that reaches `radius` pixels from it.
    pub fn blurred(&self, radius: i32) -> Self {
        self.blurred_rows_transposed(radius).blurred_rows_transposed(radius)
    }

    /// Blurs each row and swaps the axes, so that two calls blur both ways.
    fn blurred_rows_transposed(&self, radius: i32) -> Self {
        let mut turned = Self { width: self.height, height: self.width, cells: self.cells.clone() };
        let width = self.width as usize;
        let height = self.height as usize;
        let radius = radius as usize;
        for (y, row) in self.cells.chunks(width).enumerate() {
            let padded = [&vec![row[0]; radius], row, &vec![row[width - 1]; radius + 1]].concat();
            let mut sum: f32 = padded[..=2 * radius].iter().sum();
            for x in 0..width {
                turned.cells[x * height + y] = sum / (2 * radius + 1) as f32;
                sum += padded[x + 2 * radius + 1] - padded[x];
            }
        }
        turned
    }
}

impl<T> Index<(i32, i32)> for PixelGrid<T> {
    type Output = T;

    fn index(&self, (x, y): (i32, i32)) -> &T {
        &self.cells[self.offset(x, y)]
    }
}

impl<T> IndexMut<(i32, i32)> for PixelGrid<T> {
    fn index_mut(&mut self, (x, y): (i32, i32)) -> &mut T {
        let offset = self.offset(x, y);
        &mut self.cells[offset]
    }
}
