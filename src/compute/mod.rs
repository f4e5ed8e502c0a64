//! What a rule leads to: walks, distances and sweeps, and the walks that users bring.

mod distances;
mod grid;
mod search;
mod survey;
mod sweep;
mod trace;
mod walk;

pub use distances::Distances;
pub(crate) use grid::Grid;
pub use sweep::{Ending, Sweep};
pub(crate) use trace::FileOrigin;
pub use trace::{Columns, TraceOptions};
pub use walk::{Blocker, Outcome, Walk};
pub(crate) use walk::{LegalMove, Origin, Step, Trail};
