//! The map of a sweep: each start, coloured by how its walk ends.

mod key;
mod plate;
mod weave;

pub(super) use plate::MapPlate;
