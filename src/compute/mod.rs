//! What a rule leads to: walks, distances, sweeps, placements and values, and given walks.

mod bits;
mod board_values;
mod distances;
mod field;
pub(crate) mod given;
mod grid;
mod lines;
mod place;
mod placement;
mod query;
mod search;
mod subject;
mod survey;
mod sweep;
mod table;
mod walk;
mod window;

pub use board_values::BoardValues;
pub(crate) use board_values::{Listed, Meaning, ValueTable};
pub use distances::Distances;
pub(crate) use field::{Field, Measure, Value};
pub(crate) use grid::Grid;
pub use place::Place;
pub(crate) use place::Spot;
pub use placement::{Avoid, Placement, Players};
pub(crate) use placement::{PlacementField, PlacementTable};
pub(crate) use query::{Query, Terms};
pub(crate) use subject::Kind;
pub use subject::Subject;
pub use sweep::{Ending, Family, Report, Sweep};
pub(crate) use sweep::{Member, SweepField};
pub(crate) use table::{DistanceTable, SweepTable, Table, WalkTable};
pub use walk::{Blocker, Outcome, Walk};
pub(crate) use walk::{Decision, Listing, Origin, Standing, Step, Trail, Trails, Trap};
pub(crate) use window::Window;
