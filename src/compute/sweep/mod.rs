//! Where a piece ends from each of many starts, or under each of many rules.

mod endings;
mod family;
mod field;
mod forest;
mod record;
mod reuse;

pub use endings::{Ending, Sweep};
pub use family::Family;
pub(crate) use family::Member;
pub use field::Report;
pub(crate) use field::SweepField;
