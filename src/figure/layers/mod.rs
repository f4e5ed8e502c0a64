//! The layers that any subject's panels are built from.

pub(super) mod board;
pub(super) mod labels;
pub(super) mod marks;
pub(super) mod thinning;
pub(super) mod trail;
