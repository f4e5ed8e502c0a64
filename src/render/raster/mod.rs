//! A scene as pixels. Any part of a scene comes out the same as in the whole.

mod canvas;
mod change;
mod layer;
mod mask;
mod painter;
mod shade;
mod stroke;

pub(crate) use canvas::{Canvas, straight};
pub(crate) use change::changes;
pub(crate) use painter::Painter;
