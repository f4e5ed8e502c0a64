//! The figure and the animations of one walk.

mod board;
mod candidates;
mod chart;
mod close_ups;
mod coloring;
mod decision;
mod drawing;
mod excerpt;
mod inset;

mod path;
mod piece;
mod placed;
mod story;

pub(super) use chart::WalkChart;
pub(super) use excerpt::LEAST_SHOWN;
