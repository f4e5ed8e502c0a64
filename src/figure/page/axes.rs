//! Ticks with the cells' x and y, along the left of the main panel and under it.

use kurbo::{Point, Rect, Size};

use super::room::Room;
use crate::board::{Cell, Lattice};
use crate::draw::{Group, Margins};
use crate::figure::scene::panel::Panel;
use crate::figure::scene::ticks::{TICK, ValueRange, draw_tick, hairline};
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{SMALL_TEXT, Style};
use crate::figure::words::Phrase;

/// Between the panel and an axis, and between a tick and its number.
const SPACE: f64 = 7.0;
/// The width of a digit, near enough, and the least distance from one tick to the next.
const DIGIT: f64 = 0.62 * SMALL_TEXT;
const LEAST_APART: f64 = 84.0;

/// The room that the axes of `style` take beside the ground `extent`, in reference pixels.
pub(crate) fn room(style: &Style, lattice: Lattice, extent: Rect) -> Size {
    if !style.axes || lattice == Lattice::Hex {
        return Size::ZERO;
    }
    // A view may be higher than the extent.
    let farthest = extent.y0.abs().max(extent.y1.abs()) + extent.size().max_side();
    let letters = (-(farthest as i64)).words(&style.language).chars().count() as f64;
    let ticks = 2.0 * SPACE + TICK;
    Size::new(ticks + DIGIT * letters, ticks + SMALL_TEXT)
}

/// Gives the `main` panel its axes, if `room` has any.
pub(crate) fn add(main: &mut Panel, room: &Room) {
    if room.axes != Size::ZERO {
        let whole = room.main;
        main.overlay(move |out, port| draw(out, port, whole));
    }
}

/// Round coordinates from `low` to `high`, with `cells` or more from each to the next.
fn ticks(low: f64, high: f64, cells: f64) -> Vec<i64> {
    ValueRange { low, high, is_logarithmic: false }.ticks((high - low) / cells)
}

/// A number is left out if it would not lie in `whole`, or would meet the name of its axis.
fn draw(out: &mut Group, Viewport { look, view, area, .. }: &Viewport, whole: Rect) {
    let (style, line, color) = (look.muted(SMALL_TEXT), hairline(look), look.colors.muted);
    let number = |number: i64| number.words(&look.language);
    let corner = Point::new(area.x0 - look.px(SPACE), area.y1 + look.px(SPACE)).round();
    out.fill(Rect::new(corner.x, area.y0, corner.x + line, corner.y), color);
    out.fill(Rect::new(corner.x, corner.y - line, area.x1, corner.y), color);

    let left = corner.x - look.px(TICK + SPACE);
    let below = corner.y + look.px(TICK + SPACE) + 0.36 * style.size;
    let strong = look.strong(SMALL_TEXT);
    let names = [
        strong.ending("x", Point::new(area.x1, below)),
        strong.ending("y", Point::new(left, area.y0 + 0.4 * style.size)),
    ];
    let ((x0, y1), (x1, y0)) =
        (view.coordinates(area.origin()), view.coordinates(Point::new(area.x1, area.y1)));
    let widest = style.width(&number(-(x0.abs().max(x1.abs()) as i64)));
    let apart = look.px(LEAST_APART);
    let mut numbers = Vec::new();
    for x in ticks(x0, x1, apart.max(widest + 2.0 * style.size) / view.scale) {
        let at = view.point(Cell::new(x, 0)).x;
        draw_tick(out, look, Point::new(at, corner.y));
        numbers.push(style.centred(&number(x), Point::new(at, below)));
    }
    for y in ticks(y0, y1, apart / view.scale) {
        let at = view.point(Cell::new(0, y)).y;
        let tick = Rect::new(corner.x - look.px(TICK), at - line / 2.0, corner.x, at + line / 2.0);
        out.fill(tick, color);
        numbers.push(style.ending(&number(y), Point::new(left, at)));
    }
    let taken = names.each_ref().map(|name| name.ink().grown(0.4 * style.size));
    for text in numbers {
        if whole.contains_rect(text.ink()) && !taken.iter().any(|it| it.overlaps(text.ink())) {
            out.text(text);
        }
    }
    names.into_iter().for_each(|name| out.text(name));
}
