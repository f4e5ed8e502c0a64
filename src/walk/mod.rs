//! Walks: choose each step by a rule, record the steps, and sweep over starts.

mod arithmetic;
mod filter;
mod finished;
mod forest;
mod key;
mod part;
mod patch;
mod retrace;
mod rule;
mod settle;
mod shortcut;
mod state;
mod sweep;
mod trail;
mod visits;
mod walker;

pub(crate) use arithmetic::gcd;
pub(crate) use filter::FILTERS;
pub use filter::Filter;
pub(crate) use finished::Origin;
pub use finished::{Blocker, Outcome, Walk};
pub(crate) use key::KEYS;
pub use key::{Key, Preference};
pub(crate) use part::{Parameter, Part};
pub(crate) use retrace::Offer;
pub use rule::Rule;
pub(crate) use rule::UNLIMITED;
pub use sweep::{Ending, Sweep};
pub(crate) use trail::{Step, Trail};
