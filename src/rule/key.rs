//! The keys by which a piece ranks its moves. A new key is a line of [`KEYS`].

use std::fmt;
use std::str::FromStr;

use super::arithmetic;
use super::variable::{Dependence, Evaluator, Parameter, Variable};
use crate::base::error::{Error, Result};
use crate::base::names;

/// `left-turn` counts in millionths of a degree, which tells any two allowed leaps apart.
const TURN_UNITS: f64 = 1e6;

/// How a key is put into words.
pub(crate) struct Wording {
    /// A square that is best by `min:`, and one that is best by `max:`, in a sentence.
    best: [&'static str; 2],
    /// A value as it is shown under a square's number.
    label: fn(i64) -> String,
}

pub(crate) static KEYS: [Variable<Wording>; 15] = [
    Variable {
        name: "number",
        about: "the square's number",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.to.square as i64),
        wording: Wording {
            best: ["the lowest number", "the highest number"],
            label: |v| v.to_string(),
        },
    },
    Variable {
        name: "divisors",
        about: "how many divisors the number has",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.tables.divisor_count(at.to.square) as i64),
        wording: Wording {
            best: ["the fewest divisors", "the most divisors"],
            label: |v| format!("{v} div."),
        },
    },
    Variable {
        name: "prime",
        about: "1 for a prime, else 0",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(arithmetic::is_prime(at.to.square).into()),
        wording: Wording {
            best: ["a non-prime number", "a prime number"],
            label: |v| if v == 1 { "prime" } else { "not prime" }.to_owned(),
        },
    },
    Variable {
        name: "digit-sum",
        about: "the sum of the number's digits",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(arithmetic::digit_sum(at.to.square) as i64),
        wording: Wording {
            best: ["the lowest digit sum", "the highest digit sum"],
            label: |v| format!("sum {v}"),
        },
    },
    Variable {
        name: "euclid",
        about: "the squared distance from (0, 0)",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.squares.lattice().euclid(at.to.cell)),
        wording: Wording {
            best: ["the least distance from the origin", "the greatest distance from the origin"],
            label: |v| format!("d² {v}"),
        },
    },
    Variable {
        name: "taxicab",
        about: "the steps from (0, 0) across sides of cells",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.squares.lattice().taxicab(at.to.cell)),
        wording: Wording {
            best: ["the least taxicab distance", "the greatest taxicab distance"],
            label: |v| format!("taxi {v}"),
        },
    },
    Variable {
        name: "ring",
        about: "the king's steps from (0, 0)",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.squares.lattice().ring(at.to.cell)),
        wording: Wording {
            best: ["the innermost ring", "the outermost ring"],
            label: |v| format!("ring {v}"),
        },
    },
    Variable {
        name: "crowding",
        about: "the visited cells one move away, raised to K if fewer",
        parameter: Parameter::Optional,
        depends_on: Dependence::Walk,
        value: |at| Ok(at.history.crowding(at.to.cell).max(at.parameter) as i64),
        wording: Wording {
            best: ["the fewest visited neighbours", "the most visited neighbours"],
            label: |v| format!("crowd {v}"),
        },
    },
    Variable {
        name: "visits",
        about: "how often the square has been landed on",
        parameter: Parameter::None,
        depends_on: Dependence::Walk,
        value: |at| Ok(at.to.visits as i64),
        wording: Wording {
            best: ["the fewest visits", "the most visits"],
            label: |v| format!("seen {v}×"),
        },
    },
    Variable {
        name: "gap",
        about: "the difference from the current square's number",
        parameter: Parameter::None,
        depends_on: Dependence::Move,
        value: |at| Ok(at.to.square.abs_diff(at.from.square) as i64),
        wording: Wording {
            best: ["the nearest number", "the farthest number"],
            label: |v| format!("gap {v}"),
        },
    },
    Variable {
        name: "x",
        about: "the cell's x",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.to.cell.x),
        wording: Wording { best: ["the lowest x", "the highest x"], label: |v| format!("x {v}") },
    },
    Variable {
        name: "left-turn",
        about: "the anticlockwise turn from the last step, in millionths of a degree; \
                straight on is a full turn",
        parameter: Parameter::None,
        depends_on: Dependence::Walk,
        value: |at| Ok((at.turn() * TURN_UNITS).round() as i64),
        wording: Wording {
            best: ["the smallest left turn", "the largest left turn"],
            label: |v| format!("{:.0}°", v as f64 / TURN_UNITS),
        },
    },
    Variable {
        name: "digit-stream",
        about: "the cells hold the digits of 0, 1, 2, ...",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(arithmetic::digit_at(at.index()) as i64),
        wording: Wording {
            best: [
                "the lowest digit in the stream of digits",
                "the highest digit in the stream of digits",
            ],
            label: |v| format!("holds {v}"),
        },
    },
    Variable {
        name: "prime-factor-stream",
        about: "the cells hold 1, then the prime factors of 2, 3, 4, ...",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.tables.prime_factor_at(at.index())? as i64),
        wording: Wording {
            best: [
                "the lowest value in the stream of prime factors",
                "the highest value in the stream of prime factors",
            ],
            label: |v| format!("holds {v}"),
        },
    },
    Variable {
        name: "divisor-stream",
        about: "the cells hold the divisors of 1, 2, 3, ...",
        parameter: Parameter::None,
        depends_on: Dependence::Cell,
        value: |at| Ok(at.tables.divisor_at(at.index())? as i64),
        wording: Wording {
            best: [
                "the lowest value in the stream of divisors",
                "the highest value in the stream of divisors",
            ],
            label: |v| format!("holds {v}"),
        },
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

    pub(super) fn variable(self) -> &'static Variable<Wording> {
        Variable::of(&KEYS, self.name)
    }

    /// How to work the value out, and the parameter for it.
    pub(crate) fn evaluator(self) -> (Evaluator, u64) {
        (self.variable().value, self.parameter)
    }

    /// `value` as it is shown on a cell.
    pub(crate) fn label(self, value: i64) -> String {
        (self.variable().wording.label)(value)
    }
}

/// A key, and whether its lowest or highest value wins. It parses from `min:number` and the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Preference {
    pub(crate) key: Key,
    pub(crate) highest: bool,
}

impl Preference {
    pub(crate) const LOWEST_NUMBER: Self = Self::min(Key::NUMBER);

    /// The lowest value of `key` wins.
    pub const fn min(key: Key) -> Self {
        Self { key, highest: false }
    }

    /// The highest value of `key` wins.
    pub const fn max(key: Key) -> Self {
        Self { key, highest: true }
    }

    /// What the winning square has: `the most divisors`.
    pub(crate) fn words(self) -> String {
        let words = self.key.variable().wording.best[usize::from(self.highest)];
        match self.key.parameter {
            0 => words.to_owned(),
            floor => format!("{words} above {floor}"),
        }
    }
}

impl FromStr for Preference {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((end, key)) = text.split_once(':') else {
            return Err(Error::request("write min:KEY or max:KEY, such as max:divisors"));
        };
        let highest = names::find("direction", end, [("min", false), ("max", true)])?;
        let (name, parameter) = Variable::parse("key", &KEYS, key)?;
        Ok(Self { key: Key { name, parameter }, highest })
    }
}

impl fmt::Display for Preference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = if self.highest { "max" } else { "min" };
        write!(formatter, "{end}:{}", self.key.variable().spelled(self.key.parameter))
    }
}
