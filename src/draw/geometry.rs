//! Short forms for `kurbo`'s rectangles and vectors. On a page, y runs down.

use kurbo::{Point, Rect, Vec2};

/// The same margin on every side.
pub(crate) trait Margins {
    /// A negative margin shrinks it.
    fn grown(self, margin: f64) -> Self;
}

impl Margins for Rect {
    fn grown(self, margin: f64) -> Self {
        self.inflate(margin, margin)
    }
}

/// The square around `centre`.
pub(crate) fn around(centre: Point, side: f64) -> Rect {
    Rect::from_center_size(centre, (side, side))
}

/// `share` of the way from 0 to 1, but slow at both ends.
pub(crate) fn eased(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// `way` at length 1. No way at all counts as to the right.
pub(crate) fn direction(way: Vec2) -> Vec2 {
    if way == Vec2::ZERO { Vec2::new(1.0, 0.0) } else { way.normalize() }
}
