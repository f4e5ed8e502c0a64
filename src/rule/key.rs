//! The keys by which a piece ranks its moves. A new key is a line of [`KEYS`].

use std::fmt;
use std::str::FromStr;

use super::arithmetic::{self, Tables};
use super::part::{Parameter, Part, Sight};
use super::state::{Candidate, State};
use crate::base::error::{Error, Result};
use crate::base::names;

/// `left-turn` counts in millionths of a degree, which tells any two allowed leaps apart.
const TURN_UNITS: f64 = 1e6;

/// What a key's value is worked out from.
pub(crate) struct Question<'a> {
    pub(crate) state: &'a State,
    pub(crate) to: Candidate,
    pub(crate) tables: &'a mut Tables,
    pub(crate) parameter: u64,
}

impl Question<'_> {
    fn index(&self) -> u64 {
        self.to.square - self.state.squares.first
    }
}

/// What is particular to a key.
#[derive(Clone, Copy)]
pub(crate) struct Ranking {
    /// A square that is best by `min:`, and one that is best by `max:`, in a sentence.
    words: [&'static str; 2],
    /// A value as it is shown under a square's number.
    label: fn(i64) -> String,
    value: fn(Question<'_>) -> Result<i64>,
}

const fn key(
    name: &'static str,
    about: &'static str,
    words: [&'static str; 2],
    label: fn(i64) -> String,
    value: fn(Question<'_>) -> Result<i64>,
) -> Part<Ranking> {
    Part::new(name, about, Ranking { words, label, value })
}

#[rustfmt::skip]
pub(crate) static KEYS: [Part<Ranking>; 15] = [
    key("number", "the square's number", ["the lowest number", "the highest number"], |v| v.to_string(),
        |q| Ok(q.to.square as i64)),
    key("divisors", "how many divisors the number has", ["the fewest divisors", "the most divisors"], |v| format!("{v} div."),
        |q| Ok(q.tables.divisor_count(q.to.square) as i64)),
    key("prime", "1 for a prime, else 0", ["a non-prime number", "a prime number"], |v| if v == 1 { "prime" } else { "not prime" }.to_owned(),
        |q| Ok(arithmetic::is_prime(q.to.square).into())),
    key("digit-sum", "the sum of the number's digits", ["the lowest digit sum", "the highest digit sum"], |v| format!("sum {v}"),
        |q| Ok(arithmetic::digit_sum(q.to.square) as i64)),
    key("euclid", "the squared distance from (0, 0)", ["the least distance from the origin", "the greatest distance from the origin"], |v| format!("d² {v}"),
        |q| Ok(q.state.squares.lattice().euclid(q.to.cell))),
    key("taxicab", "the steps from (0, 0) across sides of cells", ["the least taxicab distance", "the greatest taxicab distance"], |v| format!("taxi {v}"),
        |q| Ok(q.state.squares.lattice().taxicab(q.to.cell))),
    key("ring", "the king's steps from (0, 0)", ["the innermost ring", "the outermost ring"], |v| format!("ring {v}"),
        |q| Ok(q.state.squares.lattice().ring(q.to.cell))),
    key("crowding", "the visited cells one move away, raised to K if fewer", ["the fewest visited neighbours", "the most visited neighbours"], |v| format!("crowd {v}"),
        |q| Ok(q.state.crowding(q.to.cell).max(q.parameter) as i64)).with(Parameter::Optional).looking_at(Sight::Walk),
    key("visits", "how often the square has been landed on", ["the fewest visits", "the most visits"], |v| format!("seen {v}×"),
        |q| Ok(q.to.visits as i64)).looking_at(Sight::Walk),
    key("gap", "the difference from the current square's number", ["the nearest number", "the farthest number"], |v| format!("gap {v}"),
        |q| Ok(q.to.square.abs_diff(q.state.square) as i64)).looking_at(Sight::Move),
    key("x", "the cell's x", ["the lowest x", "the highest x"], |v| format!("x {v}"),
        |q| Ok(q.to.cell.x)),
    key("left-turn", "the anticlockwise turn from the last step, in millionths of a degree; straight on is a full turn", ["the smallest left turn", "the largest left turn"], |v| format!("{:.0}°", v as f64 / TURN_UNITS),
        |q| Ok((q.state.turn_to(q.to.cell) * TURN_UNITS).round() as i64)).looking_at(Sight::Walk),
    key("digit-stream", "the cells hold the digits of 0, 1, 2, ...", ["the lowest digit in the stream of digits", "the highest digit in the stream of digits"], |v| format!("holds {v}"),
        |q| Ok(arithmetic::digit_at(q.index()) as i64)),
    key("prime-factor-stream", "the cells hold 1, then the prime factors of 2, 3, 4, ...", ["the lowest value in the stream of prime factors", "the highest value in the stream of prime factors"], |v| format!("holds {v}"),
        |q| Ok(q.tables.prime_factor_at(q.index())? as i64)),
    key("divisor-stream", "the cells hold the divisors of 1, 2, 3, ...", ["the lowest value in the stream of divisors", "the highest value in the stream of divisors"], |v| format!("holds {v}"),
        |q| Ok(q.tables.divisor_at(q.index())? as i64)),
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

    pub(crate) fn part(self) -> &'static Part<Ranking> {
        Part::of(&KEYS, self.name)
    }

    /// How to work the value out, and the parameter for it.
    pub(crate) fn evaluator(self) -> (fn(Question<'_>) -> Result<i64>, u64) {
        (self.part().own.value, self.parameter)
    }

    /// `value` as it is shown on a cell.
    pub(crate) fn label(self, value: i64) -> String {
        (self.part().own.label)(value)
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
        let words = self.key.part().own.words[usize::from(self.highest)];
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
        let (name, parameter) = Part::parse("key", &KEYS, key)?;
        Ok(Self { key: Key { name, parameter }, highest })
    }
}

impl fmt::Display for Preference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = if self.highest { "max" } else { "min" };
        write!(formatter, "{end}:{}", self.key.part().spelled(self.key.parameter))
    }
}
