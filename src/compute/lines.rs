//! The lines along which riders move, numbered so that something can be kept for each.

use crate::board::{Cell, Lattice, Move, Piece};

/// All the lines of one direction.
#[derive(Clone, Copy)]
pub(super) struct Lines(Move);

impl Lines {
    /// Each direction in which `piece` rides, without its opposite.
    pub(super) fn of(piece: &Piece, lattice: Lattice) -> impl Iterator<Item = Self> + use<> {
        piece.rides(lattice).into_iter().filter(|ride| *ride > Move::default()).map(Self)
    }

    /// The number of the line through `cell`: 0, 1, 2 and so on, to each side of (0, 0) in turn.
    /// No rider's leap passes over a cell's centre, so it can land on every cell of its line.
    #[inline]
    pub(super) fn through(self, cell: Cell) -> u64 {
        let side = self.0.x * cell.y - self.0.y * cell.x;
        2 * side.unsigned_abs() - u64::from(side < 0)
    }
}

/// The moves of `piece` that lie on none of its lines.
pub(super) fn leaps(piece: &Piece, lattice: Lattice) -> Vec<Move> {
    let rides = piece.rides(lattice);
    piece.moves(lattice).into_iter().filter(|leap| !rides.contains(leap)).collect()
}
