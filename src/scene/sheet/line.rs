//! A stretch of a trail, with how to draw and colour it.

use std::ops::Range;
use std::sync::Arc;

use crate::board::Bounds;
use crate::scene::geometry::{Pixels, Rect};
use crate::scene::view::View;
use crate::style::{Color, Ramp};
use crate::walk::{Step, Trail};

/// How steps become pixels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brush {
    /// A line of this width, with round joins.
    Stroke(f64),
    /// Each pixel is shaded from the steps that land in it. The number is the landings on a cell,
    /// on average, where the walk is at its densest.
    Shade(f64),
}

/// The colour of each step.
#[derive(Clone)]
pub(crate) enum Paint {
    Flat(Color),
    /// Along the ramp, from step `first` on, by `rate` a step.
    Steps {
        ramp: Ramp,
        first: u64,
        rate: f64,
    },
    /// By the move's place in the trail's list.
    Moves(Vec<Color>),
    /// By each step's place in `colors`.
    Listed {
        places: Arc<Vec<u8>>,
        colors: Vec<Color>,
    },
}

impl Paint {
    #[inline]
    pub(crate) fn color(&self, step: &Step) -> Color {
        match self {
            Self::Flat(color) => *color,
            Self::Steps { ramp, first, rate } => {
                ramp.at((step.number as i64 - *first as i64) as f64 * rate)
            }
            Self::Moves(colors) => colors[step.index],
            Self::Listed { places, colors } => colors[usize::from(places[step.number as usize])],
        }
    }

    /// The same paint with every colour changed.
    pub(crate) fn map(&self, change: impl Fn(Color) -> Color) -> Self {
        let all = |colors: &[Color]| colors.iter().copied().map(&change).collect();
        match self {
            Self::Flat(color) => Self::Flat(change(*color)),
            Self::Steps { ramp, first, rate } => Self::Steps {
                ramp: Ramp::from_fn(|value| change(ramp.at(value))),
                first: *first,
                rate: *rate,
            },
            Self::Moves(colors) => Self::Moves(all(colors)),
            Self::Listed { places, colors } => {
                Self::Listed { places: places.clone(), colors: all(colors) }
            }
        }
    }
}

/// The path from the cell at `span.start` to the cell at `span.end`. Later steps lie on top.
#[derive(Clone)]
pub(crate) struct Line {
    pub(crate) trail: Arc<Trail>,
    pub(crate) span: Range<u64>,
    pub(crate) view: View,
    pub(crate) brush: Brush,
    pub(crate) paint: Arc<Paint>,
}

impl Line {
    /// Whether the two differ at most in where they end.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.trail, &other.trail)
            && Arc::ptr_eq(&self.paint, &other.paint)
            && (self.span.start, self.view, self.brush)
                == (other.span.start, other.view, other.brush)
    }

    /// How far from a step's ends and its middle line pixels may change.
    pub(crate) fn bleed(&self) -> f64 {
        match self.brush {
            Brush::Stroke(width) => width.max(1.0) / 2.0 + 1.0,
            Brush::Shade(_) => 2.0 * self.view.scale + 3.0,
        }
    }

    /// The cells from which a step can change a pixel of `area`, not counting its length.
    pub(crate) fn window(&self, area: Pixels) -> Bounds {
        self.view.cells_in(area.rect().grown(self.bleed()))
    }

    /// The pixels that the steps of `span` may change.
    pub(crate) fn reach(&self, span: Range<u64>) -> Pixels {
        let corners =
            self.trail.bounds(span).corners().map(|corner| Rect::at(self.view.point(corner)));
        corners.into_iter().fold(corners[0], Rect::union).grown(self.bleed()).covering()
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.continues(other) && self.span == other.span
    }
}
