//! A field averaged over neighbouring cells, where those are too small to see.
//!
//! A knight's distance, for one, flips parity from cell to cell, which would make moire.

use std::sync::Arc;

use kurbo::Point;

use super::scale::ColorScale;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::Bounds;
use crate::compute::{Field, Grid, Value};
use crate::draw::{Color, Scanline, Shader};
use crate::figure::scene::projection::Projection;

/// Entries in the table from mean to colour.
const SHADES: usize = 8192;
/// Blocks a side at the most, however large the window.
const MOST_BLOCKS: i64 = 2_500;

/// The means of square blocks of cells.
pub(super) struct Means {
    /// Not a number where no cell near has one.
    grid: Grid<f32>,
    /// Cells along a block's side. It is even, so that parity cancels.
    block: i64,
    /// The field's.
    bounds: Bounds,
}

impl Means {
    /// With blocks of about a pixel at `scale`.
    pub(super) fn new(field: &dyn Field, scale: f64, monitor: &Monitor) -> Result<Self> {
        let bounds = field.bounds();
        let side = bounds.width().max(bounds.height());
        let cells_per_block = (1.0 / scale).max((side / MOST_BLOCKS) as f64);
        let block = 2 * (cells_per_block / 2.0).round().max(1.0) as i64;
        Ok(Self { grid: block_means(field, block, monitor)?, block, bounds })
    }
}

/// Those means under a view.
pub(super) struct Mean {
    means: Arc<Means>,
    view: Projection,
    shades: Vec<Color>,
    /// The mean that the first shade stands for, and the shades from one number to the next.
    lowest: f32,
    shades_per_unit: f32,
    /// The colour of what has no number, or is not shown yet.
    blank: Color,
}

/// Replaces each item of `line` by the sum of those within `radius`. Near the ends the radius
/// shrinks on both sides, since a lopsided mean would bend the bands.
fn blur(line: &mut [[f32; 2]], radius: usize, totals: &mut Vec<[f64; 2]>) {
    totals.clear();
    totals.push([0.0; 2]);
    totals.extend(line.iter().scan([0.0; 2], |total: &mut [f64; 2], item| {
        *total = [total[0] + f64::from(item[0]), total[1] + f64::from(item[1])];
        Some(*total)
    }));
    let last = line.len() - 1;
    for (index, item) in line.iter_mut().enumerate() {
        let radius = radius.min(index).min(last - index);
        let (low, high) = (totals[index - radius], totals[index + radius + 1]);
        *item = [(high[0] - low[0]) as f32, (high[1] - low[1]) as f32];
    }
}

fn block_means(field: &dyn Field, block: i64, monitor: &Monitor) -> Result<Grid<f32>> {
    let window = field.bounds();
    let blocks = Bounds::new(0, 0, (window.width() - 1) / block, (window.height() - 1) / block);
    // Each block has a sum and a count, and then its mean.
    monitor.allow("the picture", blocks.area() * size_of::<[f32; 3]>() as u64)?;
    let mut sums = Grid::new(blocks, [0.0_f32; 2])?;
    for y in window.min.y..=window.max.y {
        field.add_row(y, block as usize, sums.row_mut(blocks, (y - window.min.y) / block));
    }
    let radius = (field.ripple() / 2 / block) as usize;
    let width = blocks.width() as usize;
    let (mut totals, mut column) = (Vec::new(), Vec::new());
    for _ in 0..if radius > 1 { 2 } else { radius } {
        sums.values.chunks_mut(width).for_each(|row| blur(row, radius, &mut totals));
        for x in 0..width {
            column.clear();
            column.extend(sums.values[x..].iter().step_by(width));
            blur(&mut column, radius, &mut totals);
            sums.values[x..]
                .iter_mut()
                .step_by(width)
                .zip(&column)
                .for_each(|(sum, new)| *sum = *new);
        }
    }
    Ok(Grid {
        bounds: blocks,
        values: sums.values.iter().map(|[sum, count]| sum / count).collect(),
    })
}

impl Mean {
    pub(super) fn new(
        means: Arc<Means>,
        field: &dyn Field,
        scale: &ColorScale,
        view: Projection,
    ) -> Self {
        let side = means.bounds.width().max(means.bounds.height());
        let lowest = *field.range().start() as f64 - 1.0;
        let span = (*field.range().end() as f64 + 1.0 - lowest).max(1.0);
        let shades_per_unit = (SHADES - 1) as f64 / span;
        // Each border between bands is softened over about a pixel.
        let soft = (1.6 * span / (side as f64 * view.scale)).min(1.0);
        let color =
            |mean: f64| scale.color(Value::Number(mean.floor() as i64)).unwrap_or(scale.missing);
        let shades = (0..SHADES).map(|shade| {
            let mean = lowest + shade as f64 / shades_per_unit + 0.5;
            let (low, high) = (mean - soft / 2.0, mean + soft / 2.0);
            match (color(low), color(high)) {
                (near, far) if near == far => near,
                (near, far) => near.mix(far, high.rem_euclid(1.0) / soft),
            }
        });
        Self {
            means,
            view,
            shades: shades.collect(),
            lowest: lowest as f32,
            shades_per_unit: shades_per_unit as f32,
            blank: scale.missing,
        }
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.means.bounds
    }

    /// The fractional position of a cell coordinate among the blocks' centres.
    fn among_blocks(&self, coordinate: f64, first: i64) -> f64 {
        (coordinate - first as f64 + 0.5) / self.means.block as f64 - 0.5
    }

    /// The first column of `line` that is in the field, and the means from there to its last.
    fn along(&self, line: &Scanline) -> (i32, impl Iterator<Item = f32> + use<>) {
        let Bounds { min, max } = self.bounds();
        let (first_x, y) = self.view.coordinates(line.first);
        let cells_per_column = line.step / self.view.scale;
        let column_of = |x: f64| {
            (((x - first_x) / cells_per_column).ceil() as i32)
                .clamp(line.columns.start, line.columns.end)
        };
        let left = column_of(min.x as f64 - 0.5);
        let is_inside = y >= min.y as f64 - 0.5 && y < max.y as f64 + 0.5;
        let right = if is_inside { column_of(max.x as f64 + 0.5) } else { left };

        let grid = &self.means.grid;
        let blocks = grid.bounds;
        let up = self.among_blocks(y, min.y);
        let below = (up as i64).clamp(0, blocks.max.y);
        let above = (below + 1).min(blocks.max.y);
        let share = (up - below as f64) as f32;
        let rows = grid.row(blocks, below).iter().zip(grid.row(blocks, above));
        let mut means: Vec<f32> =
            rows.map(|(below, above)| below + (above - below) * share).collect();
        means.push(means[means.len() - 1]);

        let first = self.among_blocks(first_x, min.x);
        let stride = cells_per_column / self.means.block as f64;
        let each = (left..right).map(move |column| {
            let position = (first + f64::from(column) * stride) as f32;
            let before = (position as u32 as usize).min(means.len() - 2);
            means[before] + (means[before + 1] - means[before]) * (position - before as u32 as f32)
        });
        (left, each)
    }

    /// The mean at `pixel`, if that is in the field.
    pub(super) fn at(&self, pixel: Point) -> Option<f32> {
        self.along(&Scanline { first: pixel, step: 1.0, columns: 0..1 }).1.next()
    }
}

impl Shader for Mean {
    fn shade(&self, level: f32, line: &Scanline, row: &mut [Color]) {
        let (first, means) = self.along(line);
        for (pixel, mean) in row[(first - line.columns.start) as usize..].iter_mut().zip(means) {
            let shade =
                (((mean - self.lowest) * self.shades_per_unit) as u32 as usize).min(SHADES - 1);
            *pixel = if mean <= level + 0.5 { self.shades[shade] } else { self.blank };
        }
    }
}
