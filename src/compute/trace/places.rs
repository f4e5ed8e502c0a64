//! A trace's numbers as they are written, and the ways to stand them on a board.

use super::options::{Columns, FileOrigin};
use super::table::BLANK;
use crate::base::limits;
use crate::base::names::Choice;
use crate::base::words::grouped;
use crate::board::{Board, Cell, Squares};

/// The squares, the cells or both, a row for each place that the piece stood on.
pub(super) struct Places {
    /// Empty if the file has none, and so are the `pairs`.
    pub(super) squares: Vec<i64>,
    /// x and y if a header calls them so, and otherwise in the file's order.
    pub(super) pairs: [Vec<i64>; 2],
    pub(super) y_comes_first: bool,
    /// The order of the pair, if a header calls it a row and a column.
    pub(super) row_and_column: Option<Columns>,
    pub(super) has_header: bool,
    pub(super) lines: Vec<u32>,
}

/// How a pair of numbers makes x and y: they may change places, and then signs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Axes {
    pub(super) swapped: bool,
    pub(super) x_left: bool,
    pub(super) y_down: bool,
}

/// One way to stand a file's numbers on a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reading {
    pub(super) board: Board,
    pub(super) first: u64,
    pub(super) axes: Axes,
    pub(super) origin: FileOrigin,
}

impl Places {
    pub(super) fn count(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn has_cells(&self) -> bool {
        !self.pairs[0].is_empty()
    }

    /// What `--columns` makes of the pairs. A header's own names for them count before their order.
    pub(super) fn axes(&self, columns: Option<Columns>) -> Axes {
        let columns = match columns {
            Some(Columns::Xy | Columns::XyDown) => columns,
            _ => self.row_and_column.or(columns),
        };
        let down = Axes { y_down: true, ..Axes::default() };
        match columns {
            Some(Columns::XyDown) => down,
            Some(Columns::RowCol) => Axes { swapped: !self.y_comes_first, ..down },
            Some(Columns::ColRow) => Axes { swapped: self.y_comes_first, ..down },
            _ => Axes::default(),
        }
    }

    /// `line 13`, or `line 1 (place 13)` where a line holds several.
    pub(super) fn name(&self, row: usize) -> String {
        let line = self.lines[row];
        let around = &self.lines[row.saturating_sub(1)..self.count().min(row + 2)];
        if around.iter().filter(|other| **other == line).count() > 1 {
            format!("line {line} (item {})", row + 1)
        } else {
            format!("line {line}")
        }
    }

    /// The square in `row`, if it has one.
    pub(super) fn square(&self, row: usize) -> Option<i64> {
        self.squares.get(row).copied().filter(|square| *square != BLANK)
    }

    fn pair(&self, row: usize) -> [i64; 2] {
        [0, 1].map(|side| self.pairs[side].get(row).copied().unwrap_or(BLANK))
    }

    /// The cell of `row`, or why it has none.
    pub(super) fn cell(&self, row: usize, reading: &Reading) -> Result<Cell, Misplaced> {
        let squares = Squares::new(reading.board, reading.first);
        let pair = match (self.pair(row), self.square(row)) {
            ([BLANK, BLANK], Some(square)) => {
                let cell = u64::try_from(square).ok().and_then(|square| squares.find(square));
                return cell.ok_or(Misplaced::Square(square));
            }
            ([BLANK, _] | [_, BLANK], _) => return Err(Misplaced::Missing),
            (pair, _) => pair,
        };
        let origin = match reading.origin {
            FileOrigin::At(x, y) => [x, y],
            FileOrigin::First => self.pair(0),
        };
        let Axes { swapped, x_left, y_down } = reading.axes;
        let coordinate = |side: bool, is_negated: bool| {
            let value = pair[usize::from(side)].saturating_sub(origin[usize::from(side)]);
            if is_negated { value.saturating_neg() } else { value }
        };
        let cell = Cell::new(coordinate(swapped, x_left), coordinate(!swapped, y_down));
        match (squares.at(cell), self.square(row)) {
            (None, _) => Err(Misplaced::Cell(cell)),
            (Some(own), Some(given)) if i64::try_from(own) != Ok(given) => {
                Err(Misplaced::Disagreeing { cell, own, given })
            }
            _ => Ok(cell),
        }
    }
}

/// Why a row stands for no cell.
pub(super) enum Misplaced {
    Missing,
    Square(i64),
    Cell(Cell),
    Disagreeing { cell: Cell, own: u64, given: i64 },
}

impl Misplaced {
    /// The cause, and the remedy if nothing better is known.
    pub(super) fn words(&self, reading: &Reading) -> (String, &'static str) {
        let board = reading.board.name();
        match *self {
            Self::Missing => ("the x or y value is missing".into(), "fill it in"),
            Self::Square(square @ ..=0) => (
                format!(
                    "square {square} is off the board, whose squares count from {}",
                    reading.first
                ),
                "correct it",
            ),
            Self::Square(square) => {
                let limit = grouped(limits::COORDINATE as u64);
                (
                    format!("square {square} is too large: the limit is {limit} cells from (0, 0)"),
                    "correct it",
                )
            }
            Self::Cell(Cell { x, y }) => (
                format!("cell ({x}, {y}) is off the {board} board"),
                "correct it, or choose another --board",
            ),
            Self::Disagreeing { cell: Cell { x, y }, own, given } => (
                format!("cell ({x}, {y}) is square {own} on the {board} board, not {given}"),
                "correct it, or set --board and --first to the file's",
            ),
        }
    }
}
