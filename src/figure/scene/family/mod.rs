//! The scene of a family: a plot over one name, or a grid over two.

mod axis;
mod caption;
mod grid;
mod held;
mod plot;
mod scene;

pub(crate) use scene::FamilyScene;
