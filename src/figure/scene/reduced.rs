//! Reduced copies of a board, by which a view from far out costs what its pixels do.

use crate::base::error::Result;
use crate::board::{Bounds, Cell};
use crate::compute::Grid;
use crate::draw::{Color, Scanline, Shader};

use super::projection::Projection;

/// No view is from farther out. The whole numbered board is then some 160 pixels wide.
pub(crate) const LEAST_SCALE: f64 = 1e-7;
/// A block of a copy may be this many pixels wide. In a closer view it would look blurred.
const WIDEST_BLOCK: f64 = 2.5;
/// The edge between two blocks is softened over about this many pixels.
const SOFT_EDGE: f64 = 1.3;

/// Something for each square block of cells. Blocks are `1 << shift` cells a side, and cell (0, 0)
/// is at the corner of one, so they stay the same as a view moves.
pub(super) struct Blocks<T> {
    pub(super) grid: Grid<T>,
    pub(super) shift: u32,
}

/// The block of `cell`.
#[inline]
pub(super) fn block_of(cell: Cell, shift: u32) -> Cell {
    Cell::new(cell.x >> shift, cell.y >> shift)
}

/// The blocks that hold `cells`.
pub(super) fn blocks_of(cells: Bounds, shift: u32) -> Bounds {
    Bounds { min: block_of(cells.min, shift), max: block_of(cells.max, shift) }
}

/// The cells of `blocks`.
pub(super) fn cells_of(Bounds { min, max }: Bounds, shift: u32) -> Bounds {
    Bounds::new(
        min.x << shift,
        min.y << shift,
        ((max.x + 1) << shift) - 1,
        ((max.y + 1) << shift) - 1,
    )
}

/// The shift of the smallest blocks that are a pixel wide at `scale`.
pub(super) fn shift_for(scale: f64) -> u32 {
    (-scale.log2()).ceil().max(0.0) as u32
}

/// The shift of the smallest blocks of which no more than `most` hold `cells`.
pub(super) fn shift_within(cells: Bounds, most: u64) -> u32 {
    (0..32).find(|shift| blocks_of(cells, *shift).area() <= most).unwrap_or(32)
}

impl<T: Copy + Default> Blocks<T> {
    pub(super) fn new(cells: Bounds, shift: u32) -> Result<Self> {
        Ok(Self { grid: Grid::new(blocks_of(cells, shift), T::default())?, shift })
    }

    /// The blocks of twice the side, each made of its four by `merge`.
    fn halved(&self, merge: impl Fn([T; 4]) -> T) -> Result<Self> {
        let mut grid = Grid::new(blocks_of(self.grid.bounds, 1), T::default())?;
        for (merged, Cell { x, y }) in grid.values.iter_mut().zip(grid.bounds.cells()) {
            let quarters = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, up)| {
                self.grid.get(Cell::new(2 * x + right, 2 * y + up)).unwrap_or_default()
            });
            *merged = merge(quarters);
        }
        Ok(Self { grid, shift: self.shift + 1 })
    }

    /// A copy of the blocks that hold `cells`, which lie within its own.
    fn cropped(&self, cells: Bounds) -> Result<Self> {
        let mut part = Self::new(cells, self.shift)?;
        let blocks = part.grid.bounds;
        for y in blocks.min.y..=blocks.max.y {
            part.grid.row_mut(blocks, y).copy_from_slice(self.grid.row(blocks, y));
        }
        Ok(part)
    }

    /// The shader that draws each block in its `color`, in `view`.
    pub(super) fn shader(&self, view: Projection, color: impl Fn(T) -> Color) -> Mosaic {
        let values = self.grid.values.iter().map(|block| color(*block)).collect();
        Mosaic { colors: Grid { bounds: self.grid.bounds, values }, shift: self.shift, view }
    }
}

/// Copies of the same cells, each with blocks of twice the side of the one before.
pub(super) struct Pyramid<T>(Vec<Blocks<T>>);

impl<T: Copy + Default> Pyramid<T> {
    /// `merge` makes one block of four.
    pub(super) fn new(finest: Blocks<T>, merge: impl Fn([T; 4]) -> T) -> Result<Self> {
        let mut copies = vec![finest];
        while let Some(last) = copies.last().filter(|last| last.shift < shift_for(LEAST_SCALE)) {
            copies.push(last.halved(&merge)?);
        }
        Ok(Self(copies))
    }

    /// The blocks that hold `cells` in the copy that suits `scale`, unless even the finest is too
    /// coarse. `allowance` is how many times the usual width a block may then have.
    pub(super) fn view(
        &self,
        cells: Bounds,
        scale: f64,
        allowance: f64,
    ) -> Option<Result<Blocks<T>>> {
        let wanted = shift_for(scale);
        let copy = self.0.iter().find(|copy| copy.shift >= wanted).or(self.0.last())?;
        let is_sharp = copy.shift <= wanted
            || f64::from(1_u32 << copy.shift.min(31)) * scale <= allowance * WIDEST_BLOCK;
        is_sharp.then(|| copy.cropped(cells))
    }
}

/// Coloured blocks under a view, with soft edges.
pub(super) struct Mosaic {
    colors: Grid<Color>,
    shift: u32,
    view: Projection,
}

/// The channels of `color`, each in 16 bits of its own, so that one product weighs them all.
#[inline(always)]
fn spread(color: Color) -> u64 {
    let channels = u64::from(u32::from_le_bytes(color.0));
    (channels | channels << 24) & CHANNELS
}

const CHANNELS: u64 = 0x00ff_00ff_00ff_00ff;
/// Where alpha lies among spread channels.
const ALPHA: u64 = 0xff << 48;

/// `share` 256ths of the way between two spread colours. Beside a clear one it is the nearer.
#[inline(always)]
fn mixed(from: u64, to: u64, share: u64) -> u64 {
    match from & to & ALPHA {
        ALPHA => (from * (256 - share) + to * share) >> 8 & CHANNELS,
        _ if share < 128 => from,
        _ => to,
    }
}

impl Shader for Mosaic {
    fn shade(&self, _: f32, line: &Scanline, row: &mut [Color]) {
        let (bounds, side) = (self.colors.bounds, (1_u64 << self.shift) as f64);
        // The blocks get a clear border one block wide, and positions count from the middle of that.
        let position = |cell: f64, first: i64| (cell + 0.5) / side - first as f64 + 0.5;
        let steepness = (side * self.view.scale / SOFT_EDGE).max(1.0);
        let shares: [u16; 256] = std::array::from_fn(|along| {
            ((along as f64 - 127.5) * steepness + 128.0).clamp(0.0, 256.0) as u16
        });
        let (x, y) = self.view.coordinates(line.first);
        let up = position(y, bounds.min.y);
        if !(0.0..bounds.height() as f64 + 1.0).contains(&up) {
            return;
        }
        let clear = vec![Color::CLEAR; bounds.width() as usize];
        let [below, above] = [up as i64 - 1, up as i64].map(|index| match index {
            0.. if index < bounds.height() => self.colors.row(bounds, bounds.min.y + index),
            _ => &clear,
        });
        let share = shares[(up.fract() * 256.0) as usize].into();
        let between = below.iter().zip(above).map(|(a, b)| mixed(spread(*a), spread(*b), share));
        let columns: Vec<u64> = [0].into_iter().chain(between).chain([0]).collect();

        let fixed = |blocks: f64| (blocks * (1_u64 << 32) as f64) as i64;
        let first = fixed(position(x, bounds.min.x));
        let stride = fixed(line.step / (side * self.view.scale));
        for (pixel, column) in row.iter_mut().zip(line.columns.clone()) {
            let at = first + i64::from(column) * stride;
            let index = usize::try_from(at >> 32).ok();
            if let Some([left, right, ..]) = index.and_then(|index| columns.get(index..)) {
                let color = mixed(*left, *right, shares[usize::from((at >> 24) as u8)].into());
                *pixel = Color(((color | color >> 24) as u32).to_le_bytes());
            }
        }
    }
}
