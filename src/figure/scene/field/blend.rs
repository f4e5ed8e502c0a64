//! A field's colours blended, where its cells are too small for whole pixels.
//!
//! Taking one cell a pixel would turn fine hatching into moire. So the colours are averaged exactly
//! over blocks of about a pixel, and each pixel is a smooth mean of the blocks around it.

use rayon::prelude::*;

use super::scale::ColorScale;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Bounds, Cell, Move};
use crate::compute::{Field, Grid, Value};
use crate::draw::{Color, Scanline, Shader};
use crate::figure::scene::projection::Projection;
use crate::figure::scene::viewport::Viewport;

/// How far a pixel's mean reaches to each side, in pixels.
const REACH: f64 = 1.2;
/// In an enlarged picture, blocks of this many pixels are shown as they are, which is sharper than
/// their blend and far smaller in a file.
const CRISP_BLOCK: f64 = 2.5;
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

/// The colour that gives `light`.
#[inline]
fn of_light(light: [f32; 4]) -> [u8; 4] {
    light.map(|light| (light.sqrt() + 0.5) as u8)
}

/// What is blended of a colour. Small dark marks would all but vanish in the light of a page, so on
/// paper it is their ink.
#[derive(Clone, Copy)]
pub(super) struct Medium(u32);

impl Medium {
    pub(super) fn new(is_paper: bool) -> Self {
        Self(if is_paper { 0xffff_ff00 } else { 0 })
    }

    /// Turns a colour into what is blended, and back.
    #[inline]
    fn flipped(self, channels: [u8; 4]) -> [u8; 4] {
        (u32::from_be_bytes(channels) ^ self.0).to_be_bytes()
    }

    /// The light of `value`. What is outside the field has none.
    pub(super) fn weight(self, scale: &ColorScale, value: Value) -> [f32; 4] {
        scale.color(value).map_or([0.0; 4], |color| light(self.flipped(color.0)))
    }

    /// The colour of `total` light, which is clear unless the field covers enough.
    #[inline]
    fn color(self, total: [f32; 4]) -> Color {
        match total[3] >= LEAST_COVER * OPAQUE {
            true => Color(self.flipped(of_light(total.map(|light| light * (OPAQUE / total[3]))))),
            false => Color::CLEAR,
        }
    }

    /// The colour of a block's mean.
    #[inline]
    pub(super) fn color_of_mean(self, mean: [u8; 4]) -> Color {
        match mean[3] {
            255 => Color(self.flipped(mean)),
            _ => self.color(light(mean)),
        }
    }
}

/// The mean of four `lights`, as the colour that gives it.
pub(super) fn mean_of_lights(lights: [[f32; 4]; 4]) -> [u8; 4] {
    of_light(std::array::from_fn(|at| lights.iter().map(|light| light[at]).sum::<f32>() / 4.0))
}

/// The mean of four blocks' `means`.
pub(super) fn merged(means: [[u8; 4]; 4]) -> [u8; 4] {
    if means.iter().all(|mean| *mean == means[0]) {
        means[0]
    } else {
        mean_of_lights(means.map(light))
    }
}

/// Fills `means` with the mean of each block of `side` cells. Those tile `part` from its lower left
/// corner.
pub(super) fn fill_means(
    means: &mut Grid<[u8; 4]>,
    field: &dyn Field,
    weight: impl Fn(Value) -> [f32; 4] + Sync,
    part: Bounds,
    side: i64,
) {
    let bands = means.values.par_chunks_mut((BAND * means.bounds.width()) as usize);
    bands.enumerate().for_each(|(band, means)| {
        let bottom = part.min.y + band as i64 * BAND * side;
        let rows = Bounds::new(part.min.x, bottom, part.max.x, bottom + BAND * side - 1);
        let mut totals = vec![[0.0; 4]; means.len()];
        field.add_blocks(rows.clipped(part), side, &weight, &mut totals);
        let share = 1.0 / (side * side) as f32;
        let mut last = ([0.0; 4], [0; 4]);
        for (mean, total) in means.iter_mut().zip(totals) {
            // Most blocks are like the one before.
            if total != last.0 {
                last = (total, of_light(total.map(|total| total * share)));
            }
            *mean = last.1;
        }
    });
}

pub(super) struct Blend {
    /// The colour with each block's mean light, in which what is outside the field counts as clear.
    blocks: Grid<[u8; 4]>,
    /// Cells along a block's side.
    block: i64,
    part: Bounds,
    view: Projection,
    medium: Medium,
}

impl Blend {
    pub(super) fn new(
        field: &dyn Field,
        scale: &ColorScale,
        port: &Viewport,
        medium: Medium,
        monitor: &Monitor,
    ) -> Result<Self> {
        let block = (1.0 / port.view.scale).round().max(1.0) as i64;
        let mut part = port.bounds().clipped(field.bounds());
        if part.area() == 0 {
            part = Bounds::of(field.bounds().min);
        }
        let bounds = Bounds::new(0, 0, (part.width() - 1) / block, (part.height() - 1) / block);
        monitor.allow("the picture", bounds.area() * size_of::<[u8; 4]>() as u64)?;
        let mut blocks = Grid::new(bounds, [0; 4])?;
        fill_means(&mut blocks, field, |value| medium.weight(scale, value), part, block);
        Ok(Self { blocks, block, part, view: port.view, medium })
    }

    /// The colour of the block at the cell coordinates `x` and `y`.
    fn block_color(&self, x: f64, y: f64) -> Color {
        let Move { x, y } = Move::between(self.part.min, self.view.lattice.nearest(x, y));
        let mean = self.blocks.get(Cell::new(x.div_euclid(self.block), y.div_euclid(self.block)));
        mean.map_or(Color::CLEAR, |mean| self.medium.color_of_mean(mean))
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
        let x_of = |column: i32| first_x + f64::from(column) * line.step * cells_per_pixel;
        if line.step < 1.0 && self.block as f64 * self.view.scale >= CRISP_BLOCK * line.step {
            let each = row.iter_mut().zip(line.columns.clone());
            return each.for_each(|(pixel, column)| *pixel = self.block_color(x_of(column), y));
        }
        let reach = (REACH * cells_per_pixel / self.block as f64) as f32;
        let mut columns = vec![[0.0; 4]; bounds.width() as usize];
        shares(self.in_blocks(y, self.part.min.y), reach, bounds.height() as usize, |y, share| {
            for (column, block) in columns.iter_mut().zip(self.blocks.row(bounds, y as i64)) {
                add(column, light(*block), share);
            }
        });
        for (pixel, column) in row.iter_mut().zip(line.columns.clone()) {
            let x = x_of(column);
            let mut total = [0.0; 4];
            shares(self.in_blocks(x, self.part.min.x), reach, columns.len(), |x, share| {
                add(&mut total, columns[x], share);
            });
            *pixel = self.medium.color(total);
        }
    }
}
