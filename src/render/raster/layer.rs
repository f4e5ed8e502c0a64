//! A line on a sheet of its own, which later steps can be added to.

use super::canvas::{Canvas, blend};
use super::shade::Tally;
use super::stroke;
use crate::draw::Color;
use crate::figure::geometry::Pixels;
use crate::figure::sheet::{Brush, Line};

enum Sheet {
    Stroked(Canvas, f64),
    Shaded(Tally),
}

/// The part `area` of a line, drawn as far as the line goes.
pub(super) struct Layer {
    pub(super) line: Line,
    pub(super) area: Pixels,
    sheet: Sheet,
}

impl Layer {
    pub(super) fn new(line: &Line, area: Pixels) -> Self {
        let sheet = match line.brush {
            Brush::Stroke(width) => Sheet::Stroked(Canvas::new(area, Color::CLEAR), width),
            Brush::Shade(texture) => Sheet::Shaded(Tally::new(area, line, texture)),
        };
        let mut layer = Self {
            line: Line { span: line.span.start..line.span.start, ..line.clone() },
            area,
            sheet,
        };
        layer.extend_to(line.span.end);
        layer
    }

    /// Whether adding steps makes this the layer of `line` in `area`.
    pub(super) fn leads_to(&self, line: &Line, area: Pixels) -> bool {
        self.area == area && self.line.continues(line) && self.line.span.end <= line.span.end
    }

    pub(super) fn extend_to(&mut self, end: u64) {
        let new = self.line.span.end..end;
        match &mut self.sheet {
            Sheet::Stroked(canvas, width) => stroke::draw(canvas, &self.line, new, *width),
            Sheet::Shaded(tally) => tally.draw(&self.line, new),
        }
        self.line.span.end = end;
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, part: Pixels) {
        match &self.sheet {
            Sheet::Shaded(tally) => tally.paint(canvas, part),
            Sheet::Stroked(sheet, _) => {
                for y in part.top..part.bottom {
                    // Most of a sheet is clear, and that is quicker to see eight pixels at a time.
                    let runs =
                        canvas.row_mut(part, y).chunks_mut(8).zip(sheet.row(part, y).chunks(8));
                    for (pixels, tops) in runs
                        .filter(|(_, tops)| <&[_; 8]>::try_from(*tops).ok() != Some(&[[0; 4]; 8]))
                    {
                        pixels.iter_mut().zip(tops).for_each(|(pixel, top)| blend(pixel, *top));
                    }
                }
            }
        }
    }
}
