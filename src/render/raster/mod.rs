//! A display list as pixels. Any part of it comes out the same as in the whole.

mod canvas;
mod change;
mod drawn_line;
mod mask;
mod painter;
mod pixels;
mod shade;
mod snapped;
mod stroke;

pub(crate) use canvas::{Canvas, Pixel, straight};
pub(crate) use change::changes;
pub(crate) use painter::{Painter, bytes, image, in_bands};
pub(crate) use pixels::Pixels;
pub(crate) use snapped::Snapped;
