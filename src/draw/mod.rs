//! The display list: groups, shapes, dots, text, lines and images, with their colours and fonts.

mod animation;
mod color;
mod dissolve;
mod dots;
mod face;
pub(crate) mod font;
mod geometry;
mod image;
mod line;
mod list;
mod ramp;
mod shape;
mod text;

pub(crate) use animation::Animation;
pub(crate) use color::Color;
pub(crate) use geometry::{Margins, around, direction, eased};
pub(crate) use image::{Scanline, Shader};
pub(crate) use line::{Brush, Line, Polyline, Segments, Texture};
pub(crate) use list::{DisplayList, Dissolve, Group, Item};
pub use ramp::Colormap;
pub(crate) use ramp::Ramp;
pub(crate) use shape::{Shape, disc, polygon};
pub(crate) use text::{Text, TextStyle};
