//! The layers that any subject's panels are built from.

pub(crate) mod beads;
pub(crate) mod board;
pub(crate) mod labels;
pub(crate) mod marks;
pub(crate) mod thinning;
pub(crate) mod trail;
