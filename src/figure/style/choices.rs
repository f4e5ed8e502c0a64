//! The named choices of a style, and its marks.

use std::fmt;
use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::names::choice;
use crate::compute::Place;

choice! {
    /// What a step's colour stands for.
    pub enum ColorBy as "colouring" {
        /// Its number.
        #[default]
        Step = "step",
        /// Its direction. A move and its opposite share a colour.
        Direction = "direction",
        /// Whether it makes the first visit to its square, the second, or a later one.
        Visits = "visits",
        /// Nothing: the path has one colour.
        None = "none",
    }
}

choice! {
    /// What is written in the cells, where it fits.
    pub enum Labels as "kind of label" {
        /// What suits the subject and the scale.
        #[default]
        Auto = "auto",
        /// Nothing.
        None = "none",
        /// The squares' numbers.
        Squares = "squares",
        /// The first key's values, or the distances.
        Values = "values",
    }
}

choice! {
    /// A mark on a cell.
    pub enum Marker as "marker" {
        /// The start.
        #[default]
        Start = "start",
        /// The trap, the goal, or where a piece that is still moving stands.
        End = "end",
        /// The cells around a trap.
        Blockers = "blockers",
        /// The lowest square that was never visited.
        Unvisited = "unvisited",
    }
}

choice! {
    /// How a walk's animation is directed.
    pub enum AnimationKind as "animation" {
        /// The rule, the run and the trap, with a moving camera.
        #[default]
        Story = "story",
        /// The path draws itself under a still camera.
        Draw = "draw",
        /// The story's resting points: a page of a PDF, or a frame, for each click.
        Slides = "slides",
    }
}

choice! {
    /// A part of a walk's story.
    pub enum Chapter as "chapter" {
        /// How the board is numbered, and how the piece moves.
        #[default]
        Board = "board",
        /// The first moves, one by one, with what decides each.
        Rule = "rule",
        /// The rest of the path, at a gathering pace.
        Run = "run",
        /// The last moves, and what blocks the piece.
        Trap = "trap",
        /// The finished picture.
        Result = "result",
    }
}

choice! {
    /// A part of a figure that can be left out.
    pub enum Part as "part" {
        /// The title, and the entry's name above it.
        #[default]
        Title = "title",
        /// The credit and the rule in words.
        Caption = "caption",
        /// The legend, but for its bars.
        Legend = "legend",
        /// The colour bar and the scale bar.
        Bars = "bars",
        /// The close-ups.
        CloseUps = "close-ups",
        /// The counters and the words of an animation.
        Narration = "narration",
    }
}

/// A place to point at. It is spelt `PLACE` or `PLACE:LABEL`.
#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub(crate) place: Place,
    pub(crate) label: Option<String>,
}

impl FromStr for Mark {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (place, label) =
            text.split_once(':').map_or((text, ""), |(place, label)| (place, label.trim()));
        Ok(Self { place: place.parse()?, label: (!label.is_empty()).then(|| label.to_owned()) })
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.fmt(formatter)?;
        self.label.as_ref().map_or(Ok(()), |label| write!(formatter, ":{label}"))
    }
}
