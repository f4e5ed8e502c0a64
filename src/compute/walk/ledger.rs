//! A number for each cell, where a byte of the dense block cannot hold it.

use rustc_hash::FxHashMap;

use super::dense::Dense;
use crate::base::error::Result;
use crate::base::monitor::{filled, out_of_memory};
use crate::board::{Bounds, Cell};

/// A flat copy of the block may have this many cells, and a few more for each number in it.
const FREE_CELLS: usize = 1 << 20;
const CELLS_PER_NUMBER: usize = 4;

/// What a hash map holds at its peak: while it doubles, both tables.
pub(super) fn map_bytes<K, V>(map: &FxHashMap<K, V>) -> u64 {
    let table = map.capacity() * (size_of::<(K, V)>() + 1) * 8 / 7;
    (if map.len() == map.capacity() { 3 * table } else { table }) as u64
}

/// Every numbered cell fits in 32 bits each way.
fn key(Cell { x, y }: Cell) -> u64 {
    u64::from(x as u32) << 32 | u64::from(y as u32)
}

/// Each number is 0 until it is set.
#[derive(Default)]
pub(super) struct Ledger {
    /// The numbers of the dense block, in its order. If it is empty, they are among the others.
    pub(super) flat: Vec<u64>,
    others: FxHashMap<u64, u64>,
}

impl Ledger {
    pub(super) fn get(&self, dense: &Dense, cell: Cell) -> u64 {
        let flat = dense.position(cell).and_then(|position| self.flat.get(position));
        flat.or_else(|| self.others.get(&key(cell))).copied().unwrap_or(0)
    }

    /// The number of the cell at `position` of the block.
    #[inline(always)]
    pub(super) fn at(&self, dense: &Dense, position: usize) -> u64 {
        #[cold]
        fn hashed(ledger: &Ledger, dense: &Dense, position: usize) -> u64 {
            ledger.get(dense, dense.cell_at(position))
        }
        self.flat.get(position).copied().unwrap_or_else(|| hashed(self, dense, position))
    }

    /// Whether setting a new number may take more memory.
    pub(super) fn is_full(&self) -> bool {
        self.others.len() == self.others.capacity()
    }

    pub(super) fn get_mut(&mut self, dense: &Dense, cell: Cell) -> Result<&mut u64> {
        if let Some(number) = dense.position(cell).and_then(|at| self.flat.get_mut(at)) {
            return Ok(number);
        }
        self.others.try_reserve(1).map_err(out_of_memory)?;
        Ok(self.others.entry(key(cell)).or_default())
    }

    /// Takes up to `most` from the number of a cell that is not in the flat copy, and gives that.
    pub(super) fn take(&mut self, cell: Cell, most: u8) -> u8 {
        let number = self.others.remove(&key(cell)).unwrap_or(0);
        let taken = number.min(most.into());
        if number > taken {
            self.others.insert(key(cell), number - taken);
        }
        taken as u8
    }

    /// Lays the numbers out for `dense`, which has grown from the points `old`. They lie flat if
    /// that takes about as little memory as a hash map, and no more than `spare` bytes.
    pub(super) fn follow(&mut self, dense: &Dense, old: Bounds, spare: u64) -> Result<()> {
        let cells = dense.counts.len();
        let numbers = self.others.len() + self.flat.iter().filter(|number| **number > 0).count();
        let is_flat = cells <= FREE_CELLS + CELLS_PER_NUMBER * numbers
            && (cells * size_of::<u64>()) as u64 <= spare;
        let flat = filled(0, if is_flat { cells } else { 0 })?;
        let before = std::mem::replace(self, Self { flat, ..Self::default() });
        let near = old.cells().map(|point| dense.cell(point)).zip(before.flat);
        let others = before.others.into_iter().map(|(key, number)| {
            (Cell::new(((key >> 32) as i32).into(), (key as i32).into()), number)
        });
        for (cell, number) in near.chain(others).filter(|(_, number)| *number > 0) {
            *self.get_mut(dense, cell)? = number;
        }
        Ok(())
    }

    /// Sets every number to 0. `dense` is about to be cleared.
    pub(super) fn clear(&mut self, dense: &Dense) {
        if !self.flat.is_empty() {
            dense.used_rows().for_each(|row| self.flat[row].fill(0));
        }
        self.others.clear();
    }

    pub(super) fn bytes(&self) -> u64 {
        size_of_val(&*self.flat) as u64 + map_bytes(&self.others)
    }
}
