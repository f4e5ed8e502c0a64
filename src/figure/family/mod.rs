//! The figure of a family: a plot over one name, or a grid over two.

mod axis;
mod chart;
mod grid;
mod plot;

pub(crate) use chart::FamilyChart;
