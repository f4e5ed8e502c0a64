//! The numbers on the borders between a field's bands.

use std::sync::Arc;

use kurbo::Vec2;

use super::mean::Mean;
use crate::board::Cell;
use crate::draw::{around, direction};
use crate::figure::bars::Bands;
use crate::figure::panel::Layer;
use crate::figure::symbols::Tag;
use crate::figure::viewport::Viewport;
use crate::figure::words;

/// Tags the borders up to `level`, along a line from `source` to a far corner, and not the one
/// towards `away_from`.
pub(super) fn contours(
    mean: Arc<Mean>,
    bands: &Bands,
    source: Cell,
    away_from: Option<Cell>,
    level: i64,
) -> impl Layer + use<> {
    let step = bands.step as i64;
    let every = step * if bands.colors.len() > 8 { 2 } else { 1 };
    move |out, Viewport { look, view, area, .. }| {
        let start = view.point(source);
        let avoided = away_from.map(|cell| direction(view.point(cell) - start));
        // The longest way, and upward to the right if all are equal.
        let merit = |way: &Vec2| {
            let is_taken = avoided.is_some_and(|taken| (direction(*way) - taken).length() < 0.6);
            way.length() * if is_taken { 0.5 } else { 1.0 } + 1e-3 * (way.x - way.y)
        };
        let ways = mean.bounds.corners().into_iter().map(|corner| view.point(corner) - start);
        let (Some(way), 2..) = (ways.max_by(|a, b| merit(a).total_cmp(&merit(b))), step) else {
            return;
        };
        let places =
            (0..way.length() as u32).map(|pixels| start + direction(way) * f64::from(pixels));
        let mut next = every;
        let mut taken = around(start, look.px(30.0));
        for place in places.filter(|place| area.contains(*place)) {
            let Some(value) = mean.at(place).filter(|value| value + 0.5 >= next as f32) else {
                continue;
            };
            let tag = Tag {
                text: &words::number(next),
                style: look.body(22.0),
                backing: look.colors.background,
            };
            let is_border = value < next as f32 + step as f32 / 2.0;
            let room = tag.area(place);
            if next <= level && is_border && area.contains_rect(room) && !room.overlaps(taken) {
                tag.draw(out, place);
                taken = room;
            }
            next += every;
        }
    }
}
