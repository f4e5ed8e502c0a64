//! What a rule asks of the walk so far, beside the visits. Only what it names is kept.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::visits::map_bytes;
use crate::base::error::Result;
use crate::base::monitor::{Monitor, out_of_memory};
use crate::board::Cell;
use crate::rule::Lookback;

pub(super) struct Past {
    kept: Lookback,
    /// The step of each cell's latest visit, by its [`key`].
    last_visits: FxHashMap<u64, u64>,
    /// The latest squares, from the newest back.
    terms: VecDeque<u64>,
}

/// Every numbered cell fits in 32 bits each way.
fn key(Cell { x, y }: Cell) -> u64 {
    u64::from(x as u32) << 32 | u64::from(y as u32)
}

impl Past {
    pub(super) fn new(kept: Lookback) -> Self {
        Self { kept, last_visits: FxHashMap::default(), terms: VecDeque::new() }
    }

    #[inline]
    pub(super) fn note_term(&mut self, square: u64) {
        if self.kept.terms > 0 {
            self.terms.truncate(self.kept.terms as usize - 1);
            self.terms.push_front(square);
        }
    }

    /// `held` gives what the walk keeps in memory.
    #[inline]
    pub(super) fn note_visit(
        &mut self,
        cell: Cell,
        step: u64,
        held: impl Fn() -> u64,
        monitor: &Monitor,
    ) -> Result<()> {
        if !self.kept.last_visits {
            return Ok(());
        }
        if self.last_visits.len() == self.last_visits.capacity() {
            monitor.allow("the walk", held() + map_bytes(&self.last_visits))?;
            self.last_visits.try_reserve(1).map_err(out_of_memory)?;
        }
        self.last_visits.insert(key(cell), step);
        Ok(())
    }

    /// Of a numbered cell.
    #[inline]
    pub(super) fn last_visit(&self, cell: Cell) -> Option<u64> {
        self.last_visits.get(&key(cell)).copied()
    }

    /// The square `terms` back, from 1.
    #[inline]
    pub(super) fn earlier(&self, terms: u64) -> Option<u64> {
        self.terms.get(terms as usize - 1).copied()
    }

    pub(super) fn clear(&mut self) {
        self.last_visits.clear();
        self.terms.clear();
    }

    pub(super) fn bytes(&self) -> u64 {
        map_bytes(&self.last_visits) + (self.terms.capacity() * size_of::<u64>()) as u64
    }
}
