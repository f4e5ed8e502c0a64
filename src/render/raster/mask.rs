//! Shapes and glyphs as masks of coverage.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use swash::zeno::{self, Command, Vector};
use tiny_skia_path::{Path, PathSegment};

use super::canvas::{Canvas, blend, covering};
use crate::draw::Color;
use crate::draw::font::Glyph;
use crate::figure::geometry::{Pixels, Rect};
use crate::figure::sheet::{Shape, Text};

/// The glyph cache is emptied at this many pixels. A zoom meets new sizes on every frame.
const CACHED_PIXELS: usize = 4_000_000;

/// A glyph, the bits of its size and of its rim, and the quarter pixel that it starts on.
type GlyphKey = (Glyph, u32, u32, u8);

thread_local! {
    static GLYPHS: RefCell<(FxHashMap<GlyphKey, Mask>, usize)> = RefCell::default();
}

/// How much of each pixel of `area` a path covers.
#[derive(Default)]
struct Mask {
    area: Pixels,
    coverage: Vec<u8>,
}

impl Mask {
    /// The mask of `path`, moved right by `shift`, within `area`.
    fn new(path: &Path, shift: f32, area: Pixels) -> Self {
        let local = |at: tiny_skia_path::Point| {
            Vector::new(at.x + shift - area.left as f32, at.y - area.top as f32)
        };
        let commands: Vec<Command> = path
            .segments()
            .map(|segment| match segment {
                PathSegment::MoveTo(to) => Command::MoveTo(local(to)),
                PathSegment::LineTo(to) => Command::LineTo(local(to)),
                PathSegment::QuadTo(a, to) => Command::QuadTo(local(a), local(to)),
                PathSegment::CubicTo(a, b, to) => Command::CurveTo(local(a), local(b), local(to)),
                PathSegment::Close => Command::Close,
            })
            .collect();
        let mut coverage = vec![0; area.area()];
        zeno::Mask::new(&commands)
            .size(area.width() as u32, area.height() as u32)
            .render_into(&mut coverage, None);
        Self { area, coverage }
    }

    /// Paints the mask, moved by `(right, down)`, within `clip`.
    fn paint(&self, canvas: &mut Canvas, (right, down): (i32, i32), clip: Pixels, color: Color) {
        let Pixels { left, top, right: far, bottom } = self.area;
        let moved = Pixels {
            left: left + right,
            top: top + down,
            right: far + right,
            bottom: bottom + down,
        };
        let part = moved.clipped(clip);
        if part.area() == 0 {
            return;
        }
        for y in part.top..part.bottom {
            for (pixel, coverage) in
                canvas.row_mut(part, y).iter_mut().zip(&self.coverage[moved.row(part, y)])
            {
                if *coverage > 0 {
                    blend(pixel, covering(color, *coverage));
                }
            }
        }
    }
}

/// Paints the part `clip` of a shape whose whole area is `area`.
pub(super) fn paint_shape(canvas: &mut Canvas, shape: &Shape, area: Pixels, clip: Pixels) {
    if let Some(path) = shape.path() {
        Mask::new(&path, 0.0, area).paint(canvas, (0, 0), clip, shape.color);
    }
}

fn glyph_mask(text: &Text, glyph: Glyph, quarter: u8) -> Mask {
    let Some(path) = text.outline(glyph) else { return Mask::default() };
    let bounds = path.bounds();
    let area = Rect::new(
        bounds.x().into(),
        bounds.y().into(),
        f64::from(bounds.width()) + 1.0,
        bounds.height().into(),
    );
    Mask::new(&path, f32::from(quarter) / 4.0, area.covering())
}

pub(super) fn paint_text(canvas: &mut Canvas, text: &Text, clip: Pixels) {
    GLYPHS.with_borrow_mut(|(masks, pixels)| {
        for (glyph, x) in &text.glyphs {
            if *pixels > CACHED_PIXELS {
                masks.clear();
                *pixels = 0;
            }
            let quarter = ((x - x.floor()) * 4.0) as u8;
            let mask = masks
                .entry((*glyph, text.size.to_bits(), text.rim.to_bits(), quarter))
                .or_insert_with(|| {
                    let mask = glyph_mask(text, *glyph, quarter);
                    *pixels += mask.coverage.len();
                    mask
                });
            mask.paint(canvas, (x.floor() as i32, text.baseline), clip, text.color);
        }
    });
}
