//! The scene of one walk.

mod candidates;
mod coloring;
pub(crate) mod decision;
mod density;
pub(crate) mod excerpt;
mod legend;
mod markers;
mod moving_piece;
mod panel;
mod path;
mod scene;
mod viewing;

pub(crate) use moving_piece::{FASTEST_HOPS, MovingPiece};
pub(crate) use panel::Extras;
pub(crate) use path::{Closeness, NUMBERED_SCALE, Path, Reveal};
pub(crate) use scene::WalkScene;
