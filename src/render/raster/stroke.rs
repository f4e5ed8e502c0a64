//! Strokes a line's segments, anti-aliased, with round joins.

use std::ops::Range;

use kurbo::{Point, Rect, Vec2};

use super::canvas::{Canvas, Pixel, blend, covering};
use crate::draw::{Color, Line, Margins};

/// From this width on, it pays to work out which pixels of each row a segment can change.
const WIDE: f64 = 12.0;

/// A segment that starts at (0, 0), with its width.
#[derive(Clone, Copy)]
struct Capsule {
    x: f32,
    y: f32,
    inverse_length_squared: f32,
    /// The distance from the segment at which coverage has fallen to 0.
    reach: f32,
}

impl Capsule {
    fn new(end: Vec2, width: f64) -> Self {
        let (x, y) = (end.x as f32, end.y as f32);
        Self {
            x,
            y,
            inverse_length_squared: 1.0 / (x * x + y * y).max(1e-12),
            reach: width as f32 / 2.0 + 0.5,
        }
    }

    #[inline(always)]
    fn coverage(&self, x: f32, y: f32) -> f32 {
        let along = ((x * self.x + y * self.y) * self.inverse_length_squared).clamp(0.0, 1.0);
        let (x, y) = (x - along * self.x, y - along * self.y);
        (self.reach - (x * x + y * y).sqrt()).clamp(0.0, 1.0)
    }
}

/// The points within `radius` of the segment from (0, 0) to `end`, row by row.
struct Chords {
    end: Vec2,
    radius: f64,
    /// How far the right edge runs below the segment. The left edge runs as far above it.
    drop: f64,
}

impl Chords {
    fn new(end: Vec2, radius: f64) -> Self {
        let drop = -radius * end.x * end.y.signum() / end.length().max(1e-12);
        Self { end, radius, drop }
    }

    /// The left and the right end of the row `down`, if it has any such points.
    fn at(&self, down: f64) -> Option<[f64; 2]> {
        let Self { end, radius, drop } = *self;
        let side = |sign: f64| {
            let along = match end.y.abs() > 1e-9 {
                true => ((down - sign * drop) / end.y).clamp(0.0, 1.0),
                false => f64::from(sign * end.x > 0.0),
            };
            let squared = radius * radius - (down - along * end.y).powi(2);
            (squared >= -1e-6).then(|| along * end.x + sign * squared.max(0.0).sqrt())
        };
        Some([side(-1.0)?, side(1.0)?])
    }
}

/// Strokes the segments of `span` onto `canvas`.
pub(super) fn draw(canvas: &mut Canvas, line: &Line, span: Range<u64>, width: f64) {
    // A line under a pixel wide is drawn a pixel wide, and fainter.
    let (width, strength) = (width.max(1.0), 255.0 * width.min(1.0) as f32);
    let area = canvas.area.rect();
    let visible = area.grown(line.bleed());
    let colors = line.polyline.colors();
    line.for_each_run(span, area, |run| {
        let mut before = run.before.map(|point| line.point(point));
        let mut from = line.point(run.points[0]);
        for (to, color) in run.points[1..].iter().zip(run.colors) {
            let to = line.point(*to);
            if Rect::from_points(from, to).overlaps(visible) {
                segment(canvas, (before, from, to), width, colors[*color as usize], strength);
            }
            (before, from) = (Some(from), to);
        }
    });
}

/// Rounds up, for values that are not far below 0. `ceil` is a slow call on plain x86-64.
#[inline(always)]
fn ceiling(value: f64) -> i32 {
    let truncated = value as i32;
    truncated.saturating_add(i32::from(f64::from(truncated) < value))
}

fn segment(
    canvas: &mut Canvas,
    (before, from, to): (Option<Point>, Point, Point),
    width: f64,
    color: Color,
    strength: f32,
) {
    let (area, way) = (canvas.area, to - from);
    let (capsule, previous) =
        (Capsule::new(way, width), before.map(|before| Capsule::new(before - from, width)));
    let reach = f64::from(capsule.reach);
    let (left, right) = (from.x.min(to.x) - reach, from.x.max(to.x) + reach);
    let slope = if way.y.abs() > 1e-6 { way.x / way.y } else { 0.0 };
    let spread =
        if way.y.abs() > 1e-6 { reach * way.length() / way.y.abs() } else { f64::INFINITY };
    let (mut top, mut bottom) = (from.y.min(to.y) - reach, from.y.max(to.y) + reach);
    if slope != 0.0 && (left < area.left.into() || right > area.right.into()) {
        // A long segment may pass beside the canvas in most of its rows.
        let sides = [f64::from(area.left) - spread, f64::from(area.right) + spread];
        let [one, other] = sides.map(|x| from.y + (x - from.x) / slope);
        (top, bottom) = (top.max(one.min(other)), bottom.min(one.max(other)));
    }
    // Only near the join can the previous segment have covered a pixel already.
    let join = (3.0 * capsule.reach).powi(2);
    let rows = ceiling(top - 0.5).max(area.top)..ceiling(bottom - 0.5).min(area.bottom);
    let (stride, pixels) = (area.width(), canvas.pixels_mut());
    let first_pixel = |row: i32| (row - area.top) as usize * stride;
    let paint = |pixels: &mut [Pixel], row: i32, columns: Range<i32>| {
        let down = f64::from(row) + 0.5 - from.y;
        for column in columns {
            let (x, y) = ((f64::from(column) + 0.5 - from.x) as f32, down as f32);
            let mut coverage = capsule.coverage(x, y);
            if let Some(previous) = previous.filter(|_| x * x + y * y < join) {
                // Blending both in full would put a bead on every join.
                let covered = previous.coverage(x, y);
                coverage = (coverage - covered).max(0.0) / (1.0 - covered).max(1e-6);
            }
            let pixel = &mut pixels[first_pixel(row) + (column - area.left) as usize];
            blend(pixel, covering(color, (coverage * strength + 0.5) as u8));
        }
    };
    if width < WIDE {
        for row in rows {
            let middle = from.x + slope * (f64::from(row) + 0.5 - from.y);
            let first = ceiling((middle - spread).max(left) - 0.5).max(area.left);
            let end = ceiling((middle + spread).min(right) - 0.5).min(area.right);
            paint(pixels, row, first..end);
        }
        return;
    }
    // Most of a wide segment is either covered by the one before, or solid.
    let [touched, solid] = [reach, reach - 1.0].map(|radius| Chords::new(way, radius));
    let covered = before.map(|before| {
        let back = before - from;
        // This much of it is sure to lie near the join.
        Chords::new(back * (2.0 * reach / back.length()).min(1.0), reach - 1.0)
    });
    for row in rows {
        let columns = |chords: &Chords, within: &Range<i32>| {
            let sides = chords.at(f64::from(row) + 0.5 - from.y).unwrap_or([f64::INFINITY; 2]);
            let [first, end] = sides.map(|x| ceiling(from.x + x - 0.5));
            let first = first.clamp(within.start, within.end);
            first..end.clamp(first, within.end)
        };
        let all = columns(&touched, &(area.left..area.right));
        let skipped = covered.as_ref().map_or(all.end..all.end, |it| columns(it, &all));
        for part in [all.start..skipped.start, skipped.end..all.end] {
            if part.is_empty() {
                continue;
            }
            let inner = columns(&solid, &part);
            paint(pixels, row, part.start..inner.start);
            let start = first_pixel(row) + (inner.start - area.left) as usize;
            pixels[start..][..inner.len()].fill(covering(color, 255));
            paint(pixels, row, inner.end..part.end);
        }
    }
}

#[cfg(test)]
mod tests {
    use kurbo::ParamCurveNearest;

    use super::*;
    use crate::render::raster::Pixels;

    #[test]
    fn a_wide_line_covers_the_pixels_within_half_its_width() {
        let mut random = fastrand::Rng::with_seed(5);
        for round in 0..60 {
            // Whole numbers from a short range make level, upright and empty segments too.
            let scale = [3.0, 17.5][round % 2];
            let mut side = || 40.25 + scale * f64::from(random.i8(-2..=2));
            let corners: [Point; 3] = std::array::from_fn(|_| Point::new(side(), side()));
            let width = WIDE + 30.0 * random.f64();
            let mut canvas = Canvas::new(Pixels::sized((80, 80)), Color::CLEAR);
            let [a, b, c] = corners;
            for ends in [(None, a, b), (Some(a), b, c)] {
                segment(&mut canvas, ends, width, Color::WHITE, 255.0);
            }
            for (index, pixel) in (0..).zip(canvas.pixels()) {
                let at = Point::new(f64::from(index % 80) + 0.5, f64::from(index / 80) + 0.5);
                let distance = |line: kurbo::Line| line.nearest(at, 1e-9).distance_sq.sqrt();
                let nearest = distance((a, b).into()).min(distance((b, c).into()));
                let expected = 255.0 * (width / 2.0 + 0.5 - nearest).clamp(0.0, 1.0);
                // Far from the join, two edges that coincide are both blended.
                let slack = if at.distance(b) < 1.5 * width { 2.0 } else { 66.0 };
                assert!((f64::from(pixel[3]) - expected).abs() <= slack, "{corners:?} at {at}");
            }
        }
    }
}
