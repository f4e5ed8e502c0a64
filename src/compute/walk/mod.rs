//! A walk: choosing each step by a rule, and recording the steps.

mod candidates;
mod checklist;
mod dense;
mod disc;
mod finished;
mod ledger;
mod outcome;
mod past;
mod ranked;
mod recall;
mod repeat;
mod retrace;
mod rising;
mod seek;
mod shortcut;
mod spent;
mod state;
mod sum;
mod trail;
mod trails;
mod trap;
mod visits;
mod walker;
mod way_back;

pub(crate) use finished::Origin;
pub use finished::Walk;
pub(super) use finished::largest_of_all;
pub use outcome::Outcome;
pub use repeat::Repeat;
pub(crate) use retrace::{Decision, MovesListed, Standing};
pub(super) use retrace::{choices, retrace};
pub(crate) use trail::{Step, Trail};
pub(crate) use trails::Trails;
pub use trap::Blocker;
pub(crate) use trap::Trap;
pub(super) use walker::{Recorder, Walker};
