//! A cell as a user names it: by its square, or by its coordinates.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Squares};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::message::message;
use crate::base::option_name::OptionName;
use crate::base::words::{grouped, parse_count};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Location {
    Square(u64),
    Cell(Cell),
}

impl Location {
    /// The cell, if the board has it.
    pub(crate) fn on(self, squares: Squares) -> Result<Cell> {
        let square = match self {
            Self::Square(square) => square,
            Self::Cell(cell) => squares.at(cell).ok_or_else(|| off_board(cell, squares))?,
        };
        if square < squares.first {
            return Err(Error::request(message![
                "squares count from 1; add ",
                OptionName::First,
                " 0 to count from 0"
            ]));
        }
        Ok(squares.cell(limits::within(square, 0, limits::SQUARE)?))
    }
}

fn off_board(cell: Cell, squares: Squares) -> Error {
    if !Squares::NUMBERED.contains(cell) {
        let limit = grouped(limits::COORDINATE as u64);
        return Error::request(format!("the limit is {limit} cells from (0, 0)"));
    }
    let extent = squares.extent();
    let edges = [(extent.min.x, "x >= 0"), (extent.min.y, "y >= 0"), (extent.max.y, "y <= 0")];
    let edges: Vec<&str> = edges.iter().filter(|(at, _)| *at == 0).map(|(_, edge)| *edge).collect();
    Error::request(format!("that cell is off the board, which has {}", edges.join(" and ")))
}

impl FromStr for Location {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim().replace('−', "-");
        let Some(inside) = text.strip_prefix('(') else {
            let square =
                parse_count(&text).map_err(|error| error.and("; or a cell, such as '(3,-4)'"))?;
            return limits::within(square, 0, limits::SQUARE).map(Self::Square);
        };
        let pair = inside.strip_suffix(')').and_then(|pair| pair.split_once(','));
        match pair.map(|(x, y)| (x.trim().parse(), y.trim().parse())) {
            Some((Ok(x), Ok(y))) => Ok(Self::Cell(Cell::new(x, y))),
            _ => Err(Error::request("write a cell as two whole numbers, such as '(3,-4)'")),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(square) => write!(formatter, "{square}"),
            Self::Cell(Cell { x, y }) => write!(formatter, "({x},{y})"),
        }
    }
}
