//! Cells, and rectangles of cells.

use std::ops::{Add, Mul, Neg, Sub};

/// A coordinate: x right, y up, with the first square at (0, 0). On the hexagonal board it is
/// axial: y runs up and to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub(crate) x: i64,
    pub(crate) y: i64,
}

impl Cell {
    /// The cell at (`x`, `y`).
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The coordinate that grows to the right.
    pub const fn x(self) -> i64 {
        self.x
    }

    /// The coordinate that grows upward.
    pub const fn y(self) -> i64 {
        self.y
    }
}

/// The difference between two cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Move {
    pub(crate) x: i64,
    pub(crate) y: i64,
}

impl Add<Move> for Cell {
    type Output = Cell;

    fn add(self, by: Move) -> Cell {
        Cell::new(self.x + by.x, self.y + by.y)
    }
}

impl Sub<Move> for Cell {
    type Output = Cell;

    fn sub(self, by: Move) -> Cell {
        Cell::new(self.x - by.x, self.y - by.y)
    }
}

impl Neg for Move {
    type Output = Move;

    fn neg(self) -> Move {
        Move { x: -self.x, y: -self.y }
    }
}

impl Mul<i64> for Move {
    type Output = Move;

    fn mul(self, times: i64) -> Move {
        Move { x: self.x * times, y: self.y * times }
    }
}

impl Move {
    pub(crate) fn between(from: Cell, to: Cell) -> Self {
        Self { x: to.x - from.x, y: to.y - from.y }
    }

    /// The cells covered along the longer axis.
    pub(crate) fn reach(self) -> i64 {
        self.x.abs().max(self.y.abs())
    }
}

/// A rectangle of cells, with both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) min: Cell,
    pub(crate) max: Cell,
}

impl Bounds {
    pub(crate) const fn new(min_x: i64, min_y: i64, max_x: i64, max_y: i64) -> Self {
        Self { min: Cell::new(min_x, min_y), max: Cell::new(max_x, max_y) }
    }

    pub(crate) const fn of(cell: Cell) -> Self {
        Self { min: cell, max: cell }
    }

    pub(crate) fn width(self) -> i64 {
        (self.max.x - self.min.x + 1).max(0)
    }

    pub(crate) fn height(self) -> i64 {
        (self.max.y - self.min.y + 1).max(0)
    }

    pub(crate) fn area(self) -> u64 {
        (self.width() as u64).saturating_mul(self.height() as u64)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (self.min.x..=self.max.x).contains(&cell.x) && (self.min.y..=self.max.y).contains(&cell.y)
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let (min_x, min_y) = (self.min.x.min(other.min.x), self.min.y.min(other.min.y));
        Self::new(min_x, min_y, self.max.x.max(other.max.x), self.max.y.max(other.max.y))
    }

    /// The cells in both; its area is 0 if there are none.
    pub(crate) fn clipped(self, other: Self) -> Self {
        let (min_x, min_y) = (self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        Self::new(min_x, min_y, self.max.x.min(other.max.x), self.max.y.min(other.max.y))
    }

    pub(crate) fn with(self, cell: Cell) -> Self {
        self.union(Self::of(cell))
    }

    pub(crate) fn grown(self, margin: i64) -> Self {
        self.grown_by(Move { x: margin, y: margin })
    }

    pub(crate) fn grown_by(self, margin: Move) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn middle(self) -> Cell {
        Cell::new(self.min.x.midpoint(self.max.x), self.min.y.midpoint(self.max.y))
    }

    pub(crate) fn corners(self) -> [Cell; 4] {
        let Self { min, max } = self;
        [min, Cell::new(max.x, min.y), max, Cell::new(min.x, max.y)]
    }

    /// Every cell, a row at a time from the bottom.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let Self { min, max } = self;
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Cell::new(x, y)))
    }

    /// The place of `cell` in the order of [`Self::cells`].
    #[inline]
    pub(crate) fn position(self, cell: Cell) -> usize {
        ((cell.y - self.min.y) * (self.max.x - self.min.x + 1) + cell.x - self.min.x) as usize
    }

    /// The inverse of [`Self::position`].
    pub(crate) fn cell_at(self, position: u64) -> Cell {
        let (position, width) = (position as i64, self.width());
        Cell::new(self.min.x + position % width, self.min.y + position / width)
    }
}
