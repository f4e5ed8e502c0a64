//! A line through as many as a billion points, which are read back a few at a time.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, TranslateScale};

use super::color::Color;
use super::geometry::Margins;

/// Short strokes make moire below this many pixels a point.
const MOIRE_SCALE: f64 = 2.4;
/// Long strokes, one for each point, show nothing once they cover every pixel this many times.
const MOST_LAYERS: f64 = 12.0;
/// From this many pixels a point, shading would only be a blur.
const BLURRED_SCALE: f64 = 10.0;

/// A pixel is solid at this share of the highest density, which hides the ripple that remains.
const SOLID_SHARE: f64 = 0.75;
/// A pixel with a single landing is at least this strong.
const FAINTEST: f32 = 0.5;
/// The strength of an area that turns as often as the path usually does.
const USUAL: f32 = 0.92;

/// Segments that follow one another.
#[derive(Clone, Copy)]
pub(crate) struct Segments<'a> {
    /// The point before the first, where the run continues a line.
    pub(crate) before: Option<[i32; 2]>,
    /// One more than there are segments.
    pub(crate) points: &'a [[i32; 2]],
    /// Each segment's index in [`Polyline::colors`].
    pub(crate) colors: &'a [u32],
}

impl Segments<'_> {
    /// Hands on where each segment ends, with its colour and whether it turns from the one before.
    #[inline(always)]
    pub(crate) fn for_each_landing(self, mut land: impl FnMut([i32; 2], u32, bool)) {
        let way = |from: [i32; 2], to: [i32; 2]| [to[0] - from[0], to[1] - from[1]];
        let mut last = self.before.map(|before| way(before, self.points[0]));
        for (ends, color) in self.points.windows(2).zip(self.colors) {
            let now = way(ends[0], ends[1]);
            land(ends[1], *color, last.replace(now).unwrap_or(now) != now);
        }
    }
}

/// Coloured segments between whole-number points.
pub(crate) trait Polyline: Send + Sync {
    fn colors(&self) -> &[Color];

    /// Hands on, in order, the segments of `span` that touch `window`, and some that come near.
    /// It may leave out some that only repeat others from `first` on.
    fn for_each_run(
        &self,
        first: u64,
        span: Range<u64>,
        window: Rect,
        visit: &mut dyn FnMut(Segments),
    );

    /// How many segments that would be.
    fn count_near(&self, span: Range<u64>, window: Rect) -> u64;

    /// The box around the segments of `span`.
    fn bounds(&self, span: Range<u64>) -> Rect;
}

/// What is usual for a line, so that shading can show what is not.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Texture {
    /// The share of the whole-number points that it can reach at all.
    pub(crate) reachable: f64,
    /// The share of its segments that turn.
    pub(crate) turning: f64,
    /// The mean length of its segments, in points.
    pub(crate) leap: f64,
    /// Whether its segments are so many and so long that they would hide each other.
    pub(crate) is_tangled: bool,
}

impl Texture {
    /// Segments that turn are this strong, so that tangles show as darker among the straight runs.
    pub(crate) const TURNING: f32 = 0.5;

    /// The mean strength of segments of which the share `turning` turn.
    #[inline]
    pub(crate) fn mean_strength(turning: f32) -> f32 {
        1.0 - (1.0 - Self::TURNING) * turning
    }

    /// The landings that make a spot solid, if it holds so many `points` that can be reached.
    pub(crate) fn solid_landings(points: f64) -> f32 {
        (SOLID_SHARE * points.max(1.0)) as f32
    }

    /// How much of its colour a spot shows that has `landings`, whose mean strength is `mean`.
    #[inline]
    pub(crate) fn strength(self, landings: f32, solid: f32, mean: f32) -> f32 {
        // This makes up for the turns that are usual on the line.
        let gain = (USUAL / Self::mean_strength(self.turning as f32)).max(1.0);
        let cover = (landings / solid).min(1.0).max(FAINTEST * landings.min(1.0));
        cover * (gain * mean).min(1.0)
    }

    /// Below this many pixels a point, strokes would make moire, or merge into one blot.
    pub(crate) fn least_stroked_scale(self) -> f64 {
        let merging = if self.is_tangled { self.leap / MOST_LAYERS } else { 0.0 };
        merging.clamp(MOIRE_SCALE, BLURRED_SCALE)
    }
}

/// How segments become pixels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brush {
    /// A line of this width, with round joins.
    Stroke(f64),
    /// Each pixel is shaded from the segments that end in it.
    Shade(Texture),
}

/// The segments `span` of a polyline, on the page. Later ones lie on top.
#[derive(Clone)]
pub(crate) struct Line {
    pub(crate) polyline: Arc<dyn Polyline>,
    pub(crate) span: Range<u64>,
    pub(crate) to_page: Affine,
    pub(crate) brush: Brush,
}

impl Line {
    /// Whether the two differ at most in where they end.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.polyline, &other.polyline)
            && self.span.start == other.span.start
            && self.to_page == other.to_page
            && self.brush == other.brush
    }

    /// Pixels from one whole-number point to the next along x.
    pub(crate) fn scale(&self) -> f64 {
        self.to_page.as_coeffs()[0]
    }

    /// Pixels between landings where a line of this `texture` is densest.
    pub(crate) fn spacing(&self, texture: Texture) -> f64 {
        (self.scale() / texture.reachable.sqrt()).min(2.0 * self.scale() + 2.0)
    }

    #[inline]
    pub(crate) fn point(&self, [x, y]: [i32; 2]) -> Point {
        self.to_page * Point::new(x.into(), y.into())
    }

    /// How far from a segment pixels may change.
    pub(crate) fn bleed(&self) -> f64 {
        match self.brush {
            Brush::Stroke(width) => width.max(1.0) / 2.0 + 1.0,
            Brush::Shade(_) => 2.0 * self.scale() + 3.0,
        }
    }

    fn window(&self, area: Rect) -> Rect {
        self.to_page.inverse().transform_rect_bbox(area.grown(self.bleed()))
    }

    /// Hands on the segments of `span` that may show in `area`.
    pub(crate) fn for_each_run(
        &self,
        span: Range<u64>,
        area: Rect,
        mut visit: impl FnMut(Segments),
    ) {
        self.polyline.for_each_run(self.span.start, span, self.window(area), &mut visit);
    }

    /// How many segments may show in `area`.
    pub(crate) fn count_in(&self, area: Rect) -> u64 {
        self.polyline.count_near(self.span.clone(), self.window(area))
    }

    /// The part of the page that the segments of `span` may change.
    pub(crate) fn reach(&self, span: Range<u64>) -> Rect {
        self.to_page.transform_rect_bbox(self.polyline.bounds(span)).grown(self.bleed())
    }

    pub(super) fn transformed(&self, by: TranslateScale) -> Self {
        let brush = match self.brush {
            Brush::Stroke(width) => Brush::Stroke(width * by.scale),
            shade => shade,
        };
        Self { to_page: Affine::from(by) * self.to_page, brush, ..self.clone() }
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.continues(other) && self.span == other.span
    }
}
