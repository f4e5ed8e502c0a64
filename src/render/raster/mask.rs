//! Shapes and glyphs, painted through masks of their coverage.

use std::cell::RefCell;

use kurbo::{PathEl, Point};
use rustc_hash::FxHashMap;
use swash::scale::image::Image;
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use super::canvas::Canvas;
use super::pixels::Pixels;
use crate::draw::font::Glyph;
use crate::draw::{Shape, Text};

/// The glyph cache is emptied at this many pixels. A zoom meets new sizes on every frame.
const CACHED_PIXELS: usize = 4_000_000;

/// A shape of more pixels than this is painted in tiles, so that no mask is as large as a poster.
const LARGEST_MASK: usize = 4_000_000;
const TILE_ROWS: usize = 64;

/// A glyph, the bits of its size and of its halo, and the quarter pixel that it starts on.
type GlyphKey = (Glyph, u32, u32, i32);

#[derive(Default)]
struct GlyphCache {
    masks: FxHashMap<GlyphKey, Image>,
    pixels: usize,
}

thread_local! {
    static GLYPHS: RefCell<GlyphCache> = RefCell::default();
}

/// The path that fills `shape`, from the top left corner of `area`.
fn filling(shape: &Shape, area: Pixels) -> Option<Path> {
    let x = |at: Point| (at.x - f64::from(area.left)) as f32;
    let y = |at: Point| (at.y - f64::from(area.top)) as f32;
    let mut path = PathBuilder::new();
    for element in &shape.outline {
        match element {
            PathEl::MoveTo(to) => path.move_to(x(to), y(to)),
            PathEl::LineTo(to) => path.line_to(x(to), y(to)),
            PathEl::QuadTo(a, to) => path.quad_to(x(a), y(a), x(to), y(to)),
            PathEl::CurveTo(a, b, to) => path.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
            PathEl::ClosePath => path.close(),
        }
    }
    let Some(width) = shape.stroke else { return path.finish() };
    let round =
        Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    path.finish()?.stroke(&Stroke { width: width as f32, ..round }, 2.0)
}

/// Paints the part `clip` of a shape. Its masks depend only on its whole `area`, so that no cut shows.
pub(super) fn paint_shape(canvas: &mut Canvas, shape: &Shape, area: Pixels, clip: Pixels) {
    let rows = if area.area() > LARGEST_MASK { TILE_ROWS } else { area.height() };
    for tile in area.bands(rows).filter(|tile| tile.clipped(clip).area() > 0) {
        paint_tile(canvas, shape, tile, clip);
    }
}

fn paint_tile(canvas: &mut Canvas, shape: &Shape, area: Pixels, clip: Pixels) {
    let mask = Mask::new(area.width() as u32, area.height() as u32);
    if let Some((mut mask, path)) = mask.zip(filling(shape, area)) {
        mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
        canvas.paint_mask(mask.data(), area, clip, shape.color);
    }
}

/// Paints text with its baseline on a pixel border, and each glyph on a quarter pixel.
pub(super) fn paint_text(canvas: &mut Canvas, text: &Text, clip: Pixels) {
    let (size, halo) = (text.size as f32, text.halo as f32);
    GLYPHS.with_borrow_mut(|cache| {
        for (glyph, x) in text.glyphs() {
            if cache.pixels > CACHED_PIXELS {
                *cache = GlyphCache::default();
            }
            let quarters = (4.0 * x).round() as i32;
            let quarter = quarters.rem_euclid(4);
            let key = (glyph, size.to_bits(), halo.to_bits(), quarter);
            let Image { placement, data, .. } = cache.masks.entry(key).or_insert_with(|| {
                let mask = glyph.mask(size, halo, quarter as f32 / 4.0);
                cache.pixels += mask.data.len();
                mask
            });
            let left = quarters.div_euclid(4) + placement.left;
            let top = text.origin.y.round() as i32 - placement.top;
            let (right, bottom) = (left + placement.width as i32, top + placement.height as i32);
            canvas.paint_mask(data, Pixels { left, top, right, bottom }, clip, text.color);
        }
    });
}
