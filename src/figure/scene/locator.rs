//! The box that shows, in a wider view, where a closer one is.

use kurbo::Rect;

use super::viewport::Viewport;
use crate::draw::{Group, Margins, around};
use crate::figure::style::Look;

/// The side of the smallest box that is drawn.
const LEAST_SIDE: f64 = 18.0;

/// The part of `wider` that `closer` shows.
pub(crate) fn window(wider: &Viewport, closer: &Viewport) -> Rect {
    wider.view.rect(closer.view.ground(closer.area))
}

/// `window`, grown to at least `side` reference pixels a side.
pub(crate) fn at_least(window: Rect, side: f64, look: &Look) -> Rect {
    window.union(around(window.center(), look.px(side)))
}

/// Draws the box of `window`, with a rim that sets it off from whatever is below.
pub(crate) fn draw(out: &mut Group, look: &Look, window: Rect) {
    let area = at_least(window, LEAST_SIDE, look);
    out.border(area.grown(look.px(1.0).round()), look.px(4.0), look.colors.background);
    out.border(area, look.px(1.6), look.colors.text);
}
