//! A field's colours blended, where its cells are too small for whole pixels.
//!
//! Taking one cell a pixel would turn fine hatching into moire. So the colours are averaged exactly
//! over blocks of about a pixel, and each pixel is a smooth mean of the blocks around it.

use rayon::prelude::*;

use crate::base::error::Result;
use crate::board::Bounds;
use crate::compute::{Field, Grid, Value};
use crate::draw::{Color, Scanline, Shader};
use crate::figure::scale::ColorScale;
use crate::figure::view::View;
use crate::figure::viewport::Viewport;

/// How far a pixel's mean reaches to each side, in pixels.
const REACH: f64 = 1.2;
/// Rows of blocks that are summed at a time.
const BAND: i64 = 64;
/// A pixel is left clear unless the field covers this much of its reach.
const LEAST_COVER: f32 = 0.25;
const OPAQUE: f32 = 255.0 * 255.0;

/// Near enough, the light that a colour gives. The eye blends that, and not its channels.
#[inline]
fn light(channels: [u8; 4]) -> [f32; 4] {
    channels.map(|channel| f32::from(channel) * f32::from(channel))
}

#[inline]
fn flipped(channels: [u8; 4], flip: u32) -> [u8; 4] {
    (u32::from_be_bytes(channels) ^ flip).to_be_bytes()
}

pub(super) struct Blend {
    /// The colour with each block's mean light, in which what is outside the field counts as clear.
    blocks: Grid<[u8; 4]>,
    /// Cells along a block's side.
    block: i64,
    part: Bounds,
    view: View,
    /// What turns a colour into what is blended, and back.
    flip: u32,
}

impl Blend {
    /// Small dark marks would all but vanish in the light of a page, so `on_paper` their ink is blended.
    pub(super) fn new(
        field: &dyn Field,
        scale: &ColorScale,
        port: &Viewport,
        on_paper: bool,
    ) -> Result<Self> {
        let flip = if on_paper { 0xffff_ff00 } else { 0 };
        let block = (1.0 / port.view.scale).round().max(1.0) as i64;
        let mut part = port.bounds().clipped(field.bounds());
        if part.area() == 0 {
            part = Bounds::of(field.bounds().min);
        }
        let bounds = Bounds::new(0, 0, (part.width() - 1) / block, (part.height() - 1) / block);
        let mut blocks = Grid::new(bounds, [0; 4])?;
        let weight = |value: Value| {
            scale.color(value).map_or([0.0; 4], |color| light(flipped(color.0, flip)))
        };
        let bands = blocks.values.par_chunks_mut((BAND * bounds.width()) as usize);
        bands.enumerate().for_each(|(band, means)| {
            let bottom = part.min.y + band as i64 * BAND * block;
            let rows = Bounds::new(part.min.x, bottom, part.max.x, bottom + BAND * block - 1);
            let mut totals = vec![[0.0; 4]; means.len()];
            field.add_blocks(rows.clipped(part), block, &weight, &mut totals);
            let share = 1.0 / (block * block) as f32;
            for (mean, total) in means.iter_mut().zip(totals) {
                *mean = total.map(|total| ((total * share).sqrt() + 0.5) as u8);
            }
        });
        Ok(Self { blocks, block, part, view: port.view, flip })
    }

    /// A cell coordinate in blocks from the side of the first, whose first cell is `first`.
    fn in_blocks(&self, coordinate: f64, first: i64) -> f32 {
        ((coordinate - first as f64 + 0.5) / self.block as f64) as f32
    }
}

/// Passes on each of `count` blocks within `reach` of `centre`, with its share of the mean.
#[inline]
fn shares(centre: f32, reach: f32, count: usize, mut take: impl FnMut(usize, f32)) {
    let per_block = 0.5 / reach;
    let share_before = |side: f32| {
        let along = ((side - centre) * per_block + 0.5).clamp(0.0, 1.0);
        along * along * (3.0 - 2.0 * along)
    };
    let first = (centre - reach) as u32;
    let mut side = first as f32;
    let mut before = share_before(side);
    for block in first as usize..count.min((centre + reach + 1.0) as u32 as usize) {
        side += 1.0;
        let through = share_before(side);
        take(block, through - before);
        before = through;
    }
}

#[inline]
fn add(total: &mut [f32; 4], more: [f32; 4], share: f32) {
    *total = std::array::from_fn(|channel| total[channel] + share * more[channel]);
}

impl Shader for Blend {
    fn shade(&self, _: f32, line: &Scanline, row: &mut [Color]) {
        let bounds = self.blocks.bounds;
        let (first_x, y) = self.view.coordinates(line.first);
        let cells_per_pixel = 1.0 / self.view.scale;
        let reach = (REACH * cells_per_pixel / self.block as f64) as f32;
        let mut columns = vec![[0.0; 4]; bounds.width() as usize];
        shares(self.in_blocks(y, self.part.min.y), reach, bounds.height() as usize, |y, share| {
            for (column, block) in columns.iter_mut().zip(self.blocks.row(bounds, y as i64)) {
                add(column, light(*block), share);
            }
        });
        for (pixel, column) in row.iter_mut().zip(line.columns.clone()) {
            let x = first_x + f64::from(column) * line.step * cells_per_pixel;
            let mut total = [0.0; 4];
            shares(self.in_blocks(x, self.part.min.x), reach, columns.len(), |x, share| {
                add(&mut total, columns[x], share);
            });
            if total[3] >= LEAST_COVER * OPAQUE {
                let whole = OPAQUE / total[3];
                *pixel = Color(flipped(
                    total.map(|channel| ((channel * whole).sqrt() + 0.5) as u8),
                    self.flip,
                ));
            }
        }
    }
}
