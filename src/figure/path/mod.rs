//! Pictures and animations of one walk.

mod captions;
mod close_up;
mod coloring;
mod drawing;
mod inset;
mod marks;
mod narration;
mod numbers;
mod panels;
mod plate;
mod script;
mod sprite;
mod stage;
mod story;
mod stretch;

pub(super) use plate::PathPlate;
