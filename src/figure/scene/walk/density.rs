//! A path as the landings in each block of cells, where its steps are too many to stroke.

use std::ops::Range;

use kurbo::Rect;

use super::excerpt::Excerpt;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Bounds, Move};
use crate::draw::{Color, Polyline, Texture};
use crate::figure::scene::layers::trail::ColoredTrail;
use crate::figure::scene::reduced::{self, Blocks, Mosaic, Pyramid};
use crate::figure::scene::viewport::Viewport;

/// The steps are cut into this many parts, and a block knows in which it was first landed on.
const PARTS: u64 = 255;
/// The finest copy has a block for this many steps, which keeps it near the size of the trail.
const STEPS_A_BLOCK: u64 = 12;
const LEAST_BLOCKS: u64 = 1 << 20;
/// A path is shaded from blocks this much wider than a field's, since it has no fine pattern.
const ALLOWANCE: f64 = 2.4;

/// What has landed in one block.
#[derive(Clone, Copy, Default)]
struct Landings {
    /// The index of the colour of the step that landed last.
    color: u16,
    /// Counting stops at 255.
    count: u8,
    /// How many of those followed a turn.
    turns: u8,
    /// The part of the steps that the first was in.
    first: u8,
}

impl Landings {
    fn merged(quarters: [Self; 4]) -> Self {
        let landed = || quarters.iter().filter(|quarter| quarter.count > 0);
        let Some(fullest) = landed().max_by_key(|quarter| quarter.count) else {
            return Self::default();
        };
        let count: u32 = landed().map(|quarter| u32::from(quarter.count)).sum();
        let turns: u32 = landed().map(|quarter| u32::from(quarter.turns)).sum();
        let counted = count.min(255);
        Self {
            color: fullest.color,
            count: counted as u8,
            turns: (turns * counted / count) as u8,
            first: landed().map(|quarter| quarter.first).min().unwrap_or(0),
        }
    }
}

/// Adds the landings of the steps `span`, which are in `part`, of a line that begins at `first`.
fn add(blocks: &mut Blocks<Landings>, line: &ColoredTrail, first: u64, span: Range<u64>, part: u8) {
    let (bounds, shift, start) = (blocks.grid.bounds, blocks.shift, line.start());
    let Bounds { min, max } = reduced::cells_of(bounds, shift);
    let [min, max] = [min, max].map(|cell| Move::between(start, cell));
    let window = Rect::new(min.x as f64, min.y as f64, max.x as f64, max.y as f64);
    let (values, size) = (&mut blocks.grid.values[..], [bounds.width(), bounds.height()]);
    let [width, height] = size.map(|side| side as u64);
    line.for_each_run(first, span, window, &mut |segments| {
        let values = &mut *values;
        segments.for_each_landing(move |[x, y], color, turns| {
            // A negative offset wraps round to a huge one, so one comparison tests both sides.
            let [column, row] =
                [i64::from(x) - min.x, i64::from(y) - min.y].map(|at| at as u64 >> shift);
            if column < width && row < height {
                let landings = &mut values[(row * width + column) as usize];
                let Landings { count, first, .. } = *landings;
                let counts = u8::from(count < u8::MAX);
                landings.color = color.min(u16::MAX.into()) as u16;
                landings.count = count + counts;
                landings.turns += counts & u8::from(turns);
                landings.first = if count == 0 { part } else { first };
            }
        });
    });
}

/// Reduced copies of a whole path.
pub(super) struct Density {
    copies: Pyramid<Landings>,
    /// The steps in each of the [`PARTS`].
    part_length: u64,
}

impl Density {
    pub(super) fn new(excerpt: &Excerpt, line: &ColoredTrail, monitor: &Monitor) -> Result<Self> {
        let (trail, span) = (&excerpt.walk.trail, &excerpt.span);
        let (cells, steps) = (excerpt.bounds, span.end - span.start);
        let shift = reduced::shift_within(cells, (steps / STEPS_A_BLOCK).max(LEAST_BLOCKS));
        let bytes = reduced::blocks_of(cells, shift).area() * size_of::<Landings>() as u64 * 4 / 3;
        monitor.allow("the scene", trail.bytes() + bytes)?;
        let mut finest = Blocks::new(cells, shift)?;
        let part_length = steps.div_ceil(PARTS);
        for part in 0..PARTS {
            let from = span.start + part * part_length;
            monitor.report("indexing", part, PARTS)?;
            add(&mut finest, line, span.start, from..span.end.min(from + part_length), part as u8);
        }
        Ok(Self { copies: Pyramid::new(finest, Landings::merged)?, part_length })
    }
}

/// The shader of the path of `excerpt` in `port`, up to step `until`. With an `index`, a block that
/// had been landed on by then counts its later landings too.
pub(super) fn shader(
    excerpt: &Excerpt,
    line: &ColoredTrail,
    index: Option<&Density>,
    port: &Viewport,
    until: u64,
) -> Result<Option<Mosaic>> {
    let (first, scale) = (excerpt.span.start, port.view.scale);
    let Some(cells) = port.around(excerpt.bounds) else { return Ok(None) };
    let copy = index.and_then(|index| Some((index.copies.view(cells, scale, ALLOWANCE)?, index)));
    let blocks = match copy {
        Some((blocks, _)) if until == excerpt.span.end => blocks?,
        Some((blocks, Density { part_length, .. })) => {
            let (mut blocks, part) = (blocks?, (until - first) / part_length);
            let later = blocks.grid.values.iter_mut().filter(|it| u64::from(it.first) >= part);
            later.for_each(|landings| *landings = Landings::default());
            add(&mut blocks, line, first, first + part * part_length..until, 0);
            blocks
        }
        None => {
            let mut blocks = Blocks::new(cells, reduced::shift_for(scale))?;
            add(&mut blocks, line, first, first..until, 0);
            blocks
        }
    };
    let strengths = strengths(excerpt.texture, blocks.shift);
    let (colors, last) = (line.colors(), line.last_color_by(until));
    let (page, background) = (port.look.colors.page, port.look.colors.background);
    Ok(Some(blocks.shader(port.view, |Landings { color, count, turns, .. }| match count {
        0 => page,
        _ => {
            let strength = strengths[usize::from(count) << 8 | usize::from(turns)];
            laid_over(colors[usize::from(color).min(last)], background, strength)
        }
    })))
}

/// How much of its colour a block of `shift` shows, in 255ths, by its count and then by its turns.
fn strengths(texture: Texture, shift: u32) -> Vec<u8> {
    let solid = Texture::solid_landings(4.0_f64.powi(shift as i32) * texture.reachable).min(255.0);
    let strength = |count: u8, turns: u8| {
        let turning = f32::from(turns) / f32::from(count.max(1));
        (255.0 * texture.strength(count.into(), solid, Texture::mean_strength(turning))) as u8
    };
    (0..=u8::MAX).flat_map(|count| (0..=u8::MAX).map(move |turns| strength(count, turns))).collect()
}

/// `strength` 255ths of `color` over `background`.
#[inline]
fn laid_over(color: Color, background: Color, strength: u8) -> Color {
    let (over, under) = (u32::from(strength), u32::from(255 - strength));
    Color(std::array::from_fn(|at| {
        ((u32::from(color.0[at]) * over + u32::from(background.0[at]) * under) / 255) as u8
    }))
}
