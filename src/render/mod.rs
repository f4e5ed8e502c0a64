//! A display list as pixels, SVG or PDF, and the encoders of images and animations.

mod frames;
pub(crate) mod gif;
pub(crate) mod markup;
mod metadata;
mod palette;
pub(crate) mod pdf;
mod player;
pub(crate) mod png;
pub(crate) mod raster;
pub(crate) mod svg;
#[cfg(test)]
mod tests;
mod vector;
pub(crate) mod web;

pub use frames::Frames;
pub(crate) use metadata::{Metadata, framed_recipe};
pub(crate) use player::check_frame_size;
