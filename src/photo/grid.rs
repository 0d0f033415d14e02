//! A value for each pixel of a picture.

use std::ops::{Index, IndexMut};

pub const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// Indexed by `(x, y)`. A place outside means the nearest one inside.
#[derive(Clone)]
pub struct Grid<T> {
    pub width: i32,
    pub height: i32,
    pub cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn from_fn(width: i32, height: i32, mut cell: impl FnMut(i32, i32) -> T) -> Self {
        let cells = (0..width * height).map(|index| cell(index % width, index / width)).collect();
        Self { width, height, cells }
    }

    pub fn map<U: Copy>(&self, mut change: impl FnMut(i32, i32, T) -> U) -> Grid<U> {
        Grid::from_fn(self.width, self.height, |x, y| change(x, y, self.cells[(y * self.width + x) as usize]))
    }

    /// Row by row.
    pub fn places(&self) -> impl Iterator<Item = (i32, i32)> + use<T> {
        let width = self.width;
        (0..width * self.height).map(move |index| (index % width, index / width))
    }
}

impl<T> Grid<T> {
    pub fn contains(&self, x: i32, y: i32) -> bool {
        x >= 0 && y >= 0 && x < self.width && y < self.height
    }

    fn offset(&self, x: i32, y: i32) -> usize {
        if self.contains(x, y) {
            return (y * self.width + x) as usize;
        }
        self.offset(x.clamp(0, self.width - 1), y.clamp(0, self.height - 1))
    }
}

impl Grid<f32> {
    /// The mean of the square that reaches `radius` pixels from each one.
    pub fn blurred(&self, radius: i32) -> Self {
        self.blurred_across_and_turned(radius).blurred_across_and_turned(radius)
    }

    fn blurred_across_and_turned(&self, radius: i32) -> Self {
        let mut turned = Self { width: self.height, height: self.width, cells: self.cells.clone() };
        for y in 0..self.height {
            let mut sum: f32 = (-radius..=radius).map(|x| self[(x, y)]).sum();
            for x in 0..self.width {
                turned[(y, x)] = sum / (2 * radius + 1) as f32;
                sum += self[(x + radius + 1, y)] - self[(x - radius, y)];
            }
        }
        turned
    }
}

impl<T> Index<(i32, i32)> for Grid<T> {
    type Output = T;

    fn index(&self, (x, y): (i32, i32)) -> &T {
        &self.cells[self.offset(x, y)]
    }
}

impl<T> IndexMut<(i32, i32)> for Grid<T> {
    fn index_mut(&mut self, (x, y): (i32, i32)) -> &mut T {
        let offset = self.offset(x, y);
        &mut self.cells[offset]
    }
}
