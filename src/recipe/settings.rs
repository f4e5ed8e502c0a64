//! The typed values of the options.

use std::ops::RangeInclusive;

use crate::base::names::Choice;
use crate::board::Bounds;
use crate::compute::{Ending, TraceOptions};
use crate::draw::{Color, Colormap};
use crate::figure::theme::Theme;
use crate::rule::Rule;

/// Declares an enum whose values users choose by name. The first is the default.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident, $kind:literal, $first:ident = $word:literal $(, $value:ident = $words:literal)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) enum $name { #[default] $first, $($value),* }

        impl Choice for $name {
            const KIND: &'static str = $kind;
            const ALL: &'static [(&'static str, Self)] = &[($word, Self::$first), $(($words, Self::$value)),*];
        }
    };
}

choice!(
    /// What a recipe computes.
    Command, "command", Walk = "walk", Distance = "distance", Sweep = "sweep"
);
choice!(
    /// What a sweep's b-file and map show for each start.
    Report, "report", End = "end", Steps = "steps", Squares = "squares"
);
choice!(
    /// What a walk's b-file holds.
    Terms, "kind of term", Squares = "squares", Key = "key"
);
choice!(
    /// What a step's colour stands for.
    ColorBy, "colouring", Step = "step", Direction = "direction", Visits = "visits", None = "none"
);
choice!(
    /// What is written in the cells.
    Labels, "kind of label", Auto = "auto", None = "none", Squares = "squares", Values = "values"
);
choice!(
    /// A mark on a cell.
    Marker, "marker", Start = "start", End = "end", Blockers = "blockers", Unvisited = "unvisited"
);
choice!(
    /// How an animation is directed.
    Animation, "animation", Story = "story", Draw = "draw"
);

impl Report {
    /// The value for one start, unless its piece is still moving.
    pub(crate) fn of(self, ending: Ending) -> Option<u64> {
        match self {
            Self::End => ending.end(),
            Self::Steps => ending.steps(),
            Self::Squares => ending.steps().map(|steps| steps + 1),
        }
    }
}

/// The LOOK options. `None` means automatic.
#[derive(Clone, Debug, Default)]
pub(crate) struct Look {
    pub(crate) size: Option<(u32, u32)>,
    pub(crate) theme: Theme,
    pub(crate) plain: bool,
    pub(crate) cell: Option<f64>,
    pub(crate) title: Option<String>,
    pub(crate) color_by: Option<ColorBy>,
    pub(crate) colormap: Colormap,
    pub(crate) steps: Option<RangeInclusive<u64>>,
    pub(crate) crop: Option<Bounds>,
    pub(crate) line_width: Option<f64>,
    pub(crate) line_color: Option<Color>,
    pub(crate) background: Option<Color>,
    pub(crate) labels: Labels,
    pub(crate) markers: Vec<Marker>,
}

/// The MOTION options. `None` means automatic, or no bound.
#[derive(Clone, Debug, Default)]
pub(crate) struct Motion {
    pub(crate) animation: Animation,
    pub(crate) duration: Option<f64>,
    pub(crate) fps: u32,
    pub(crate) hold: Option<f64>,
    pub(crate) plays: Option<u16>,
    pub(crate) poster: bool,
    pub(crate) max_bytes: Option<u64>,
}

/// Every option's value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub(crate) command: Command,
    pub(crate) rule: Rule,
    pub(crate) radius: Option<u64>,
    pub(crate) to: Option<u64>,
    pub(crate) starts: Option<RangeInclusive<u64>>,
    pub(crate) report: Report,
    pub(crate) terms: Terms,
    pub(crate) offset: Option<i64>,
    pub(crate) trace: TraceOptions,
    pub(crate) look: Look,
    pub(crate) motion: Motion,
}
