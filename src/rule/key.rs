//! The keys by which a piece ranks its moves. A new key is a line of [`KEYS`].

use std::fmt;
use std::str::FromStr;

use super::arithmetic;
use super::expression::Expression;
use super::variable::{Dependence, Parameter, Variable};
use crate::base::error::{Error, Result};
use crate::base::names;

/// `left-turn` counts in millionths of a degree, which tells any two allowed leaps apart.
pub(crate) const TURN_UNITS: f64 = 1e6;

pub(crate) static KEYS: [Variable; 15] = [
    Variable {
        name: "number",
        about: "the square's number",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.to.square as i64),
    },
    Variable {
        name: "divisors",
        about: "how many divisors the number has",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(arithmetic::divisor_count(at.to.square) as i64),
    },
    Variable {
        name: "prime",
        about: "1 for a prime, else 0",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(arithmetic::is_prime(at.to.square).into()),
    },
    Variable {
        name: "digit-sum",
        about: "the sum of the number's digits",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(arithmetic::digits(at.to.square, 10).sum::<u64>() as i64),
    },
    Variable {
        name: "euclid",
        about: "the squared distance from (0, 0)",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.squares.lattice().euclid(at.to.cell)),
    },
    Variable {
        name: "taxicab",
        about: "the distance from (0, 0) along rows and columns",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.squares.lattice().taxicab(at.to.cell)),
    },
    Variable {
        name: "ring",
        about: "the ring, in king's steps from (0, 0)",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.squares.lattice().ring(at.to.cell)),
    },
    Variable {
        name: "crowding",
        about: "the visited cells one move away, raised to K if fewer",
        parameter: Parameter::Optional,
        depends_on: Dependence::Walk,
        value: |at| Ok(at.history.crowding(at.to.cell).max(at.parameter) as i64),
    },
    Variable {
        name: "visits",
        about: "how often the square has been landed on",
        parameter: Parameter::None,
        depends_on: Dependence::Walk,
        value: |at| Ok(at.to.visits as i64),
    },
    Variable {
        name: "gap",
        about: "the difference from the current square's number",
        parameter: Parameter::None,
        depends_on: Dependence::Move,
        value: |at| Ok(at.to.square.abs_diff(at.from.square) as i64),
    },
    Variable {
        name: "x",
        about: "the cell's x",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.to.cell.x),
    },
    Variable {
        name: "left-turn",
        about: "the anticlockwise turn from the last step, in millionths of a degree; \
                straight on is a full turn",
        parameter: Parameter::None,
        depends_on: Dependence::Walk,
        value: |at| Ok((at.turn() * TURN_UNITS).round() as i64),
    },
    Variable {
        name: "digit-stream",
        about: "the cells hold the digits of 0, 1, 2, ...",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(arithmetic::digit_at(at.index()) as i64),
    },
    Variable {
        name: "prime-factor-stream",
        about: "the cells hold 1, then the prime factors of 2, 3, 4, ...",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.streams.prime_factor_at(at.index())? as i64),
    },
    Variable {
        name: "divisor-stream",
        about: "the cells hold the divisors of 1, 2, 3, ...",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.streams.divisor_at(at.index())? as i64),
    },
];

/// A value by which a piece ranks the squares that it could move to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    name: &'static str,
    parameter: u64,
}

impl Key {
    /// The square's number.
    pub const NUMBER: Self = Self::plain("number");
    /// How many divisors the number has.
    pub const DIVISORS: Self = Self::plain("divisors");
    /// 1 for a prime, else 0.
    pub const PRIME: Self = Self::plain("prime");
    /// The sum of the number's decimal digits.
    pub const DIGIT_SUM: Self = Self::plain("digit-sum");
    /// The squared straight distance from (0, 0).
    pub const EUCLID: Self = Self::plain("euclid");
    /// The steps from (0, 0) across the sides of cells.
    pub const TAXICAB: Self = Self::plain("taxicab");
    /// The king's steps from (0, 0).
    pub const RING: Self = Self::plain("ring");
    /// How often the square has been landed on.
    pub const VISITS: Self = Self::plain("visits");
    /// The absolute difference from the current square's number.
    pub const GAP: Self = Self::plain("gap");
    /// The cell's x.
    pub const X: Self = Self::plain("x");
    /// The anticlockwise turn from the last step. Straight on is a full turn.
    pub const LEFT_TURN: Self = Self::plain("left-turn");
    /// The cells hold the digits of 0, 1, 2, …, one each.
    pub const DIGIT_STREAM: Self = Self::plain("digit-stream");
    /// The cells hold 1, then the prime factors of 2, 3, 4, … with repeats.
    pub const PRIME_FACTOR_STREAM: Self = Self::plain("prime-factor-stream");
    /// The cells hold the divisors of 1, 2, 3, ….
    pub const DIVISOR_STREAM: Self = Self::plain("divisor-stream");

    /// The visited cells one move from the square. Counts under `floor` are raised to it.
    pub const fn crowding(floor: u32) -> Self {
        Self { name: "crowding", parameter: floor as u64 }
    }

    const fn plain(name: &'static str) -> Self {
        Self { name, parameter: 0 }
    }

    fn variable(self) -> &'static Variable {
        Variable::of(&KEYS, self.name)
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        let (name, parameter) = Variable::parse("key", &KEYS, text)?;
        Ok(Self { name, parameter })
    }

    /// The key that `expression` wholly is, if any.
    pub(crate) fn of(expression: &Expression) -> Option<Self> {
        if matches!(expression.lone_variable(), Some("n" | "square")) {
            return Some(Self::NUMBER);
        }
        let name = Variable::lone(&KEYS, expression)?.name;
        Some(Self { name, parameter: expression.parameter().unwrap_or(0) })
    }

    pub(crate) fn name(self) -> &'static str {
        self.name
    }

    /// The count up to which all counts are the same, if there is one.
    pub(crate) fn floor(self) -> Option<u64> {
        (self.parameter > 0).then_some(self.parameter)
    }
}

/// A key, and whether its lowest or highest value wins. It parses from `min:number` and the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Preference {
    pub(crate) key: Key,
    pub(crate) highest: bool,
}

impl Preference {
    /// The lowest value of `key` wins.
    pub const fn min(key: Key) -> Self {
        Self { key, highest: false }
    }

    /// The highest value of `key` wins.
    pub const fn max(key: Key) -> Self {
        Self { key, highest: true }
    }
}

/// Reads `min:` or `max:`. Gives whether the highest wins, and the rest of the text.
pub(super) fn direction(text: &str) -> Result<(bool, &str)> {
    let Some((end, key)) = text.split_once(':') else {
        return Err(Error::request("write min:KEY or max:KEY, such as max:divisors"));
    };
    Ok((names::find("direction", end, [("min", false), ("max", true)])?, key))
}

impl From<Key> for Expression {
    fn from(key: Key) -> Self {
        key.variable().expression(key.parameter)
    }
}

impl FromStr for Preference {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (highest, key) = direction(text)?;
        Ok(Self { key: Key::parse(key)?, highest })
    }
}

impl fmt::Display for Preference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = if self.highest { "max" } else { "min" };
        write!(formatter, "{end}:{}", Expression::from(self.key))
    }
}
