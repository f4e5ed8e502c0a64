//! A trace's numbers as they are written, and the ways to put them on a board.

use super::options::FileOrigin;
use crate::base::limits;
use crate::base::message::{Message, message};
use crate::base::names::Choice;
use crate::base::option_name::OptionName;
use crate::base::words::grouped;
use crate::board::{Board, Cell, Squares};

/// Where the piece stood, as one row has it: a square, a pair of numbers, or both.
#[derive(Clone, Copy)]
pub(super) struct TraceRow {
    pub(super) line: usize,
    pub(super) square: Option<i64>,
    pub(super) pair: Option<[i64; 2]>,
}

/// How a pair of numbers makes x and y: they may be swapped, and then negated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Axes {
    pub(super) swapped: bool,
    pub(super) x_left: bool,
    pub(super) y_down: bool,
}

/// One way to put a file's numbers on a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reading {
    pub(super) board: Board,
    pub(super) first: u64,
    pub(super) axes: Axes,
    pub(super) origin: FileOrigin,
}

impl Reading {
    /// The cell of `row` in a file that begins with `start`, or why it has none.
    pub(super) fn cell(&self, row: &TraceRow, start: &TraceRow) -> Result<Cell, NoCell> {
        let squares = Squares::new(self.board, self.first);
        let Some(pair) = row.pair else {
            let square = row.square.unwrap_or_default();
            let cell = u64::try_from(square).ok().and_then(|square| squares.find(square));
            return cell.ok_or(NoCell::Square(square));
        };
        let origin = match self.origin {
            FileOrigin::At(x, y) => [x, y],
            FileOrigin::First => start.pair.unwrap_or_default(),
        };
        let [a, b] = [0, 1].map(|side| pair[side].saturating_sub(origin[side]));
        let (x, y) = if self.axes.swapped { (b, a) } else { (a, b) };
        let signed =
            |value: i64, is_negated| if is_negated { value.saturating_neg() } else { value };
        let cell = Cell::new(signed(x, self.axes.x_left), signed(y, self.axes.y_down));
        match (squares.at(cell), row.square) {
            (None, _) => Err(NoCell::Cell(cell)),
            (Some(own), Some(given)) if i64::try_from(own) != Ok(given) => {
                Err(NoCell::Disagreeing { cell, own, given })
            }
            _ => Ok(cell),
        }
    }
}

/// Why a row stands for no cell.
pub(super) enum NoCell {
    Square(i64),
    Cell(Cell),
    Disagreeing { cell: Cell, own: u64, given: i64 },
}

impl NoCell {
    pub(super) fn cause(&self, reading: &Reading) -> String {
        let (board, first) = (reading.board.name(), reading.first);
        match *self {
            Self::Square(square @ ..=0) => {
                format!("square {square} is off the board, whose squares count from {first}")
            }
            Self::Square(square) => {
                let limit = grouped(limits::COORDINATE as u64);
                format!("square {square} is too large: the limit is {limit} cells from (0, 0)")
            }
            Self::Cell(Cell { x, y }) => format!("cell ({x}, {y}) is off the {board} board"),
            Self::Disagreeing { cell: Cell { x, y }, own, given } => {
                format!("cell ({x}, {y}) is square {own} on the {board} board, not {given}")
            }
        }
    }

    /// What to do about it, if nothing better is known.
    pub(super) fn remedy(&self) -> Message {
        let (board, first) = (OptionName::Board, OptionName::First);
        match self {
            Self::Square(_) => message!["correct it"],
            Self::Cell(_) => message!["correct it, or choose another ", board],
            Self::Disagreeing { .. } => {
                message!["correct it, or set ", board, " and ", first, " to the file's"]
            }
        }
    }
}
