//! Scenes: a subject made ready to draw once, and then drawn as a panel in any view, at any step.

pub(super) mod chessman;
pub(super) mod explanation;
pub(super) mod family;
pub(super) mod field;
pub(super) mod highlight;
pub(super) mod layers;
pub(super) mod locator;
pub(super) mod panel;
pub(super) mod places;
pub(super) mod pointer;
pub(super) mod projection;
pub(super) mod reduced;
pub(super) mod sign;
mod stripes;
pub(super) mod subject;
pub(super) mod symbols;
pub(super) mod ticks;
pub(super) mod viewport;
pub(super) mod walk;
