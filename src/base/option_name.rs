//! The names of the options, so that any layer can speak of one without spelling it.

use std::fmt;

/// Declares [`OptionName`], with each name beside its variant.
macro_rules! option_names {
    ($($variant:ident = $name:literal,)+) => {
        /// Names one option. What the option does stands in `recipe/options/table.rs`.
        ///
        /// It displays as its flag, which is for warnings. An error keeps it as data: see
        /// [`Error`](super::error::Error).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]

        pub(crate) enum OptionName {
            $($variant,)+
        }

        impl OptionName {
            /// Its key in a recipe, which is its long flag without the dashes.
            pub(crate) const fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }
    };
}

option_names! {
    AddColumn = "add-column",
    Animation = "animation",
    Avoid = "avoid",
    Axes = "axes",
    Background = "background",
    Backtrack = "backtrack",
    Board = "board",
    Caption = "caption",
    Cell = "cell",
    Chapters = "chapters",
    CloseUp = "close-up",
    ColorBy = "color-by",
    Colormap = "colormap",
    Columns = "columns",
    Command = "command",
    Crop = "crop",
    Dpi = "dpi",
    Duration = "duration",
    Explain = "explain",
    First = "first",
    FontSize = "font-size",
    Fps = "fps",
    Hide = "hide",
    Highlight = "highlight",
    Hold = "hold",
    Labels = "labels",
    Language = "language",
    LineColor = "line-color",
    LineWidth = "line-width",
    Mark = "mark",
    Markers = "markers",
    MaxBytes = "max-bytes",
    MaxMemory = "max-memory",
    MaxSteps = "max-steps",
    Mex = "mex",
    NeedsValues = "needs-values",
    Obstacles = "obstacles",
    Offset = "offset",
    Only = "only",
    Origin = "origin",
    Outcome = "outcome",
    Piece = "piece",
    Plain = "plain",
    Players = "players",
    Plays = "plays",
    Poster = "poster",
    Prefer = "prefer",
    Radius = "radius",
    Reach = "reach",
    Report = "report",
    SameScale = "same-scale",
    Seek = "seek",
    Size = "size",
    Slide = "slide",
    SlowSteps = "slow-steps",
    Start = "start",
    Starts = "starts",
    Steps = "steps",
    Terms = "terms",
    Theme = "theme",
    Title = "title",
    To = "to",
    Transform = "transform",
    Value = "value",
    Values = "values",
    Vary = "vary",
    Visits = "visits",
    Walkers = "walkers",
    Where = "where",
    Width = "width",
}

impl fmt::Display for OptionName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "--{}", self.key())
    }
}
