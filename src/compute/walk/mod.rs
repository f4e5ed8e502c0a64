//! One piece's walk: choosing each step by a rule, and recording the steps.

mod dense;
mod finished;
mod outcome;
mod retrace;
mod shortcut;
mod state;
mod trail;
mod visits;
mod walker;

pub(crate) use finished::Origin;
pub use finished::{Blocker, Walk};
pub use outcome::Outcome;
pub(crate) use retrace::{LegalMove, retrace};
pub(crate) use trail::{Step, Trail};
pub(super) use walker::Walker;
