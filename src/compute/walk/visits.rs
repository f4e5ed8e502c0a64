//! How often each cell has been landed on, in storage that follows the walk.
//!
//! Anywhere on the board, a visit is a bit in a small tile. Where a walk fills the ground around
//! (0, 0), a flat [`Dense`] block takes those tiles over, because it is several times quicker.

use rustc_hash::FxHashMap;

use super::dense::{Dense, WALL};
use crate::base::error::Result;
use crate::base::monitor::{Monitor, out_of_memory};
use crate::board::{Bounds, Cell};
use crate::compute::survey::Survey;
use crate::rule::Rule;

/// The highest count that the block holds by itself.
pub(super) const DENSE_FULL: u8 = 254;
/// The block grows only while it has no more cells than this for each landing.
const CELLS_PER_LANDING: u64 = 16;
/// From this reach on, the first block is only as large as it must be.
const LONG_REACH: i64 = 256;
/// A tile is this many cells a side: one byte a row. A long leaper may land only once in each.
const TILE: i64 = 8;

type Tile = [u8; TILE as usize];
type TileKey = (i32, i32);

/// The visit counts of one walk.
pub(crate) struct Visits {
    pub(super) dense: Dense,
    tiles: FxHashMap<TileKey, Tile>,
    /// Landings beyond what a tile's bit or the block's byte can hold.
    surplus: FxHashMap<Cell, u64>,
}

/// The tile of `cell`, its row there, and its bit in that row.
fn bit_of(cell: Cell) -> (TileKey, usize, u8) {
    let key = (cell.x.div_euclid(TILE) as i32, cell.y.div_euclid(TILE) as i32);
    (key, cell.y.rem_euclid(TILE) as usize, 1 << cell.x.rem_euclid(TILE))
}

/// What a hash map holds at its peak: while it doubles, both tables.
pub(super) fn map_bytes<K, V>(map: &FxHashMap<K, V>) -> u64 {
    let table = map.capacity() * (size_of::<(K, V)>() + 1) * 8 / 7;
    (if map.len() == map.capacity() { 3 * table } else { table }) as u64
}

impl Visits {
    pub(super) fn new(rule: &Rule) -> Result<Self> {
        let shear = Survey::of(rule).map(|survey| survey.shear);
        let mut dense = Dense::new(rule.squares().extent(), &rule.moves(), shear);
        let margins = if dense.reach < LONG_REACH { 3 } else { 1 };
        dense.grow(dense.with_margin(Bounds::of(Cell::default()), margins))?;
        Ok(Self { dense, tiles: FxHashMap::default(), surplus: FxHashMap::default() })
    }

    #[inline(always)]
    pub(crate) fn count(&self, cell: Cell) -> u64 {
        let (points, point) = (self.dense.points, self.dense.point(cell));
        if !points.contains(point) {
            return self.count_in_tiles(cell);
        }
        match self.dense.counts[points.position(point)] {
            WALL => 0,
            DENSE_FULL => u64::from(DENSE_FULL) + self.surplus_of(cell),
            count => count.into(),
        }
    }

    fn count_in_tiles(&self, cell: Cell) -> u64 {
        let (key, row, bit) = bit_of(cell);
        match self.tiles.get(&key) {
            Some(tile) if tile[row] & bit != 0 => 1 + self.surplus_of(cell),
            _ => 0,
        }
    }

    fn surplus_of(&self, cell: Cell) -> u64 {
        self.surplus.get(&cell).copied().unwrap_or(0)
    }

    /// Counts a landing. `steps` is the walk's length, and `held` what else it keeps in memory.
    #[inline]
    pub(super) fn land(
        &mut self,
        cell: Cell,
        steps: u64,
        held: u64,
        monitor: &Monitor,
    ) -> Result<()> {
        match self.dense.inner_count_mut(cell) {
            Some(count) if *count < DENSE_FULL => *count += 1,
            _ => self.land_anywhere(cell, steps, held, monitor)?,
        }
        Ok(())
    }

    /// The same where the storage may have to grow.
    fn land_anywhere(
        &mut self,
        cell: Cell,
        steps: u64,
        held: u64,
        monitor: &Monitor,
    ) -> Result<()> {
        let point = self.dense.point(cell);
        self.follow(point, steps, held, monitor)?;
        if self.dense.points.contains(point) {
            let count = self.dense.count_mut(point);
            if *count < DENSE_FULL {
                *count += 1;
                return Ok(());
            }
        } else {
            let (key, row, bit) = bit_of(cell);
            if self.tiles.len() == self.tiles.capacity() {
                monitor.allow("the walk", held + self.bytes())?;
                self.tiles.try_reserve(1).map_err(out_of_memory)?;
            }
            let row = &mut self.tiles.entry(key).or_default()[row];
            if *row & bit == 0 {
                *row |= bit;
                return Ok(());
            }
        }
        self.land_again(cell, held, monitor)
    }

    /// Counts a landing on a cell whose bit or byte is full.
    pub(super) fn land_again(&mut self, cell: Cell, held: u64, monitor: &Monitor) -> Result<()> {
        if let Some(count) = self.surplus.get_mut(&cell) {
            *count += 1;
            return Ok(());
        }
        monitor.allow("the walk", held + self.bytes())?;
        self.surplus.try_reserve(1).map_err(out_of_memory)?;
        self.surplus.insert(cell, 1);
        Ok(())
    }

    /// Grows the block if `point` is near its border and the walk is dense enough to earn it.
    fn follow(&mut self, point: Cell, steps: u64, held: u64, monitor: &Monitor) -> Result<()> {
        let old = self.dense.points;
        if old.area() / CELLS_PER_LANDING > steps {
            return Ok(());
        }
        let new = self.dense.stretched_towards(self.dense.with_margin(Bounds::of(point), 1));
        if new == old || !new.contains(point) {
            return Ok(());
        }
        monitor.allow("the walk", held + self.bytes() + new.area() - old.area())?;
        self.dense.grow(new)?;
        self.absorb_tiles();
        Ok(())
    }

    /// Moves the visits that the block now covers out of their tiles.
    fn absorb_tiles(&mut self) {
        let Self { dense, tiles, surplus } = self;
        tiles.retain(|&(x, y), tile| {
            let (x, y) = (i64::from(x) * TILE, i64::from(y) * TILE);
            let cells = Bounds::new(x, y, x + TILE - 1, y + TILE - 1);
            if !dense.around(cells).touches(dense.points) {
                return true;
            }
            for cell in cells.cells() {
                let (_, row, bit) = bit_of(cell);
                let point = dense.point(cell);
                if tile[row] & bit != 0 && dense.points.contains(point) {
                    tile[row] &= !bit;
                    let count = 1 + surplus.remove(&cell).unwrap_or(0);
                    let held = count.min(DENSE_FULL.into());
                    *dense.count_mut(point) = held as u8;
                    if count > held {
                        surplus.insert(cell, count - held);
                    }
                }
            }
            *tile != Tile::default()
        });
    }

    /// The points of the block that hold every visit, if none is in a tile.
    pub(crate) fn covered(&self) -> Option<Bounds> {
        self.tiles.is_empty().then_some(self.dense.used)
    }

    /// Forgets every visit, and keeps the room.
    pub(super) fn clear(&mut self) {
        self.dense.clear();
        self.tiles.clear();
        self.surplus.clear();
    }

    pub(super) fn bytes(&self) -> u64 {
        self.dense.counts.capacity() as u64 + map_bytes(&self.tiles) + map_bytes(&self.surplus)
    }
}
