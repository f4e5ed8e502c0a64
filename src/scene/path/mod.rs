//! Pictures and animations of one walk.

mod captions;
mod close_up;
mod coloring;
mod film;
mod inset;
mod plate;
mod script;
mod stage;
mod stretch;

pub(super) use plate::PathPlate;
