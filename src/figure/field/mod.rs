//! The figure of anything that has a value for each cell, and its animations.

mod blend;
mod boards;
mod cells;
mod chart;
mod contours;
mod filling;
mod ground;
mod growth;
mod legend;
mod mean;
mod placed;
mod sample;
mod spec;
mod subjects;
#[cfg(test)]
mod tests;
mod texture;
mod turns;
mod wave;

pub(super) use boards::{board_values, placement};
pub(super) use subjects::{distances, sweep};
