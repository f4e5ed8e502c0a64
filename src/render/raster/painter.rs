//! Paints the items of a display list in order.

use std::sync::Mutex;

use image::RgbaImage;
use rayon::prelude::*;

use super::canvas::Canvas;
use super::drawn_line::DrawnLine;
use super::mask;
use super::pixels::Pixels;
use super::snapped::{Snapped, SnappedItem};
use crate::base::error::Result;
use crate::base::monitor::{Monitor, make_room};
use crate::base::sync::locked;
use crate::draw::{Brush, Color, DisplayList, Item, Line};

/// A shaded line of up to this many pixels is shaded once for all of a picture's bands.
const SHADED_WHOLE: usize = 5_000_000;
const SHADED_BYTES_PER_PIXEL: u64 = 20;
/// The most steps of a line that each band of a frame may go through for itself.
const STROKED_IN_BANDS: u64 = 5_000;
/// Pixels in a band. It depends on the picture alone, so the bytes do not depend on the threads.
const BAND_PIXELS: usize = 1 << 17;
const LEAST_BAND_ROWS: usize = 64;
/// What a band needs while it is worked on: its canvas, a line's own, and what it is turned into.
const BAND_BYTES_PER_PIXEL: u64 = 32;
/// Bands in hand for each thread, so that a slow one keeps no thread waiting.
const BANDS_PER_THREAD: usize = 8;

/// Paints display lists, keeping the lines of one so that the next need only add its new segments.
#[derive(Default)]
pub(crate) struct Painter {
    lines: Vec<DrawnLine>,
}

impl Painter {
    /// A painter for the bands of one still picture. What it keeps takes at most half the budget.
    pub(crate) fn for_still(list: &Snapped, monitor: &Monitor) -> Self {
        let mut painter = Self::default();
        let mut left = monitor.memory / 2;
        // A shaded line has millions of segments, which each band would otherwise read again.
        painter.keep(list, |line, area| {
            let is_wanted = matches!(line.brush, Brush::Shade(_)) && area.area() <= SHADED_WHOLE;
            let rest = left.checked_sub(area.bytes(SHADED_BYTES_PER_PIXEL)).filter(|_| is_wanted);
            rest.inspect(|rest| left = *rest).is_some()
        });
        painter
    }

    /// Brings the kept lines up to date with the frame `list`, which follows `before`.
    pub(crate) fn advance(&mut self, before: Option<&Snapped>, list: &Snapped) {
        let earlier = before.map(Snapped::lines).unwrap_or_default();
        // In a zoom no line lasts, and a short one is quicker to stroke in bands that stay in the cache.
        self.keep(list, |line, _| {
            matches!(line.brush, Brush::Shade(_))
                || line.span.end - line.span.start > STROKED_IN_BANDS
                || earlier.iter().any(|(earlier, _)| earlier.continues(line))
        });
    }

    fn keep(&mut self, list: &Snapped, mut wanted: impl FnMut(&Line, Pixels) -> bool) {
        let mut lines = list.lines();
        lines.retain(|(line, area)| !line.span.is_empty() && wanted(line, *area));
        // Old lines are dropped before new ones are drawn, so that a zoom never holds both.
        self.lines.retain(|kept| lines.iter().any(|(line, area)| kept.leads_to(line, *area)));
        for (line, area) in lines {
            match self.lines.iter_mut().find(|kept| kept.leads_to(line, area)) {
                Some(kept) => kept.extend_to(line.span.end),
                None => self.lines.push(DrawnLine::new(line, area)),
            }
        }
    }

    /// The part `area` of `list`.
    pub(crate) fn paint(&self, list: &Snapped, area: Pixels) -> Canvas {
        let mut canvas = Canvas::new(area, list.page);
        list.items.iter().for_each(|item| self.paint_item(&mut canvas, *item));
        canvas
    }

    fn paint_item(&self, canvas: &mut Canvas, SnappedItem { area, item }: SnappedItem) {
        let part = area.clipped(canvas.area);
        if part.area() == 0 {
            return;
        }
        match item {
            Item::Group(_) => {}
            Item::Fill(_, color) => canvas.fill(part, *color),
            Item::Shape(shape) => mask::paint_shape(canvas, shape, area, part),
            Item::Dots(dots) => {
                for dot in Item::each_dot(dots, part.rect()) {
                    self.paint_item(canvas, SnappedItem::new(&dot, area));
                }
            }
            Item::Text(text) => mask::paint_text(canvas, text, part),
            Item::Line(line) if line.span.is_empty() => {}
            Item::Line(line) => {
                match self.lines.iter().find(|kept| kept.line == *line && kept.area == area) {
                    Some(kept) => kept.paint(canvas, part),
                    None => DrawnLine::new(line, part).paint(canvas, part),
                }
            }
            Item::Dissolve(dissolve) => {
                let [mut from, to] = Snapped::sides(dissolve, area).map(|side| {
                    let mut copy = canvas.part(part);
                    side.items.iter().for_each(|item| self.paint_item(&mut copy, *item));
                    copy
                });
                from.mix(&to, dissolve.share);
                canvas.paste(&from);
            }
            Item::Image(image) => {
                let mut colors = vec![Color::CLEAR; part.width()];
                for y in part.top..part.bottom {
                    image.shade(part.left, y, &mut colors);
                    for (pixel, color) in canvas.row_mut(part, y).iter_mut().zip(&colors) {
                        if color.alpha() > 0 {
                            *pixel = color.0;
                        }
                    }
                }
            }
        }
    }
}

/// Works on the bands of `area` side by side with `make`, and hands them to `take` from the top.
pub(crate) fn in_bands<T: Send>(
    area: Pixels,
    monitor: &Monitor,
    make: impl Fn(Pixels) -> T + Sync,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let rows = (BAND_PIXELS / area.width()).max(LEAST_BAND_ROWS);
    let band_bytes = rows as u64 * area.width() as u64 * BAND_BYTES_PER_PIXEL;
    monitor.allow("the picture", band_bytes)?;
    let threads = rayon::current_num_threads();
    // A band that waits for its turn holds only what it was turned into.
    let affordable = (monitor.memory / band_bytes).min(2 * threads as u64) as usize;
    let in_hand = if affordable < 2 * threads { affordable } else { threads * BANDS_PER_THREAD };
    let finished = Mutex::new(0);
    // One band can take seconds, so each is reported as it ends.
    let report = |rows: usize| {
        let mut finished = locked(&finished);
        *finished += rows as u64;
        monitor.report("drawing", *finished, area.height() as u64)
    };
    report(0)?;
    for bands in area.bands(rows).collect::<Vec<_>>().chunks(in_hand) {
        let made = bands.par_iter().with_max_len(1).map(|band| {
            let made = make(*band);
            report(band.height()).map(|()| made)
        });
        made.collect::<Result<Vec<T>>>()?.into_iter().try_for_each(&mut take)?;
    }
    Ok(())
}

/// The whole of `list`, in the `channels` bytes a pixel that `convert` makes of each band.
pub(crate) fn bytes(
    list: &Snapped,
    channels: u64,
    monitor: &Monitor,
    convert: impl Fn(Canvas) -> Vec<u8> + Sync,
) -> Result<Vec<u8>> {
    let length = list.area.bytes(channels);
    monitor.allow("the image", length)?;
    let mut bytes = Vec::new();
    // A length that `usize` cannot hold fails here as any other allocation that is too large.
    make_room(&mut bytes, usize::try_from(length).unwrap_or(usize::MAX))?;
    let painter = Painter::for_still(list, monitor);
    let paint = |band| convert(painter.paint(list, band));
    in_bands(list.area, monitor, paint, |band| {
        bytes.extend_from_slice(&band);
        Ok(())
    })?;
    Ok(bytes)
}

/// The whole of `list`, with straight alpha.
pub(crate) fn image(list: &DisplayList, monitor: &Monitor) -> Result<RgbaImage> {
    let bytes = bytes(&Snapped::new(list), 4, monitor, |band| band.to_image().into_raw())?;
    Ok(RgbaImage::from_raw(list.size.0, list.size.1, bytes).unwrap_or_default())
}
