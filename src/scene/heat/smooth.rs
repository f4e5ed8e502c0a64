//! Distances averaged over neighbouring cells, for a heatmap whose cells are too small to see.
//!
//! A knight's distance flips parity from cell to cell, which would make moire.

use super::bands::Bands;
use crate::base::error::Result;
use crate::board::{Bounds, Cell};
use crate::field::{Distances, Grid};
use crate::scene::geometry::{Point, point};
use crate::scene::sheet::Shader;
use crate::scene::view::View;
use crate::style::Color;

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
        let mut cells = distances.row(y);
        for sum in sums.row_mut(blocks, (y - window.min.y) / block) {
            for distance in cells.by_ref().take(block as usize).flatten() {
                *sum = [sum[0] + distance as f32, sum[1] + 1.0];
            }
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

    /// A cell coordinate as the block before it and the share of the way to the next.
    #[inline]
    fn between(&self, coordinate: f64, first: i64, blocks: i64) -> (usize, usize, f32) {
        let place = ((coordinate - first as f64 + 0.5) / self.block as f64 - 0.5) as f32;
        let before = (place as usize).min(blocks as usize - 1);
        (before, (before + 1).min(blocks as usize - 1), place - before as f32)
    }

    /// The averaged distance at `pixel`, if that is in the window.
    pub(super) fn at(&self, pixel: Point) -> Option<f32> {
        let (x, y) = self.view.coordinates(pixel);
        self.is_inside(x, y).then(|| self.along_row(y)(x))
    }

    fn is_inside(&self, x: f64, y: f64) -> bool {
        let within =
            |at: f64, low: i64, high: i64| at >= low as f64 - 0.5 && at < high as f64 + 0.5;
        let Bounds { min, max } = self.window;
        within(x, min.x, max.x) && within(y, min.y, max.y)
    }

    /// The averaged distance at each x of the line at `y`.
    fn along_row(&self, y: f64) -> impl Fn(f64) -> f32 {
        let (blocks, Cell { x: left, y: bottom }) = (self.means.bounds, self.window.min);
        let (below, above, up) = self.between(y, bottom, blocks.height());
        let (below, above) =
            (self.means.row(blocks, below as i64), self.means.row(blocks, above as i64));
        move |x| {
            let (before, after, along) = self.between(x, left, blocks.width());
            let across = |row: &[f32]| row[before] + (row[after] - row[before]) * along;
            across(below) + (across(above) - across(below)) * up
        }
    }
}

impl Shader for Smooth {
    fn shade(&self, level: f32, left: i32, y: i32, row: &mut [Color]) {
        let (first, y) = self.view.coordinates(point(0.5, f64::from(y) + 0.5));
        let (distance_at, stride) = (self.along_row(y), 1.0 / self.view.scale);
        for (pixel, column) in row.iter_mut().zip(left..) {
            let x = first + f64::from(column) * stride;
            *pixel = match self.is_inside(x, y).then(|| distance_at(x)) {
                None => Color::CLEAR,
                Some(distance) if distance <= level + 0.5 => {
                    self.shades[((distance * self.shades_per_move) as usize).min(SHADES - 1)]
                }
                Some(_) => self.blank,
            };
        }
    }
}
