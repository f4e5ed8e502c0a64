//! An area whose colours are worked out pixel by pixel, at whatever resolution it is rendered.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Rect, TranslateScale};

use super::color::Color;

/// The centres of a row of pixels, in a shader's own coordinates.
pub(crate) struct Scanline {
    /// The centre of column 0. Counting from there, a pixel is the same in any part of its row.
    pub(crate) first: Point,
    /// From one column to the next.
    pub(crate) step: f64,
    pub(crate) columns: Range<i32>,
}

impl Scanline {
    pub(crate) fn point(&self, column: i32) -> Point {
        Point::new(self.first.x + f64::from(column) * self.step, self.first.y)
    }
}

/// Colours pixels, where there are too many things to list.
pub(crate) trait Shader: Send + Sync {
    /// Colours `row`, which is clear, as it is at `level`.
    fn shade(&self, level: f32, line: &Scanline, row: &mut [Color]);
}

/// A shader's colours in an area.
#[derive(Clone)]
pub(crate) struct Image {
    pub(super) area: Rect,
    shader: Arc<dyn Shader>,
    /// How far an animation has revealed it. Frames share the shader, so only this tells them apart.
    level: f32,
    to_shader: TranslateScale,
}

impl Image {
    pub(super) fn new(area: Rect, shader: Arc<dyn Shader>, level: f32) -> Self {
        Self { area, shader, level, to_shader: TranslateScale::default() }
    }

    /// Colours the pixels of row `y` from `left` on.
    pub(crate) fn shade(&self, left: i32, y: i32, row: &mut [Color]) {
        let line = Scanline {
            first: self.to_shader * Point::new(0.5, f64::from(y) + 0.5),
            step: self.to_shader.scale,
            columns: left..left + row.len() as i32,
        };
        row.fill(Color::CLEAR);
        self.shader.shade(self.level, &line, row);
    }

    pub(super) fn transformed(&self, by: TranslateScale) -> Self {
        Self { area: by * self.area, to_shader: self.to_shader * by.inverse(), ..self.clone() }
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shader, &other.shader)
            && self.level == other.level
            && self.area == other.area
    }
}
