//! Rules: how a piece ranks and filters its moves.

pub(crate) mod arithmetic;
mod definition;
pub(crate) mod filter;
pub(crate) mod key;
pub(crate) mod part;
pub(crate) mod state;

pub(crate) use arithmetic::gcd;
pub use definition::Rule;
pub(crate) use definition::UNLIMITED;
pub(crate) use filter::FILTERS;
pub use filter::Filter;
pub(crate) use key::KEYS;
pub use key::{Key, Preference};
pub(crate) use part::{Parameter, Part};
