//! The scene of anything that has a value for each cell.

mod backdrop;
mod blend;
mod cells;
mod contours;
mod crop;
mod filling;
mod legend;
mod mean;
mod panel;
mod route;
mod sample;
mod scale;
mod scene;
mod subjects;
mod terms;
mod viewing;

pub(crate) use backdrop::{Backdrop, FRAME, add_frame};
pub(crate) use cells::{CellText, Cells};
pub(crate) use filling::Filling;
pub(crate) use panel::{Painting, Spread};
pub(crate) use sample::DOT;
pub(crate) use scale::ColorScale;
pub(crate) use scene::FieldScene;
pub(super) use subjects::{board_values, distances, placement, sweep};
