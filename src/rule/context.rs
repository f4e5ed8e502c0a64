//! A move that is being weighed: all that keys and filters may look at.

use super::arithmetic::Streams;
use crate::board::{Cell, Move, Squares};

/// Where a piece stands, and how it came there.
#[derive(Clone, Copy, Default)]
pub(crate) struct Position {
    pub(crate) cell: Cell,
    pub(crate) square: u64,
    pub(crate) last_move: Option<Move>,
}

/// A cell that the piece might move to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    /// If one leap leads there, its index among the piece's moves.
    pub(crate) leap: Option<u8>,
    pub(crate) cell: Cell,
    pub(crate) square: u64,
    pub(crate) visits: u64,
}

/// What a rule may ask about the walk so far, however that is stored.
pub(crate) trait History {
    /// The number of the step that is being chosen: 1 for the first move.
    fn step(&self) -> u64;
    /// How many different squares have been visited.
    fn visited(&self) -> u64;
    /// The visited cells one leap from `cell`.
    fn crowding(&self, cell: Cell) -> u64;
}

/// A move with its surroundings.
pub(super) struct Context<'a> {
    pub(crate) squares: Squares,
    pub(crate) from: &'a Position,
    pub(crate) to: &'a Candidate,
    pub(crate) history: &'a dyn History,
    pub(crate) streams: &'a mut Streams,
    /// The K of `crowding=K` or `gap-over=K`.
    pub(crate) parameter: u64,
}

impl Context<'_> {
    /// How many squares come before the candidate's.
    pub(super) fn index(&self) -> u64 {
        self.to.square - self.squares.first
    }

    pub(super) fn delta(&self) -> Move {
        Move::between(self.from.cell, self.to.cell)
    }

    /// The anticlockwise turn in degrees; a full turn before the first step.
    pub(super) fn turn(&self) -> f64 {
        self.from.last_move.map_or(360.0, |last| self.squares.lattice().turn(last, self.delta()))
    }
}
