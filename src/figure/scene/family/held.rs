//! What a plot or a grid shows of one walk.

use crate::compute::{Ending, Report};
use crate::draw::Color;
use crate::figure::style::Colors;

/// Where walks share a cell of a grid, the last of these shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Held {
    /// Where the values are periods, it has none.
    Trapped,
    Value(u64),
    /// It is still moving and seen to repeat, and the values are not periods.
    Repeating,
    /// It is still moving, and not seen to repeat.
    Moving,
}

impl Held {
    pub(super) fn of(ending: Ending, report: Report) -> Self {
        match report.of(ending) {
            Some(0) if report == Report::Period => Self::Trapped,
            Some(value) => Self::Value(value),
            None if ending.repeats().is_some() => Self::Repeating,
            None => Self::Moving,
        }
    }

    pub(super) fn value(self) -> Option<u64> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    /// The colour of a walk that has no value.
    pub(super) fn color(self, colors: &Colors) -> Color {
        match self {
            Self::Trapped => colors.obstacle(),
            Self::Repeating => colors.repeating(),
            Self::Value(_) | Self::Moving => colors.inbound,
        }
    }
}
