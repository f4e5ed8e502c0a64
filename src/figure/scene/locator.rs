//! The box that shows, in a wider view, where a closer one is. It is always that view's window.

use kurbo::Rect;

use super::viewport::Viewport;
use crate::draw::{Group, Margins};
use crate::figure::style::Look;

/// The part of `wider` that `closer` shows.
pub(crate) fn window(wider: &Viewport, closer: &Viewport) -> Rect {
    wider.view.rect(closer.view.ground(closer.area))
}

/// Draws the box around `window`, with a rim that sets it off from whatever is below.
pub(crate) fn draw(out: &mut Group, look: &Look, window: Rect) {
    let (line, rim) = (look.px(1.6).round().max(1.0), look.px(2.0).round());
    out.border(window.grown(line + rim), line + 2.0 * rim, look.colors.background);
    out.border(window.grown(line), line, look.colors.text);
}
