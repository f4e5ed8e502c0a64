//! What keys and filters have in common: a named value of a move, with an optional `=K`.

use super::context::Context;
use crate::base::error::{Error, Result};
use crate::base::{limits, names, words};

/// Whether `=K` follows the name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parameter {
    None,
    Optional,
    Required,
}

/// What a key or a filter depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dependence {
    /// The cell that is moved to, so its value can be written on the board.
    Cell,
    /// The two ends of the move.
    Move,
    /// The walk so far, so one walk says nothing about another.
    Walk,
}

/// Works out a variable's value for one move. True is 1.
pub(crate) type Evaluator = fn(&mut Context<'_>) -> Result<i64>;

/// A line of the table of keys or of filters.
pub(crate) struct Variable<W> {
    pub(crate) name: &'static str,
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command reads it"))]
    pub(crate) about: &'static str,
    pub(crate) parameter: Parameter,
    pub(super) depends_on: Dependence,
    pub(super) value: Evaluator,
    pub(super) wording: W,
}

impl<W> Variable<W> {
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
                Err(Error::request(format!("`{name}` takes no parameter; leave out the `=`")))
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

    /// The inverse of [`Self::parse`].
    pub(super) fn spelled(&self, parameter: u64) -> String {
        if parameter == 0 && self.parameter != Parameter::Required {
            self.name.to_owned()
        } else {
            format!("{}={parameter}", self.name)
        }
    }
}
