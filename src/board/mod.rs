//! Numbered boards: which square each cell is. Each numbering is a file.

mod cell;
mod diagonal;
mod diamond;
mod half_plane;
mod hex;
mod hilbert;
mod lattice;
mod location;
mod movement;
mod piece;
mod quadrant;
mod run;
mod snake;
mod span;
mod spiral;
#[cfg(test)]
mod tests;

pub use cell::Cell;
pub(crate) use cell::{Bounds, Move};
pub(crate) use hilbert::stretches;
pub(crate) use lattice::Lattice;
pub(crate) use location::Location;
pub use piece::Piece;
pub(crate) use piece::PieceName;
pub(crate) use run::Run;
pub(crate) use span::Span;

use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::names::{Choice, choice};

/// Stands for "no edge on this side": beyond every cell that a piece may reach.
const OPEN: i64 = 4 * limits::COORDINATE;

choice! {
    /// A way to number the cells of an infinite board.
    pub enum Board as "board" {
        /// The whole plane, in an anticlockwise square spiral.
        #[default]
        Spiral = "spiral",
        /// The lower right quarter, along its antidiagonals.
        Diagonal = "diagonal",
        /// The whole plane, in an anticlockwise diamond spiral.
        Diamond = "diamond",
        /// The upper half, in nested arches.
        HalfPlane = "half-plane",
        /// The upper right quarter, in L-shaped shells.
        Quadrant = "quadrant",
        /// Hexagonal cells, in a clockwise spiral.
        Hex = "hex",
        /// The upper right quarter, in L-shaped shells of alternating direction.
        Snake = "snake",
        /// The upper right quarter, along the Hilbert curve.
        Hilbert = "hilbert",
    }
}

/// One board's numbering. An index counts the cells from 0, whatever `--first` is.
pub(crate) struct Numbering {
    pub(crate) board: Board,
    pub(crate) lattice: Lattice,
    /// The cells that are on the board.
    pub(crate) extent: Bounds,
    pub(crate) index: fn(Cell) -> i64,
    pub(crate) cell: fn(i64) -> Cell,
    /// A convex measure of the distance from (0, 0). Each shell is numbered before the next.
    pub(crate) shell: fn(Cell) -> i64,
    pub(crate) side: fn(Cell) -> Side,
    /// Whether it is the Hilbert curve, whose shells are not one cell thick but double in size, and
    /// are filled in turns too tight for straight runs to pay.
    pub(crate) winds: bool,
}

/// A wedge of the board in which any set of moves sorts by square in one fixed order.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    /// Below [`Side::MOST`].
    pub(crate) id: usize,
    /// Every on-board cell this near along x and y is in the same wedge.
    pub(crate) clearance: i64,
}

impl Side {
    pub(crate) const MOST: usize = 8;

    /// The four wedges between the diagonals through (0, 0).
    fn between_diagonals(Cell { x, y }: Cell) -> Self {
        let id = 2 * usize::from(x > y) + usize::from(x > -y);
        Self { id, clearance: ((x.abs() - y.abs()).abs() - 1) / 2 }
    }
}

impl Board {
    pub(crate) fn numbering(self) -> &'static Numbering {
        match self {
            Self::Spiral => &spiral::NUMBERING,
            Self::Diagonal => &diagonal::NUMBERING,
            Self::Diamond => &diamond::NUMBERING,
            Self::HalfPlane => &half_plane::NUMBERING,
            Self::Quadrant => &quadrant::NUMBERING,
            Self::Hex => &hex::NUMBERING,
            Self::Snake => &snake::NUMBERING,
            Self::Hilbert => &hilbert::NUMBERING,
        }
    }

    /// The square at `cell`, counting from 1. `None` off the board, and over 800 million cells
    /// from (0, 0).
    pub fn square(self, cell: Cell) -> Option<u64> {
        Squares::new(self, 1).at(cell)
    }

    /// The cell of `square`, counting from 1. `None` for 0, and over 800 million cells from (0, 0).
    pub fn cell(self, square: u64) -> Option<Cell> {
        Squares::new(self, 1).find(square)
    }

    /// The middle of `cell` on the plane, where y is up and neighbours are 1 apart.
    pub fn centre_of(self, cell: Cell) -> (f64, f64) {
        self.numbering().lattice.plane(cell)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::named(name)
    }
}

/// A board together with the number of its first square.
#[derive(Clone, Copy)]
pub(crate) struct Squares {
    pub(crate) numbering: &'static Numbering,
    pub(crate) first: u64,
}

impl Squares {
    /// The cells whose squares fit in an `i64` on every board.
    pub(crate) const NUMBERED: Bounds = {
        let far = limits::COORDINATE;
        Bounds::new(-far, -far, far, far)
    };

    pub(crate) fn new(board: Board, first: u64) -> Self {
        Self { numbering: board.numbering(), first }
    }

    /// The board in an error or a warning.
    pub(crate) fn described(self) -> String {
        format!(
            "`{}` board{}",
            self.numbering.board.name(),
            if self.first == 0 { " from 0" } else { "" }
        )
    }

    pub(crate) fn lattice(self) -> Lattice {
        self.numbering.lattice
    }

    pub(crate) fn extent(self) -> Bounds {
        self.numbering.extent
    }

    /// The square of a cell that is known to be on the board.
    #[inline]
    pub(crate) fn square(self, cell: Cell) -> u64 {
        (self.numbering.index)(cell) as u64 + self.first
    }

    /// The cell of a square that is known to be on the board.
    #[inline]
    pub(crate) fn cell(self, square: u64) -> Cell {
        (self.numbering.cell)((square - self.first) as i64)
    }

    /// The square of any cell.
    pub(crate) fn at(self, cell: Cell) -> Option<u64> {
        (Self::NUMBERED.contains(cell) && self.extent().contains(cell)).then(|| self.square(cell))
    }

    /// The cell of any square.
    pub(crate) fn find(self, square: u64) -> Option<Cell> {
        let index = i64::try_from(square.checked_sub(self.first)?).ok()?;
        // The outermost numbered cell of any board has a lower index, and the formulas hold to here.
        let cell = (index <= 81 * limits::SQUARE as i64).then(|| (self.numbering.cell)(index))?;
        Self::NUMBERED.contains(cell).then_some(cell)
    }

    /// Every square with its cell, in rising order.
    pub(crate) fn rising(self) -> impl Iterator<Item = (u64, Cell)> {
        let mut cell = Cell::default();
        let mut heading = Move::default();
        (self.first..).map(move |square| {
            // Numberings run in straight lines, and checking a guess needs no square root.
            let guess = cell + heading;
            if self.extent().contains(guess) && self.square(guess) == square {
                cell = guess;
            } else {
                let found = self.cell(square);
                heading = Move::between(cell, found);
                cell = found;
            }
            (square, cell)
        })
    }
}

/// The largest `n` with n(n + 1)/2 at most `index`.
fn triangle_root(index: i64) -> i64 {
    let root = (2 * index as u64).isqrt();
    (if root * (root + 1) > 2 * index as u64 { root - 1 } else { root }) as i64
}
