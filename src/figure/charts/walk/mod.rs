//! The figure and the animations of one walk.

mod chart;
mod close_ups;
mod drawing;
mod inset;
mod panels;
mod story;

pub(super) use chart::WalkChart;
