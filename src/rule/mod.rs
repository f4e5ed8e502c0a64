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
pub use filter::Filter;
pub use key::{Key, Preference};
pub(crate) use variable::Evaluator;
#[cfg(feature = "cli")]
pub(crate) use {filter::FILTERS, key::KEYS, variable::Parameter, variable::Variable};
