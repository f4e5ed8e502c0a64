//! Several charts of any kinds in one figure, with one header and one legend.

mod chart;
mod differences;
mod legend;
mod panels;
mod race;
mod tiling;

pub(super) use chart::ComparisonChart;
