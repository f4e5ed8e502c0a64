//! A number on each square: its own, an expression's, a file's, or the least that no move meets.

mod field;
mod finished;
mod mex;
mod numbers;

pub(crate) use field::{Listed, ValueTable};
pub use finished::BoardValues;
pub(crate) use finished::Meaning;
