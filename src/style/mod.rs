//! Colours, ramps, themes and the embedded font.

mod color;
pub(crate) mod font;
mod ramp;
mod theme;

pub(crate) use color::Color;
pub(crate) use ramp::{Colormap, Ramp};
pub use theme::Theme;
pub(crate) use theme::{BLOCKER, END, Inks, START, UNVISITED};
