//! Players who put pieces on the board in turn.

mod blocks;
mod field;
mod finished;
mod game;
mod players;
mod search;

pub(crate) use field::{PlacementField, PlacementTable};
pub use finished::Placement;
pub use players::{Avoid, Players};
