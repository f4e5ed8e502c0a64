//! One value for each cell: the fewest moves from a start.

mod distances;
mod grid;
mod search;

pub use distances::Distances;
pub(crate) use grid::Grid;
