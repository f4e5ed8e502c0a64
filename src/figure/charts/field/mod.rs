//! The figure of a field, and its animations.

mod armies;
mod chart;
mod close_ups;
mod growth;
mod panels;
#[cfg(test)]
mod tests;
mod turns;
mod wave;

pub(super) use chart::FieldChart;
