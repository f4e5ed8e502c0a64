//! Heatmaps of distance, and the wave that spreads over them.

mod bands;
mod brief;
mod contours;
mod panels;
mod plate;
mod smooth;
mod tiles;
mod wave;

pub(super) use plate::HeatPlate;
