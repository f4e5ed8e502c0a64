//! Charts: each kind of scene as the panels of a page, with its close-ups and its animations.

pub(super) mod chart;
mod comparison;
mod family;
mod field;
mod subject;
mod walk;

pub(super) use subject::annotated;
