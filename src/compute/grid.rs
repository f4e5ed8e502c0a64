//! A rectangle of values, one for each cell.

use crate::base::error::Result;
use crate::base::monitor::filled;
use crate::board::{Bounds, Cell};

/// Values in the order of [`Bounds::cells`].
pub(crate) struct Grid<T> {
    pub(crate) bounds: Bounds,
    pub(crate) values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(crate) fn new(bounds: Bounds, value: T) -> Result<Self> {
        // In 32 bits an area may not fit, and is then refused for memory.
        let count = usize::try_from(bounds.area()).unwrap_or(usize::MAX);
        Ok(Self { bounds, values: filled(value, count)? })
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Option<T> {
        self.bounds.contains(cell).then(|| self.values[self.bounds.position(cell)])
    }

    /// Row `y` of `part`, which lies within the grid.
    pub(crate) fn row(&self, part: Bounds, y: i64) -> &[T] {
        &self.values[self.bounds.position(Cell::new(part.min.x, y))..][..part.width() as usize]
    }

    pub(crate) fn row_mut(&mut self, part: Bounds, y: i64) -> &mut [T] {
        &mut self.values[self.bounds.position(Cell::new(part.min.x, y))..][..part.width() as usize]
    }
}
