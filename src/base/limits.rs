//! The limits on a request. Each is far above real use; `docs/files.md` lists them.

use std::ops::RangeInclusive;

use super::error::{Error, Result};
use super::words::grouped;

/// The longer part of a leap, in cells.
pub(crate) const LEAP: u64 = 1_000;
/// Leaps in one compound piece. Their moves, 12 each on `hex`, must number in a byte.
pub(crate) const LEAPS: usize = 20;
/// Keys in `--prefer`, and filters in `--only`.
pub(crate) const RULE_PARTS: usize = 32;
/// Characters in an expression.
pub(crate) const EXPRESSION: usize = 2_000;
/// Brackets, calls, signs and powers inside one another in an expression.
pub(crate) const BRACKETS: usize = 64;
/// `--reach` of a rider. That of `anywhere` and of `--seek` is a radius, and has its limit.
pub(crate) const REACH: u64 = 1_000_000;
/// How many terms `earlier(k)` looks back.
pub(crate) const EARLIER: u64 = 1_000_000;
/// The longest period that is looked for in a walk.
pub(crate) const PERIOD: u64 = 1_000_000;
/// The rows of a b-file or a CSV that are written without a warning, though no option asked for them.
#[cfg(feature = "cli")]
pub(crate) const UNASKED_ROWS: u64 = 1_000_000;
/// `--walkers`.
pub(crate) const WALKERS: u64 = 1_000;
/// The squares that `--terms unvisited` lists.
pub(crate) const UNVISITED: u64 = 100_000_000;
/// A cell's distance from (0, 0) along x or y. Within it, every square fits in an `i64`.
pub(crate) const COORDINATE: i64 = 800_000_000;
/// A square that is asked for by number.
pub(crate) const SQUARE: u64 = 100_000_000_000_000_000;
/// `--max-steps`.
pub(crate) const STEPS: u64 = 1_000_000_000_000;
/// `--radius`, where each cell has a number of its own.
pub(crate) const RADIUS: u64 = 5_000;
/// `--radius` of a placement, where each cell has only a bit for each player.
pub(crate) const PLACEMENT_RADIUS: u64 = 50_000;
/// `--players`.
pub(crate) const PLAYERS: u64 = 8;
/// Starts in one sweep.
pub(crate) const STARTS: u64 = 100_000_000;
/// Combinations of the values of `--vary` in one sweep. With `--starts`, [`STARTS`] limits its walks.
pub(crate) const VARIED: u64 = 100_000;
/// Names that `--vary` or a gallery's `each` varies.
pub(crate) const VARIED_NAMES: usize = 32;
/// Walks in the picture of a sweep with `--vary`.
pub(crate) const PLOTTED: u64 = 2_000_000;
/// Panels in a comparison.
pub(crate) const PANELS: u64 = 36;
/// The shortest side of a picture, in pixels.
pub(crate) const SMALLEST_SIDE: u64 = 16;
/// The longest side of a still picture, in pixels.
pub(crate) const SIDE: u64 = 50_000;
/// Pixels a cell.
pub(crate) const CELL: RangeInclusive<f64> = 0.001..=2000.0;
/// The width of a path, in pixels.
pub(crate) const LINE_WIDTH: RangeInclusive<f64> = 0.05..=200.0;
/// Pixels in a frame of an animation: 8K and a little more.
pub(crate) const FRAME_PIXELS: u64 = 36_000_000;
/// Seconds in an animation. A GIF frame cannot last much longer.
pub(crate) const SECONDS: f64 = 600.0;
/// The whole running time of an animation, which is at least one frame of a GIF.
pub(crate) const DURATION: RangeInclusive<f64> = 0.02..=SECONDS;
/// Frames a second. With [`SECONDS`], it limits an animation to 72,000 frames.
pub(crate) const FPS: u64 = 120;
/// The moves that a story explains one by one.
pub(crate) const SLOW_STEPS: u64 = 100;
/// Segments of a line that SVG and PDF keep as vectors. A longer one goes in as an image.
pub(crate) const VECTOR_SEGMENTS: u64 = 200_000;
/// The same for dots that lie together. A dot's rim counts as another.
pub(crate) const VECTOR_DOTS: u64 = 20_000;
/// A side of a PDF's page, in points. A larger page is scaled down.
pub(crate) const PDF_SIDE: f64 = 14_400.0;
/// A side of a WebP, in pixels.
pub(crate) const WEBP_SIDE: u64 = 16_383;
/// Colours in a list of a theme file.
pub(crate) const THEME_COLORS: usize = 256;
/// Pixels an inch.
pub(crate) const DPI: RangeInclusive<u64> = 18..=2_400;
/// The size of the legend's text, in pixels.
pub(crate) const FONT: RangeInclusive<f64> = 4.0..=2000.0;
/// Marks on a figure.
pub(crate) const MARKS: u64 = 100;
/// Its close-ups, and its highlights.
pub(crate) const CLOSE_UPS: u64 = 6;
pub(crate) const HIGHLIGHTS: u64 = 4;
/// Characters in a title, a caption or a label.
pub(crate) const TITLE: usize = 500;
/// Bytes in a recipe or gallery, on its own or inside a picture.
pub(crate) const RECIPE_BYTES: u64 = 4_000_000;
/// Bytes in a trace or a picture that is read.
pub(crate) const FILE_BYTES: u64 = 4_000_000_000;
/// A language's file of messages.
pub(crate) const MESSAGE_BYTES: u64 = 1_000_000;
/// Recipes that name one another as their source.
pub(crate) const NESTING: usize = 8;
/// Pictures in a gallery, after `each`.
#[cfg(feature = "cli")]
pub(crate) const GALLERY_PICTURES: u64 = 10_000;
/// `--jobs`.
#[cfg(feature = "cli")]
pub(crate) const JOBS: u64 = 1_024;
/// The memory budget, unless `--max-memory` changes it.
pub(crate) const DEFAULT_MEMORY: u64 = 1_500_000_000;

/// Passes `value` on if it lies in `lowest..=highest`.
pub(crate) fn within(value: u64, lowest: u64, highest: u64) -> Result<u64> {
    if value < lowest {
        Err(Error::request(format!("the least allowed is {}", grouped(lowest))))
    } else if value > highest {
        Err(Error::request(format!("the limit is {}", grouped(highest))))
    } else {
        Ok(value)
    }
}
