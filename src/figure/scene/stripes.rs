//! Stripes, which tell the armies after the fourth from the first four where colour cannot.

use std::sync::Arc;

use kurbo::Rect;

use crate::draw::{Color, Group, Scanline, Shader, polygon};

/// From one stripe to the next along a row, where cells are too small for one each.
pub(crate) const PITCH: f64 = 12.0;
/// The share of a row that they take.
const WIDTH: f64 = 0.3;

/// The colour of a stripe on `color`.
pub(crate) fn color_on(color: Color) -> Color {
    color.mix(color.contrasting(), 0.6)
}

/// Draws a stripe from corner to corner of the square `area`, which is filled with `color`.
pub(crate) fn draw(out: &mut Group, area: Rect, color: Color) {
    let (Rect { x0, y0, x1, y1 }, half) = (area, WIDTH / 2.0 * area.width());
    let corners =
        [(x0, y1), (x0, y1 - half), (x1 - half, y0), (x1, y0), (x1, y0 + half), (x0 + half, y1)];
    out.shape(&polygon(corners.map(Into::into)), color_on(color));
}

/// One shader with stripes of another across it.
pub(crate) struct Striped {
    pub(crate) between: Arc<dyn Shader>,
    pub(crate) stripes: Arc<dyn Shader>,
    /// In pixels.
    pub(crate) pitch: f64,
}

impl Shader for Striped {
    fn shade(&self, level: f32, line: &Scanline, row: &mut [Color]) {
        let mut stripes = row.to_vec();
        self.between.shade(level, line, row);
        self.stripes.shade(level, line, &mut stripes);
        for ((pixel, stripe), column) in row.iter_mut().zip(stripes).zip(line.columns.clone()) {
            let at = line.point(column);
            if (at.x + at.y + 0.25).rem_euclid(self.pitch) < WIDTH * self.pitch {
                *pixel = stripe;
            }
        }
    }
}
