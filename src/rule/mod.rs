//! Rules: how a piece ranks and filters its moves.

mod arithmetic;
mod context;
mod definition;
pub(crate) mod expression;
mod filter;
mod formula;
mod key;
mod meaning;
mod ranking;
mod values;
mod variable;

pub(crate) use context::{Candidate, History, Lookback, Position};
pub(crate) use definition::UNLIMITED;
pub use definition::{Rule, Slide};
pub use expression::Expression;
pub use filter::Filter;
pub(crate) use formula::Formula;
pub(crate) use key::TURN_UNITS;
pub use key::{Key, Preference};
pub(crate) use ranking::Ranking;
pub(crate) use values::FileNotes;
pub use values::Values;
pub(crate) use {
    filter::FILTERS,
    key::KEYS,
    variable::{Parameter, VARIABLES, Variable},
};
