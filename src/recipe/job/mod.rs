//! The values that only one kind of job has, with its checks and its way to a subject.

mod board;
mod distance;
mod family;
mod place;
mod sweep;

pub(super) use board::BoardJob;
pub(super) use distance::DistanceJob;
pub(super) use family::FamilyJob;
pub(super) use place::PlaceJob;
pub(super) use sweep::SweepJob;
