//! Places on a walk, as users name them.

use std::fmt;
use std::str::FromStr;

use super::query::{Query, Terms};
use super::subject::{Kind, Subject};
use super::walk::Walk;
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::names;
use crate::base::option_name::OptionName;
use crate::base::words::{counted, parse_count};
use crate::board::{Cell, Location, Squares};
use crate::rule::Expression;

/// Somewhere on a walk or on its board. It parses from `108223`, `(3,-4)`, `step=307`, `a(308)`,
/// `start`, `end`, `largest` and `unvisited`.
///
/// ```
/// use hoofprint::{Cell, Place, Rule, Walk};
///
/// let walk = Walk::new(&Rule::new())?;
/// assert_eq!("a(2)".parse::<Place>()?.cell(&walk)?, Cell::new(2, -1));
/// assert_eq!(Place::Square(2084).step(&walk)?, Some(2015));
/// assert_eq!(Place::Unvisited.step(&walk)?, None);
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// A square, by its number.
    Square(u64),
    /// A cell, by its coordinates.
    Cell(Cell),
    /// Where a step lands. Step 0 is the start.
    Step(u64),
    /// A term, by its index in the b-file.
    Term(i64),
    /// The first square.
    Start,
    /// The last square.
    End,
    /// The highest square visited.
    Largest,
    /// The lowest square that was never visited.
    Unvisited,
}

const NAMED: [(&str, Place); 4] = [
    ("start", Place::Start),
    ("end", Place::End),
    ("largest", Place::Largest),
    ("unvisited", Place::Unvisited),
];

/// Where a place is on one walk.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub(crate) cell: Cell,
    /// The step that was named, or else the first that stands on the cell, if any does.
    pub(crate) step: Option<u64>,
}

impl Place {
    /// The cell that this is on `walk`. Terms count from the first square's number.
    ///
    /// # Errors
    /// If the board has no such square or cell, or the walk no such step or term.
    pub fn cell(self, walk: &Walk) -> Result<Cell> {
        Ok(self.on(walk, &Query::default(), &Monitor::new())?.cell)
    }

    /// The step that this names, or else the first that stands on it. `None` if no step does.
    ///
    /// # Errors
    /// As for [`Self::cell`].
    pub fn step(self, walk: &Walk) -> Result<Option<u64>> {
        Ok(self.on(walk, &Query::default(), &Monitor::new())?.step)
    }

    /// The cell of a square or of a cell, on any board.
    pub(crate) fn on_board(self, squares: Squares) -> Result<Cell> {
        match self {
            Self::Square(square) => Location::Square(square).on(squares),
            Self::Cell(cell) => Location::Cell(cell).on(squares),
            _ => Err(Error::request("this picture has no such place; name a square or a cell")),
        }
    }

    /// Where this is on `walk`, whose b-file `query` makes.
    pub(crate) fn on(self, walk: &Walk, query: &Query, monitor: &Monitor) -> Result<Spot> {
        let squares = walk.rule.squares();
        let cell = match self {
            Self::Square(_) | Self::Cell(_) => self.on_board(squares)?,
            Self::Largest => squares.cell(walk.largest()),
            Self::Unvisited => squares.cell(walk.lowest_unvisited()),
            Self::Start => return Self::Step(0).on(walk, query, monitor),
            Self::End => return Self::Step(walk.steps()).on(walk, query, monitor),
            Self::Term(index) => {
                return term(index, walk, query, monitor)?.on(walk, query, monitor);
            }
            Self::Step(step) if step <= walk.steps() => {
                return Ok(Spot { cell: walk.trail.cell(step), step: Some(step) });
            }
            Self::Step(_) => {
                let steps = counted(walk.steps(), "step");
                return Err(Error::request(format!("the walk has only {steps}; name one of them")));
            }
        };
        Ok(Spot { cell, step: walk.first_visit(cell) })
    }

    /// The same place as a square, where only the table of a subject that is no walk can tell: a
    /// placement's turn, or a term of a b-file that `--where` has thinned.
    pub(crate) fn by_table(
        self,
        subject: &Subject,
        query: &Query,
        monitor: &Monitor,
    ) -> Result<Self> {
        match (self, &subject.kind) {
            (Self::Term(_), _) if !query.transforms.is_empty() => Err(transformed()),
            (Self::Step(turn), Kind::Placement(placement)) => match placement.played(turn) {
                Some((_, index)) => Ok(Self::Square(index + placement.rule.first)),
                None => {
                    Err(Error::request("there is no such turn in the picture; they count from 1"))
                }
            },
            (
                Self::Term(index),
                Kind::Placement(_) | Kind::Values(_) | Kind::Distances(_, None),
            ) if query.filter.is_some() && !query.terms.are_counts() => {
                let squares = Query { terms: Terms::Squares, ..query.clone() };
                let mut found = None;
                let listed =
                    squares.by_square(&*subject.table(), "n", monitor, &mut |at, square| {
                        if at != index {
                            return Ok(());
                        }
                        found = Some(Self::Square(square as u64));
                        // The rest of the table may be very long.
                        Err(Error::cancelled())
                    });
                found.map_or_else(
                    || listed.and(Err(Error::request("the picture has no such term"))),
                    Ok,
                )
            }
            _ => Ok(self),
        }
    }

    /// The step that this names, or else the first that lands on it. The start is no landing.
    pub(crate) fn landing(self, walk: &Walk, query: &Query, monitor: &Monitor) -> Result<u64> {
        let Spot { cell, step } = self.on(walk, query, monitor)?;
        let problem = match (self, step) {
            (_, Some(step @ 1..)) => return Ok(step),
            (_, None) => "the walk never lands there",
            (Self::Square(_) | Self::Cell(_), _) => match walk.trail.landings(cell).first() {
                Some(step) => return Ok(*step),
                None => "no step leads to the start",
            },
            _ => "no step leads to the start",
        };
        Err(Error::request(format!("{problem}; name a square that it moves to, or a step")))
    }
}

fn transformed() -> Error {
    let advice = " has no place on the board; name a square or a step";
    Error::request(message!["a term that comes of ", OptionName::Transform, advice])
}

/// The step, or the unvisited square, of the term with `index`.
fn term(index: i64, walk: &Walk, query: &Query, monitor: &Monitor) -> Result<Place> {
    if !query.transforms.is_empty() {
        return Err(transformed());
    }
    let first = query.first_index(walk);
    let (column, place): (_, fn(u64) -> Place) = match query.terms {
        Terms::Unvisited => ("n", Place::Square),
        _ => ("step", Place::Step),
    };
    let mut last = first - 1;
    let mut found = None;
    if query.has_every_step() {
        last = first + walk.steps() as i64;
        found = (first..=last).contains(&index).then(|| index.abs_diff(first));
    } else {
        query.of_walk_rows(
            walk,
            Expression::variable(column, None),
            monitor,
            &mut |at, value| {
                last = at;
                if at == index {
                    found = Some(value as u64);
                }
                Ok(())
            },
        )?;
    }
    found.map(place).ok_or_else(|| match last < first {
        true => Error::request("the b-file has no terms; name a square or a step"),
        false => Error::request(format!("the terms are a({first}) to a({last}); name one of them")),
    })
}

impl FromStr for Place {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim().to_lowercase();
        if let Some(step) = text.strip_prefix("step").and_then(|s| s.trim().strip_prefix('=')) {
            return parse_count(step).map(Self::Step);
        }
        if let Some(index) = text.strip_prefix("a(").and_then(|rest| rest.strip_suffix(')')) {
            let wrong = |_| Error::request("write a term by its index, such as 'a(308)'");
            return index.trim().parse().map(Self::Term).map_err(wrong);
        }
        if text.starts_with(char::is_alphabetic) {
            return names::find("place", &text, NAMED).map_err(|error| {
                Error::request(format!(
                    "{error}; or write a square, '(3,-4)', step=307 or 'a(308)'"
                ))
            });
        }
        Ok(match text.parse()? {
            Location::Square(square) => Self::Square(square),
            Location::Cell(cell) => Self::Cell(cell),
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Square(square) => Location::Square(square).fmt(formatter),
            Self::Cell(cell) => Location::Cell(cell).fmt(formatter),
            Self::Step(step) => write!(formatter, "step={step}"),
            Self::Term(index) => write!(formatter, "a({index})"),
            named => {
                let line = NAMED.iter().find(|(_, place)| *place == named);
                formatter.write_str(line.map_or("", |(name, _)| name))
            }
        }
    }
}
