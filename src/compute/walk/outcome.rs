//! How a walk ends.

use std::fmt;

/// How a walk ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// No move is left.
    Trapped,
    /// The step budget ended first. The piece may yet be trapped later.
    StillMoving,
    /// A shortest route reached its goal.
    Arrived,
}

impl Outcome {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Trapped => "trapped",
            Self::StillMoving => "still-moving",
            Self::Arrived => "arrived",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
