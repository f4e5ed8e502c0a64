//! The filters that a move must pass. A new filter is a line of [`FILTERS`].

use std::fmt;
use std::str::FromStr;

use super::arithmetic::gcd;
use super::part::{Parameter, Part, Sight};
use super::state::{Candidate, State};
use crate::base::error::{Error, Result};
use crate::board::Move;

/// Whether a move passes, given the filter's parameter.
pub(crate) type Test = fn(&State, Candidate, u64) -> bool;

/// What is particular to a filter.
#[derive(Clone, Copy)]
pub(crate) struct Condition {
    /// The filter in a sentence, with `K` for its parameter.
    words: &'static str,
    test: Test,
}

const fn filter(
    name: &'static str,
    about: &'static str,
    words: &'static str,
    test: Test,
) -> Part<Condition> {
    Part::new(name, about, Condition { words, test }).looking_at(Sight::Move)
}

#[rustfmt::skip]
pub(crate) static FILTERS: [Part<Condition>; 5] = [
    filter("new-direction", "differ from the last move", "never the same way twice running",
        |from, to, _| from.last_move != Some(Move::between(from.cell, to.cell))).looking_at(Sight::Walk),
    filter("new-ring", "change ring", "always changing ring",
        |from, to, _| from.squares.lattice().ring(from.cell) != from.squares.lattice().ring(to.cell)),
    filter("coprime", "reach a number coprime to the current one", "only to a number coprime to its own",
        |from, to, _| gcd(from.square, to.square) == 1),
    filter("above-count", "reach a number above the count of squares visited", "only above the count of squares visited",
        |from, to, _| to.square > from.visited).looking_at(Sight::Walk),
    filter("gap-over", "change the number by more than K", "changing the number by more than K",
        |from, to, gap| from.square.abs_diff(to.square) > gap).with(Parameter::Required),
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

    pub(crate) fn part(self) -> &'static Part<Condition> {
        Part::of(&FILTERS, self.name)
    }

    /// The test, and the parameter for it.
    pub(crate) fn evaluator(self) -> (Test, u64) {
        (self.part().own.test, self.parameter)
    }

    pub(crate) fn words(self) -> String {
        self.part().own.words.replace('K', &self.parameter.to_string())
    }
}

impl FromStr for Filter {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, parameter) = Part::parse("filter", &FILTERS, text)?;
        Ok(Self { name, parameter })
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.part().spelled(self.parameter))
    }
}
