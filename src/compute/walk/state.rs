//! A walk in the middle: where the piece stands, and what has been visited.

use super::past::Past;
use super::visits::Visits;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Cell, Move, Squares};
use crate::rule::{Candidate, Formula, History, Position, Rule};

pub(crate) struct State {
    pub(super) squares: Squares,
    pub(super) moves: Vec<Move>,
    pub(crate) visits: Visits,
    pub(super) past: Past,
    /// Whose turn it is, from 0.
    pub(super) walker: usize,
    /// Of the piece whose turn it is.
    pub(crate) position: Position,
    pub(crate) steps: u64,
    /// How many different squares have been visited. The shortcut, which no formula meets, leaves
    /// this and the last move behind.
    pub(super) visited: u64,
}

impl State {
    pub(super) fn new(rule: &Rule, monitor: &Monitor) -> Result<Self> {
        Ok(Self {
            squares: rule.squares(),
            moves: rule.moves(),
            visits: Visits::new(rule, monitor)?,
            past: Past::new(rule.lookback().terms),
            walker: 0,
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

    /// Steps to `to` without a visit, as when backing up.
    #[inline]
    pub(crate) fn pass_to(&mut self, Candidate { cell, square, .. }: Candidate) {
        let last_move = Some(Move::between(self.position.cell, cell));
        self.position = Position { cell, square, last_move };
        self.past.note_term(square);
        self.steps += 1;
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

    fn walker(&self) -> u64 {
        self.walker as u64 + 1
    }

    fn visits(&self, cell: Cell) -> u64 {
        if Squares::NUMBERED.contains(cell) { self.visits.count(cell) } else { 0 }
    }

    fn last_visit(&self, cell: Cell) -> Option<u64> {
        let cell = Some(cell).filter(|cell| Squares::NUMBERED.contains(*cell))?;
        self.visits.last_visit(cell).try_into().ok()
    }

    fn earlier(&self, terms: u64) -> Option<u64> {
        self.past.earlier(terms)
    }
}
