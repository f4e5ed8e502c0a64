//! Dots of one size and colour. A picture may have millions, so only their centres are kept.

use kurbo::{Point, Rect, TranslateScale};

use super::color::Color;
use super::geometry::around;

/// Dots, in the order in which they are drawn.
#[derive(Clone, PartialEq)]
pub(crate) struct Scatter {
    pub(super) bounds: Rect,
    pub(super) size: f64,
    pub(super) color: Color,
    centres: Vec<Point>,
}

impl Scatter {
    pub(super) fn new(centre: Point, size: f64, color: Color) -> Self {
        Self { bounds: around(centre, size), size, color, centres: vec![centre] }
    }

    /// Takes in one more dot if it looks like the others, and tells whether it does.
    pub(super) fn take(&mut self, centre: Point, size: f64, color: Color) -> bool {
        let is_alike = (self.size, self.color) == (size, color);
        if is_alike {
            self.bounds = self.bounds.union(around(centre, size));
            self.centres.push(centre);
        }
        is_alike
    }

    pub(crate) fn count(&self) -> u64 {
        self.centres.len() as u64
    }

    /// The centres of those that touch `area`.
    pub(super) fn centres_in(&self, area: Rect) -> impl Iterator<Item = Point> + '_ {
        self.centres.iter().copied().filter(move |at| around(*at, self.size).overlaps(area))
    }

    pub(super) fn transformed(&self, by: TranslateScale) -> Self {
        let centres = self.centres.iter().map(|at| by * *at).collect();
        Self { bounds: by * self.bounds, size: self.size * by.scale, color: self.color, centres }
    }
}
