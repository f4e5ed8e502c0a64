//! A walk in the middle: where the piece stands, and what it has visited.

use super::visits::Visits;
use crate::base::error::Result;
use crate::board::{Cell, Move, Squares};
use crate::rule::{Candidate, Context, Evaluator, History, Position, Tables};

pub(crate) struct State {
    pub(super) squares: Squares,
    pub(super) moves: Vec<Move>,
    pub(crate) visits: Visits,
    pub(crate) position: Position,
    pub(crate) steps: u64,
    /// How many different squares have been visited. The shortcut, which no filter meets, leaves
    /// this and the last move behind.
    pub(super) visited: u64,
}

impl State {
    /// The value of a key or a filter for the move to `to`.
    #[inline]
    pub(super) fn evaluate(
        &self,
        (value, parameter): (Evaluator, u64),
        to: &Candidate,
        tables: &mut Tables,
    ) -> Result<i64> {
        let Self { squares, position: from, .. } = self;
        value(&mut Context { squares: *squares, from, to, history: self, tables, parameter })
    }
}

impl History for State {
    fn visited(&self) -> u64 {
        self.visited
    }

    fn crowding(&self, cell: Cell) -> u64 {
        self.moves.iter().filter(|step| self.visits.count(cell + **step) > 0).count() as u64
    }
}
