//! What a rule leads to: walks, distances and sweeps, and the walks that users bring.

mod distances;
mod field;
mod grid;
mod place;
mod query;
mod search;
mod subject;
mod survey;
mod sweep;
mod table;
mod trace;
mod walk;

pub use distances::Distances;
pub(crate) use field::{Field, Measure, Value};
pub(crate) use grid::Grid;
pub use place::Place;
pub(crate) use place::Spot;
pub(crate) use query::{Query, Terms};
pub(crate) use subject::Kind;
pub use subject::Subject;
pub use sweep::{Ending, Family, Report, Sweep};
pub(crate) use sweep::{Member, SweepField};
pub(crate) use table::{DistanceTable, SweepTable, Table, WalkTable};
pub(crate) use trace::FileOrigin;
pub use trace::{Columns, TraceOptions};
pub use walk::{Blocker, Outcome, Walk};
pub(crate) use walk::{Decision, Origin, Standing, Step, Trails, Trap};
