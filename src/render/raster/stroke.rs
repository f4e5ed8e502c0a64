//! Strokes a line's segments, anti-aliased, with round joins.

use std::ops::Range;

use kurbo::{Point, Rect, Vec2};

use super::canvas::{Canvas, blend, covering};
use crate::draw::{Color, Line, Margins};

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
    for row in rows {
        let down = f64::from(row) + 0.5 - from.y;
        let middle = from.x + slope * down;
        let first = ceiling((middle - spread).max(left) - 0.5).max(area.left);
        let end = ceiling((middle + spread).min(right) - 0.5).min(area.right);
        for column in first..end {
            let (x, y) = ((f64::from(column) + 0.5 - from.x) as f32, down as f32);
            let mut coverage = capsule.coverage(x, y);
            if let Some(previous) = previous.filter(|_| x * x + y * y < join) {
                // Blending both in full would put a bead on every join.
                let covered = previous.coverage(x, y);
                coverage = (coverage - covered).max(0.0) / (1.0 - covered).max(1e-6);
            }
            let pixel =
                &mut pixels[(row - area.top) as usize * stride + (column - area.left) as usize];
            blend(pixel, covering(color, (coverage * strength + 0.5) as u8));
        }
    }
}
