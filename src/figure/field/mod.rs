//! The figure of anything that has a value for each cell, and the wave that spreads over it.

mod cells;
mod chart;
mod contours;
mod legend;
mod mean;
mod placed;
mod sample;
mod spec;
mod subjects;
#[cfg(test)]
mod tests;
mod wave;

pub(super) use subjects::{distances, sweep};
