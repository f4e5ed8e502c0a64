//! Distances averaged over neighbouring cells, for a heatmap whose cells are too small to see.
//!
//! A knight's distance flips parity from cell to cell, which would make moire.

use std::ops::Range;

use super::bands::Bands;
use crate::base::error::Result;
use crate::board::Bounds;
use crate::compute::{Distances, Grid};
use crate::draw::Color;
use crate::figure::geometry::{Point, point};
use crate::figure::sheet::Shader;
use crate::figure::view::View;

/// Entries in the table from averaged distance to colour.
const SHADES: usize = 8192;
/// Blocks a side at the most, however large the window.
const MOST_BLOCKS: i64 = 2_500;

/// Mean distances of square blocks of cells; not a number where nothing near can be reached.
pub(super) struct Smooth {
    means: Grid<f32>,
    /// Cells along a block's side. It is even, so that parity cancels.
    block: i64,
    window: Bounds,
    view: View,
    shades: Vec<Color>,
    shades_per_move: f32,
    /// The colour of what cannot be reached, or has not been yet.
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
    for (place, item) in line.iter_mut().enumerate() {
        let radius = radius.min(place).min(last - place);
        let (low, high) = (totals[place - radius], totals[place + radius + 1]);
        *item = [(high[0] - low[0]) as f32, (high[1] - low[1]) as f32];
    }
}

fn block_means(distances: &Distances, block: i64) -> Result<Grid<f32>> {
    let window = distances.window;
    let blocks = Bounds::new(0, 0, (window.width() - 1) / block, (window.height() - 1) / block);
    let mut sums = Grid::new(blocks, [0.0_f32; 2])?;
    for y in window.min.y..=window.max.y {
        let row = sums.row_mut(blocks, (y - window.min.y) / block);
        for (sum, (total, count)) in row.iter_mut().zip(distances.totals(y, block as usize)) {
            *sum = [sum[0] + total as f32, sum[1] + count as f32];
        }
    }
    // A leaper's distances ripple over about twice its reach.
    let (radius, width) = ((distances.rule.reach() / block) as usize, blocks.width() as usize);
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

impl Smooth {
    pub(super) fn new(
        distances: &Distances,
        view: View,
        bands: &Bands,
        farthest: u32,
        blank: Color,
    ) -> Result<Self> {
        let window = distances.window;
        let cells_per_block =
            (1.0 / view.scale).max((window.width().max(window.height()) / MOST_BLOCKS) as f64);
        let block = 2 * (cells_per_block / 2.0).round().max(1.0) as i64;
        let shades_per_move = (SHADES - 1) as f64 / f64::from(farthest + 1);
        // Each border between bands is softened over about a pixel.
        let soft =
            (0.8 * f64::from(farthest) / (distances.radius.max(1) as f64 * view.scale)).min(1.0);
        let shades = (0..SHADES).map(|shade| {
            let distance = shade as f64 / shades_per_move + 0.5;
            let (low, high) = (distance - soft / 2.0, distance + soft / 2.0);
            match (bands.color(low as u32), bands.color(high as u32)) {
                (near, far) if near == far => near,
                (near, far) => near.mix(far, high.fract() / soft),
            }
        });
        let (means, shades) = (block_means(distances, block)?, shades.collect());
        Ok(Self {
            means,
            block,
            window,
            view,
            shades,
            shades_per_move: shades_per_move as f32,
            blank,
        })
    }

    /// The fractional place of a cell coordinate among the blocks' centres.
    fn among_blocks(&self, coordinate: f64, first: i64) -> f64 {
        (coordinate - first as f64 + 0.5) / self.block as f64 - 0.5
    }

    /// The averaged distances along row `y` of the picture, for the pixels of `columns` that are in
    /// the window. Gives the first of those too.
    fn along_row(&self, y: f64, columns: Range<i32>) -> (i32, impl Iterator<Item = f32>) {
        let ((first_x, y), Bounds { min, max }) =
            (self.view.coordinates(point(0.5, y)), self.window);
        let column_of = |x: f64| {
            (((x - first_x) * self.view.scale).ceil() as i32).clamp(columns.start, columns.end)
        };
        let in_window = y >= min.y as f64 - 0.5 && y < max.y as f64 + 0.5;
        let inside = column_of(min.x as f64 - 0.5)..if in_window {
            column_of(max.x as f64 + 0.5)
        } else {
            columns.start
        };
        let (blocks, up) = (self.means.bounds, self.among_blocks(y, min.y));
        let below = (up as i64).clamp(0, blocks.max.y);
        let (share, above) = ((up - below as f64) as f32, (below + 1).min(blocks.max.y));
        let rows = self.means.row(blocks, below).iter().zip(self.means.row(blocks, above));
        let mut means: Vec<f32> =
            rows.map(|(below, above)| below + (above - below) * share).collect();
        means.push(means[means.len() - 1]);
        let (first, stride) =
            (self.among_blocks(first_x, min.x), 1.0 / (self.view.scale * self.block as f64));
        let distances = inside.clone().map(move |column| {
            let place = (first + f64::from(column) * stride) as f32;
            let before = (place as u32 as usize).min(means.len() - 2);
            means[before] + (means[before + 1] - means[before]) * (place - before as u32 as f32)
        });
        (inside.start, distances)
    }

    /// The averaged distance at `pixel`, if that is in the window.
    pub(super) fn at(&self, pixel: Point) -> Option<f32> {
        self.along_row(pixel.y, pixel.x as i32..(pixel.x as i32).saturating_add(1)).1.next()
    }
}

impl Shader for Smooth {
    fn shade(&self, level: f32, left: i32, y: i32, row: &mut [Color]) {
        let (first, distances) = self.along_row(f64::from(y) + 0.5, left..left + row.len() as i32);
        row.fill(Color::CLEAR);
        for (pixel, distance) in row[(first - left) as usize..].iter_mut().zip(distances) {
            let shade = ((distance * self.shades_per_move) as u32 as usize).min(SHADES - 1);
            *pixel = if distance <= level + 0.5 { self.shades[shade] } else { self.blank };
        }
    }
}
