//! A line drawn by itself, which later segments can be added to.

use super::canvas::{Canvas, blend, update};
use super::pixels::Pixels;
use super::shade::Shading;
use super::stroke;
use crate::draw::{Brush, Color, Line};

enum Buffer {
    Stroked(Canvas, f64),
    Shaded(Shading),
}

/// The part `area` of a line, drawn as far as the line goes.
pub(super) struct DrawnLine {
    pub(super) line: Line,
    pub(super) area: Pixels,
    buffer: Buffer,
}

impl DrawnLine {
    pub(super) fn new(line: &Line, area: Pixels) -> Self {
        let buffer = match line.brush {
            Brush::Stroke(width) => Buffer::Stroked(Canvas::new(area, Color::CLEAR), width),
            Brush::Shade(texture) => Buffer::Shaded(Shading::new(area, line, texture)),
        };
        let mut drawn = Self {
            line: Line { span: line.span.start..line.span.start, ..line.clone() },
            area,
            buffer,
        };
        drawn.extend_to(line.span.end);
        drawn
    }

    /// Whether adding segments makes this `line` in `area`.
    pub(super) fn leads_to(&self, line: &Line, area: Pixels) -> bool {
        self.area == area && self.line.continues(line) && self.line.span.end <= line.span.end
    }

    pub(super) fn extend_to(&mut self, end: u64) {
        let new = self.line.span.end..end;
        match &mut self.buffer {
            Buffer::Stroked(canvas, width) => stroke::draw(canvas, &self.line, new, *width),
            Buffer::Shaded(shading) => shading.draw(&self.line, new),
        }
        self.line.span.end = end;
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, part: Pixels) {
        match &self.buffer {
            Buffer::Shaded(shading) => shading.paint(canvas, part),
            Buffer::Stroked(buffer, _) => {
                for y in part.top..part.bottom {
                    let is_clear = |_: &_, tops: &_| *tops == [[0; 4]; _];
                    update(canvas.row_mut(part, y), buffer.row(part, y), is_clear, blend);
                }
            }
        }
    }
}
