//! GIF: one palette, and frames that are compressed while the next ones are painted.

mod content;
mod lzw;
mod writer;

use std::io::Write;

use rayon::prelude::*;

pub(crate) use self::writer::MOST_FPS;
use self::writer::{COMMENT, Change, GifWriter};
use super::metadata::RECIPE_KEY;
use super::palette::{Histogram, Matcher, Palette};
use super::player::{BAND_ROWS, Player, check_frame_size};
use super::raster::{Canvas, Painter, Snapped};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::draw::{Animation, Color, DisplayList};

/// In the palette, the finished picture counts for this many other frames.
const STILL_WEIGHT: u64 = 6;

fn histogram(list: &DisplayList, weight: u64, monitor: &Monitor) -> Histogram {
    let list = Snapped::new(list);
    let painter = Painter::for_still(&list, monitor);
    let bands: Vec<_> = list.area.bands(BAND_ROWS).collect();
    let each = bands
        .into_par_iter()
        .map(|band| Histogram::of(painter.paint(&list, band).pixels(), weight));
    each.reduce(Histogram::default, Histogram::merged)
}

/// The palette for the finished picture and the key moments.
fn palette(animation: &Animation, exact: &[Color], monitor: &Monitor) -> Palette {
    let moments =
        animation.key_moments.par_iter().map(|at| histogram(&(animation.draw)(*at), 1, monitor));
    let (moments, still) = rayon::join(
        || moments.reduce(Histogram::default, Histogram::merged),
        || histogram(&animation.still, STILL_WEIGHT, monitor),
    );
    Palette::new(moments.merged(still), exact)
}

/// Writes the GIF, with each of `exact` in its palette. Gives the number of frames written, in which
/// a run of equal frames counts once.
pub(crate) fn write(
    animation: &Animation,
    exact: &[Color],
    recipe: Option<&str>,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<u64> {
    let size = animation.still.size;
    check_frame_size(size)?;
    let palette = palette(animation, exact, monitor);
    let mut player = Player::new(animation, monitor, || Matcher::new(&palette))?;
    let comment = recipe.map(|recipe| format!("# {RECIPE_KEY}\n{recipe}"));
    let mut gif = GifWriter::new(size, &palette, animation.plays, comment.as_deref(), out)?;
    let convert = |matcher: &mut Matcher, part: Canvas| Change {
        area: part.area,
        indices: matcher.indices(part.pixels()),
    };
    let backlog = player.batch_size();
    let mut painted: Vec<Vec<Change>> = Vec::new();
    let mut shown = 0;
    while shown < animation.frames {
        let ready = std::mem::take(&mut painted);
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| painted = player.next_batch(animation, convert));
            for changes in ready {
                gif.show(&changes, animation.hundredths(shown));
                shown += 1;
            }
            gif.flush(backlog)
        })?;
        monitor.report("animating", shown, animation.frames)?;
    }
    gif.finish(animation.hundredths(animation.frames))
}

/// The recipe in a GIF, if it has one. The `gif` crate reads no comments.
pub(crate) fn recipe(bytes: &[u8]) -> Option<String> {
    const HEADER: usize = 13;
    let flags = bytes.get(10)?;
    let mut rest = bytes.get(HEADER + if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) }..)?;
    while let [b'!', kind, blocks @ ..] = rest {
        let mut content = Vec::new();
        rest = blocks;
        loop {
            let (length, after) = rest.split_first()?;
            let (block, after) = after.split_at_checked(usize::from(*length))?;
            content.extend_from_slice(block);
            rest = after;
            if block.is_empty() {
                break;
            }
        }
        if let Some(recipe) = content
            .strip_prefix(format!("# {RECIPE_KEY}\n").as_bytes())
            .filter(|_| *kind == COMMENT)
        {
            return Some(String::from_utf8_lossy(recipe).into_owned());
        }
    }
    None
}
