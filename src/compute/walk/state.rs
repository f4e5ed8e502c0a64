//! A walk in the middle: where the piece stands, and what has been visited.

use super::visits::Visits;
use crate::base::error::Result;
use crate::board::{Cell, Move, Squares};
use crate::rule::{Candidate, Formula, History, Position, Rule};

pub(crate) struct State {
    pub(super) squares: Squares,
    pub(super) moves: Vec<Move>,
    pub(crate) visits: Visits,
    /// Of the piece whose turn it is.
    pub(crate) position: Position,
    pub(crate) steps: u64,
    /// How many different squares have been visited. The shortcut, which no formula meets, leaves
    /// this and the last move behind.
    pub(super) visited: u64,
}

impl State {
    pub(super) fn new(rule: &Rule) -> Result<Self> {
        Ok(Self {
            squares: rule.squares(),
            moves: rule.moves(),
            visits: Visits::new(rule)?,
            position: Position::default(),
            steps: 0,
            visited: 0,
        })
    }

    /// An on-board `cell` as a candidate, whether or not a move leads there.
    pub(crate) fn consider(&self, cell: Cell) -> Candidate {
        let square = self.squares.square(cell);
        Candidate { leap: None, cell, square, visits: self.visits.count(cell) }
    }

    /// The value of `formula` for the move to `to`.
    #[inline]
    pub(crate) fn evaluate(&self, formula: &mut Formula, to: &Candidate) -> Result<i64> {
        formula.of_move(&self.position, to, self)
    }
}

impl History for State {
    fn step(&self) -> u64 {
        // Before any visit it is the start that is being valued.
        if self.visited == 0 { 0 } else { self.steps + 1 }
    }

    fn visited(&self) -> u64 {
        self.visited
    }

    fn crowding(&self, cell: Cell) -> u64 {
        self.moves.iter().filter(|step| self.visits.count(cell + **step) > 0).count() as u64
    }
}
