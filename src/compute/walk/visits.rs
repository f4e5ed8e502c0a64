//! How often each cell has been landed on, and when last, in storage that follows the walk.
//!
//! Anywhere on the board, a visit is a bit in a small tile. Where a walk fills the ground around
//! (0, 0), a flat [`Dense`] block takes those tiles over, because it is several times quicker.

use rustc_hash::FxHashMap;

use super::dense::{Dense, WALL};
use super::ledger::{Ledger, map_bytes};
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
    surplus: Ledger,
    /// Whether the rule reads the surplus so often that it should lie flat.
    is_surplus_flat: bool,
    /// One more than the step of each cell's latest visit, if the rule asks for that.
    last_visits: Ledger,
    keeps_last_visits: bool,
}

/// The tile of `cell`, its row there, and its bit in that row.
fn bit_of(cell: Cell) -> (TileKey, usize, u8) {
    let key = (cell.x.div_euclid(TILE) as i32, cell.y.div_euclid(TILE) as i32);
    (key, cell.y.rem_euclid(TILE) as usize, 1 << cell.x.rem_euclid(TILE))
}

impl Visits {
    pub(super) fn new(rule: &Rule, monitor: &Monitor) -> Result<Self> {
        let shear = Survey::of(rule).map(|survey| survey.shear);
        let dense = Dense::new(rule.squares().extent(), &rule.moves(), shear);
        let margins = if dense.reach < LONG_REACH { 3 } else { 1 };
        let first = dense.with_margin(Bounds::of(Cell::default()), margins);
        let mut visits = Self {
            dense,
            tiles: FxHashMap::default(),
            surplus: Ledger::default(),
            is_surplus_flat: rule.remembers() && rule.visits > DENSE_FULL.into(),
            last_visits: Ledger::default(),
            keeps_last_visits: rule.lookback().last_visits,
        };
        visits.grow(first, monitor.memory)?;
        Ok(visits)
    }

    #[inline(always)]
    pub(crate) fn count(&self, cell: Cell) -> u64 {
        match self.dense.position(cell) {
            Some(position) => self.count_at(position),
            None => self.count_in_tiles(cell),
        }
    }

    /// The same for the cell at `position` of the block.
    #[inline(always)]
    pub(super) fn count_at(&self, position: usize) -> u64 {
        match self.dense.counts[position] {
            DENSE_FULL => u64::from(DENSE_FULL) + self.surplus.at(&self.dense, position),
            WALL => 0,
            count => count.into(),
        }
    }

    /// The step of the latest visit of `cell`, or -1.
    pub(super) fn last_visit(&self, cell: Cell) -> i64 {
        self.last_visits.get(&self.dense, cell) as i64 - 1
    }

    /// The same for the cell at `position` of the block.
    #[inline(always)]
    pub(super) fn last_visit_at(&self, position: usize) -> i64 {
        self.last_visits.at(&self.dense, position) as i64 - 1
    }

    fn count_in_tiles(&self, cell: Cell) -> u64 {
        let (key, row, bit) = bit_of(cell);
        match self.tiles.get(&key) {
            Some(tile) if tile[row] & bit != 0 => 1 + self.surplus.get(&self.dense, cell),
            _ => 0,
        }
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
        if self.keeps_last_visits { self.note_step(cell, steps, held, monitor) } else { Ok(()) }
    }

    /// The same for the cell at a `position` of the block that a safe step leads to.
    #[inline(always)]
    pub(super) fn land_at(
        &mut self,
        position: usize,
        steps: u64,
        held: u64,
        monitor: &Monitor,
    ) -> Result<()> {
        let count = &mut self.dense.counts[position];
        if *count < DENSE_FULL {
            *count += 1;
        } else if let Some(surplus) = self.surplus.flat.get_mut(position) {
            *surplus += 1;
        } else {
            std::hint::cold_path();
            self.land_again(self.dense.cell_at(position), held, monitor)?;
        }
        if let Some(last) = self.last_visits.flat.get_mut(position) {
            *last = steps + 1;
        } else if self.keeps_last_visits {
            std::hint::cold_path();
            self.note_step(self.dense.cell_at(position), steps, held, monitor)?;
        }
        Ok(())
    }

    /// Notes that the latest visit of `cell` is at `step`.
    fn note_step(&mut self, cell: Cell, step: u64, held: u64, monitor: &Monitor) -> Result<()> {
        if self.last_visits.is_full() {
            monitor.allow("the walk", held + self.bytes())?;
        }
        *self.last_visits.get_mut(&self.dense, cell)? = step + 1;
        Ok(())
    }

    /// Counts a landing where the storage may have to grow.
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
    fn land_again(&mut self, cell: Cell, held: u64, monitor: &Monitor) -> Result<()> {
        if self.surplus.is_full() {
            monitor.allow("the walk", held + self.bytes())?;
        }
        *self.surplus.get_mut(&self.dense, cell)? += 1;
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
        let needed = held + self.bytes() + new.area() - old.area();
        monitor.allow("the walk", needed)?;
        self.grow(new, monitor.memory.saturating_sub(needed))
    }

    /// Extends the block to `new`, with `spare` bytes of the budget left.
    fn grow(&mut self, new: Bounds, spare: u64) -> Result<()> {
        let old = self.dense.points;
        self.dense.grow(new)?;
        self.absorb_tiles();
        let surplus = self.is_surplus_flat.then_some(&mut self.surplus);
        let mut ledgers =
            surplus.into_iter().chain(self.keeps_last_visits.then_some(&mut self.last_visits));
        // Between them they leave half of what is spare for the walk to go on in.
        ledgers.try_for_each(|ledger| ledger.follow(&self.dense, old, spare / 4))
    }

    /// Moves the visits that the block now covers out of their tiles.
    fn absorb_tiles(&mut self) {
        let Self { dense, tiles, surplus, .. } = self;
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
                    *dense.count_mut(point) = 1 + surplus.take(cell, DENSE_FULL - 1);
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
        self.surplus.clear(&self.dense);
        self.last_visits.clear(&self.dense);
        self.dense.clear();
        self.tiles.clear();
    }

    pub(super) fn bytes(&self) -> u64 {
        let ledgers = self.surplus.bytes() + self.last_visits.bytes();
        self.dense.counts.capacity() as u64 + map_bytes(&self.tiles) + ledgers
    }
}
