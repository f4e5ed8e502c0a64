//! A stretch of a trail, with how to draw and colour it.

use std::ops::Range;
use std::sync::Arc;

use crate::board::Bounds;
use crate::compute::{Step, Trail};
use crate::draw::{Color, Ramp};
use crate::figure::geometry::{Pixels, Rect};
use crate::figure::view::View;

/// What is usual for a path, so that shading can show what is not.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Texture {
    /// The share of the cells that the path can reach at all.
    pub(crate) reachable: f64,
    /// The share of its steps that turn.
    pub(crate) turning: f64,
}

/// How steps become pixels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brush {
    /// A line of this width, with round joins.
    Stroke(f64),
    /// Each pixel is shaded from the steps that land in it.
    Shade(Texture),
}

/// Which of a paint's colours a step takes.
#[derive(Clone)]
enum Pick {
    /// From step `first` on, further along by `rate` 2^-48ths of a colour a step.
    Step {
        first: u64,
        rate: u64,
    },
    /// The one at its move's place in the trail's list.
    Move,
    Listed(Arc<Vec<u8>>),
}

/// The colour of each step.
#[derive(Clone)]
pub(crate) struct Paint {
    pub(crate) colors: Vec<Color>,
    pick: Pick,
}

impl Paint {
    pub(crate) fn flat(color: Color) -> Self {
        Self { colors: vec![color], pick: Pick::Step { first: 0, rate: 0 } }
    }

    /// The whole of `ramp` along the steps of `span`.
    pub(crate) fn along(ramp: &Ramp, span: &Range<u64>) -> Self {
        let colors = ramp.shades().to_vec();
        let rate = ((colors.len() as u64 - 1) << 48).div_ceil((span.end - span.start).max(1));
        Self { colors, pick: Pick::Step { first: span.start, rate } }
    }

    /// A colour for each of the trail's moves.
    pub(crate) fn by_move(colors: Vec<Color>) -> Self {
        Self { colors, pick: Pick::Move }
    }

    /// `places` holds each step's place among `colors`.
    pub(crate) fn listed(colors: Vec<Color>, places: Vec<u8>) -> Self {
        Self { colors, pick: Pick::Listed(Arc::new(places)) }
    }

    /// The place of `step`'s colour among `colors`.
    #[inline(always)]
    pub(crate) fn place(&self, step: &Step) -> usize {
        match &self.pick {
            Pick::Step { first, rate } => (((step.number - first) * rate) >> 48) as usize,
            Pick::Move => step.index,
            Pick::Listed(places) => places[step.number as usize].into(),
        }
    }

    pub(crate) fn color(&self, step: &Step) -> Color {
        self.colors[self.place(step)]
    }

    /// The same paint with every colour changed.
    pub(crate) fn map(&self, change: impl Fn(Color) -> Color) -> Self {
        Self { colors: self.colors.iter().copied().map(change).collect(), pick: self.pick.clone() }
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
