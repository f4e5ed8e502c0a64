//! The page: where the panels, the header and the legend go, and the labels that point into a panel.

pub(super) mod annotations;
mod arrangement;
pub(super) mod axes;
pub(super) mod bars;
pub(super) mod callouts;
mod header;
pub(super) mod legend;
pub(super) mod room;
pub(super) mod sheet;
mod story_page;
