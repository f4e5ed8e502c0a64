//! Where a piece stands and what it has visited: all that keys and filters may look at.

use crate::board::{Cell, Move, Squares};
use crate::compute::walk::visits::Visits;

/// A piece in the middle of its walk.
pub(crate) struct State {
    pub(crate) squares: Squares,
    pub(crate) moves: Vec<Move>,
    pub(crate) visits: Visits,
    pub(crate) cell: Cell,
    pub(crate) square: u64,
    pub(crate) steps: u64,
    /// How many different squares have been visited. The shortcut, which no filter meets, leaves
    /// this and `last_move` behind.
    pub(crate) visited: u64,
    pub(crate) last_move: Option<Move>,
}

/// A cell one move away.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    /// The move's place in [`State::moves`].
    pub(crate) index: u8,
    pub(crate) cell: Cell,
    pub(crate) square: u64,
    pub(crate) visits: u64,
}

impl State {
    /// The visited cells one move from `cell`.
    pub(crate) fn crowding(&self, cell: Cell) -> u64 {
        self.moves.iter().filter(|step| self.visits.count(cell + **step) > 0).count() as u64
    }

    /// The anticlockwise turn towards `cell` in degrees; a full turn before the first step.
    pub(crate) fn turn_to(&self, cell: Cell) -> f64 {
        let turn = |last| self.squares.lattice().turn(last, Move::between(self.cell, cell));
        self.last_move.map_or(360.0, turn)
    }
}
