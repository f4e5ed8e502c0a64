//! The numbers on the borders between a field's bands.

use std::sync::Arc;

use kurbo::Vec2;

use super::mean::Mean;
use crate::board::Cell;
use crate::draw::{around, direction};
use crate::figure::scene::explanation::Bands;
use crate::figure::scene::panel::Layer;
use crate::figure::scene::symbols::Tag;
use crate::figure::scene::viewport::Viewport;
use crate::figure::words::Phrase;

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
        let ways = mean.bounds().corners().into_iter().map(|corner| view.point(corner) - start);
        let (Some(way), 2..) = (ways.max_by(|a, b| merit(a).total_cmp(&merit(b))), step) else {
            return;
        };
        let points =
            (0..way.length() as u32).map(|pixels| start + direction(way) * f64::from(pixels));
        let mut next = every;
        let mut taken = around(start, look.px(30.0));
        for point in points.filter(|point| area.contains(*point)) {
            let Some(value) = mean.at(point).filter(|value| value + 0.5 >= next as f32) else {
                continue;
            };
            let tag = Tag {
                text: &next.words(&look.language),
                style: look.body(22.0),
                backing: look.colors.background,
            };
            let is_border = value < next as f32 + step as f32 / 2.0;
            let room = tag.area(point);
            if next <= level && is_border && area.contains_rect(room) && !room.overlaps(taken) {
                tag.draw(out, point);
                taken = room;
            }
            next += every;
        }
    }
}
