//! One piece's walk: choosing each step by a rule, and recording the steps.

mod finished;
mod patch;
mod retrace;
mod shortcut;
mod trail;
pub(crate) mod visits;
mod walker;

pub(crate) use finished::Origin;
pub use finished::{Blocker, Outcome, Walk};
pub(crate) use retrace::Offer;
pub(crate) use trail::{Step, Trail};
pub(super) use walker::Walker;
