//! The display list, and the colours and fonts that it is drawn with.

mod color;
pub(crate) mod font;
mod ramp;

pub(crate) use color::Color;
pub(crate) use ramp::{Colormap, Ramp};
