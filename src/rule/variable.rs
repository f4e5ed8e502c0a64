//! The named values of a move. Keys and filters are such variables too, and may take `=K`.

use self::Dependence::{Cell, Move, Walk};
use super::context::Context;
use super::expression::Expression;
use crate::base::error::{Error, Result};
use crate::base::{limits, names, words};

/// Whether `=K` follows the name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parameter {
    None,
    Optional,
    Required,
}

/// What a variable depends on. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Dependence {
    /// The cell that is moved to, so its value can be written on the board.
    Cell,
    /// The two ends of the move.
    Move,
    /// The walk so far, so one walk says nothing about another.
    Walk,
}

/// Works out a variable's value for one move. True is 1.
pub(super) type Evaluator = fn(&mut Context<'_>) -> Result<i64>;

/// A line of [`VARIABLES`], or of the table of keys or of filters.
pub(crate) struct Variable {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) parameter: Parameter,
    pub(super) depends_on: Dependence,
    pub(super) value: Evaluator,
}

const fn plain(
    name: &'static str,
    about: &'static str,
    depends_on: Dependence,
    value: Evaluator,
) -> Variable {
    Variable { name, about, parameter: Parameter::None, depends_on, value }
}

/// The variables that are neither keys nor filters.
pub(crate) static VARIABLES: [Variable; 9] = [
    plain("n", "the number of the square moved to", Cell, |at| Ok(at.to.square as i64)),
    plain("square", "the same as n", Cell, |at| Ok(at.to.square as i64)),
    plain("y", "the cell's y", Cell, |at| Ok(at.to.cell.y)),
    plain("from", "the number of the square left", Move, |at| Ok(at.from.square as i64)),
    plain("dx", "the change in x", Move, |at| Ok(at.delta().x)),
    plain("dy", "the change in y", Move, |at| Ok(at.delta().y)),
    plain("length", "the move's squared length", Move, |at| {
        Ok(at.squares.lattice().length(at.delta()))
    }),
    plain("step", "the count of moves, 1 for the first", Walk, |at| Ok(at.history.step() as i64)),
    plain("walker", "which piece moves, from 1", Walk, |at| Ok(at.history.walker() as i64)),
];

impl Variable {
    /// The line that `expression` wholly is, if any.
    pub(super) fn lone(table: &'static [Self], expression: &Expression) -> Option<&'static Self> {
        let name = names::normal(expression.lone_variable()?);
        table.iter().find(|line| line.name == name)
    }

    /// Whether `text` is a name in `table`, with or without `=K`.
    pub(super) fn is_in(table: &[Self], text: &str) -> bool {
        let (name, parameter) = text.split_once('=').unwrap_or((text, ""));
        !parameter.starts_with('=') && table.iter().any(|line| line.name == names::normal(name))
    }

    pub(super) fn of(table: &'static [Self], name: &str) -> &'static Self {
        table.iter().find(|line| line.name == name).expect("every constant names a table line")
    }

    /// Reads `name` or `name=K`.
    pub(super) fn parse(kind: &str, table: &[Self], text: &str) -> Result<(&'static str, u64)> {
        let (name, given) = text.split_once('=').map_or((text, None), |(n, k)| (n, Some(k)));
        let line = names::find(kind, name, table.iter().map(|line| (line.name, line)))?;
        let name = line.name;
        match (line.parameter, given) {
            (Parameter::None, Some(_)) => {
                Err(Error::request(format!("`{name}` takes no parameter; `==` compares")))
            }
            (Parameter::Required, None) => {
                Err(Error::request(format!("`{name}` needs a parameter, such as {name}=2")))
            }
            (_, None) => Ok((name, 0)),
            (_, Some(text)) => {
                Ok((name, limits::within(words::parse_count(text)?, 0, u32::MAX.into())?))
            }
        }
    }

    /// The variable by itself, spelled so that [`Self::parse`] reads it back.
    pub(super) fn expression(&self, parameter: u64) -> Expression {
        let is_spelled = parameter > 0 || self.parameter == Parameter::Required;
        Expression::variable(self.name, is_spelled.then_some(parameter))
    }
}
