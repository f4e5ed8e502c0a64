//! The filters that a move must pass. A new filter is a line of [`FILTERS`].

use std::fmt;
use std::str::FromStr;

use num_integer::gcd;

use super::expression::Expression;
use super::variable::{Dependence, Parameter, Variable};
use crate::base::error::{Error, Result};

pub(crate) static FILTERS: [Variable; 5] = [
    Variable {
        name: "new-direction",
        about: "differ from the last move",
        parameter: Parameter::None,
        depends_on: Dependence::Walk,
        value: |at| Ok((at.from.last_move != Some(at.delta())).into()),
    },
    Variable {
        name: "new-ring",
        about: "change ring",
        parameter: Parameter::None,
        depends_on: Dependence::Move,
        value: |at| {
            let lattice = at.squares.lattice();
            Ok((lattice.ring(at.from.cell) != lattice.ring(at.to.cell)).into())
        },
    },
    Variable {
        name: "coprime",
        about: "reach a number coprime to the current one",
        parameter: Parameter::None,
        depends_on: Dependence::Move,
        value: |at| Ok((gcd(at.from.square, at.to.square) == 1).into()),
    },
    Variable {
        name: "above-count",
        about: "reach a number above the count of squares visited",
        parameter: Parameter::None,
        depends_on: Dependence::Walk,
        value: |at| Ok((at.to.square > at.history.visited()).into()),
    },
    Variable {
        name: "gap-over",
        about: "change the number by more than K",
        parameter: Parameter::Required,
        depends_on: Dependence::Move,
        value: |at| Ok((at.from.square.abs_diff(at.to.square) > at.parameter).into()),
    },
];

/// A condition that every move must meet. It parses from `coprime`, `gap-over=2` and the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Filter {
    name: &'static str,
    parameter: u64,
}

impl Filter {
    /// The move differs from the last one.
    pub const NEW_DIRECTION: Self = Self::plain("new-direction");
    /// The move changes ring.
    pub const NEW_RING: Self = Self::plain("new-ring");
    /// The move reaches a number coprime to the current one.
    pub const COPRIME: Self = Self::plain("coprime");
    /// The move reaches a number above the count of squares visited.
    pub const ABOVE_COUNT: Self = Self::plain("above-count");

    /// The move changes the number by more than `gap`.
    pub const fn gap_over(gap: u32) -> Self {
        Self { name: "gap-over", parameter: gap as u64 }
    }

    const fn plain(name: &'static str) -> Self {
        Self { name, parameter: 0 }
    }

    fn variable(self) -> &'static Variable {
        Variable::of(&FILTERS, self.name)
    }

    /// The filter that `expression` wholly is, if any.
    pub(crate) fn of(expression: &Expression) -> Option<Self> {
        let name = Variable::lone(&FILTERS, expression)?.name;
        Some(Self { name, parameter: expression.parameter().unwrap_or(0) })
    }

    pub(crate) fn name(self) -> &'static str {
        self.name
    }

    pub(crate) fn parameter(self) -> u64 {
        self.parameter
    }
}

impl From<Filter> for Expression {
    fn from(filter: Filter) -> Self {
        filter.variable().expression(filter.parameter)
    }
}

impl FromStr for Filter {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, parameter) = Variable::parse("filter", &FILTERS, text)?;
        Ok(Self { name, parameter })
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Expression::from(*self).fmt(formatter)
    }
}
