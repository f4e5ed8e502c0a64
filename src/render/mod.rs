//! A display list as pixels or SVG, and the encoders of images and animations.

mod frames;
pub(crate) mod gif;
pub(crate) mod markup;
mod metadata;
mod palette;
mod player;
pub(crate) mod png;
pub(crate) mod raster;
pub(crate) mod svg;

pub use frames::Frames;
pub(crate) use metadata::Metadata;
pub(crate) use player::check_frame_size;
