//! Rules: how a piece ranks and filters its moves.

mod arithmetic;
mod context;
mod definition;
mod filter;
mod key;
mod variable;

pub(crate) use arithmetic::Tables;
pub(crate) use context::{Candidate, Context, History, Position};
pub use definition::Rule;
pub(crate) use definition::UNLIMITED;
pub(crate) use filter::FILTERS;
pub use filter::Filter;
pub(crate) use key::KEYS;
pub use key::{Key, Preference};
pub(crate) use variable::{Evaluator, Parameter, Variable};
