//! Where a piece stands and what it has visited: all that keys and filters may look at.

use super::visits::Visits;
use crate::board::{Cell, Move, Squares};

/// A piece in the middle of its walk.
pub(super) struct State {
    pub(super) squares: Squares,
    pub(super) moves: Vec<Move>,
    pub(super) visits: Visits,
    pub(super) cell: Cell,
    pub(super) square: u64,
    pub(super) steps: u64,
    /// How many different squares have been visited. The shortcut, which no filter meets, leaves
    /// this and `last_move` behind.
    pub(super) visited: u64,
    pub(super) last_move: Option<Move>,
}

/// A cell one move away.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    /// The move's place in [`State::moves`].
    pub(super) index: u8,
    pub(super) cell: Cell,
    pub(super) square: u64,
    pub(super) visits: u64,
}

impl State {
    /// The visited cells one move from `cell`.
    pub(super) fn crowding(&self, cell: Cell) -> u64 {
        self.moves.iter().filter(|step| self.visits.count(cell + **step) > 0).count() as u64
    }

    /// The anticlockwise turn towards `cell` in degrees; a full turn before the first step.
    pub(super) fn turn_to(&self, cell: Cell) -> f64 {
        let turn = |last| self.squares.lattice().turn(last, Move::between(self.cell, cell));
        self.last_move.map_or(360.0, turn)
    }
}
