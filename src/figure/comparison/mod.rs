//! Several charts of any kinds in one figure, with one header and one legend.

mod chart;
mod legend;
mod placed;
mod race;
mod tiling;

pub(super) use chart::ComparisonChart;
