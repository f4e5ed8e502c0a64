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
    /// Which piece moves, from 1.
    fn walker(&self) -> u64;
    /// The visits so far of any cell, on the board or off it.
    fn visits(&self, cell: Cell) -> u64;
    /// The step of the latest visit of any cell.
    fn last_visit(&self, cell: Cell) -> Option<u64>;
    /// The square that lies `terms` back in the order of play; 1 is the latest.
    fn earlier(&self, terms: u64) -> Option<u64>;
}

/// The history of a board on which nothing has moved.
pub(super) struct Untouched;

impl History for Untouched {
    fn step(&self) -> u64 {
        0
    }

    fn visited(&self) -> u64 {
        0
    }

    fn crowding(&self, _: Cell) -> u64 {
        0
    }

    fn walker(&self) -> u64 {
        1
    }

    fn visits(&self, _: Cell) -> u64 {
        0
    }

    fn last_visit(&self, _: Cell) -> Option<u64> {
        None
    }

    fn earlier(&self, _: u64) -> Option<u64> {
        None
    }
}

/// What must be kept of a walk, beside the visits of each cell, to answer a rule.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Lookback {
    pub(crate) last_visits: bool,
    /// How many of the latest terms.
    pub(crate) terms: u64,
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
