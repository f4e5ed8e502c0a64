//! Where a piece ends from each of many starts.

mod endings;
mod field;
mod forest;
mod reuse;

pub use endings::{Ending, Sweep};
pub use field::Report;
pub(crate) use field::SweepField;
