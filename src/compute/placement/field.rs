//! A placement as a field and as a table. In both, a square's player is 0 if it is empty.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::finished::Placement;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Bounds, Cell, Run, Squares};
use crate::compute::field::{Field, Measure, Value, Weight};
use crate::compute::table::{Rows, Table};
use crate::rule::Rule;

/// The board after some of the turns.
pub(crate) struct PlacementField {
    placement: Arc<Placement>,
    /// For each player, the index from which it has taken nothing yet.
    ends: Vec<u64>,
}

impl PlacementField {
    pub(crate) fn new(placement: Arc<Placement>) -> Self {
        Self { ends: vec![u64::MAX; placement.armies.len()], placement }
    }

    pub(crate) fn after(placement: Arc<Placement>, turns: u64) -> Self {
        let mut field = Self::new(placement);
        let next_round = turns + 1..=turns + field.ends.len() as u64;
        for (holder, index) in next_round.filter_map(|turn| field.placement.played(turn)) {
            field.ends[holder] = index;
        }
        field
    }
}

/// Passes on each part of `run` that lies in one block of `part`, after that block's position.
#[inline]
fn by_blocks(run: Run, part: Bounds, block: i64, mut take: impl FnMut(usize, u64, u64)) {
    let across = (part.width() + block - 1) / block;
    let (x, y) = (run.cell.x - part.min.x, run.cell.y - part.min.y);
    let to_next_block = |at: i64, heading: i64| match heading {
        0 => u64::MAX,
        1.. => (block - at % block) as u64,
        _ => (at % block + 1) as u64,
    };
    let mut position = y / block * across + x / block;
    let mut next_column = run.index.saturating_add(to_next_block(x, run.heading.x));
    let mut next_row = run.index.saturating_add(to_next_block(y, run.heading.y));
    let mut index = run.index;
    while index < run.indices().end {
        let end = run.indices().end.min(next_column).min(next_row);
        take(position as usize, index, end);
        if end == next_column {
            position += run.heading.x;
            next_column += block as u64;
        }
        if end == next_row {
            position += run.heading.y * across;
            next_row += block as u64;
        }
        index = end;
    }
}

impl Field for PlacementField {
    fn name(&self) -> &str {
        "player"
    }

    fn measure(&self) -> Measure {
        Measure::Texture
    }

    fn squares(&self) -> Squares {
        self.placement.window.squares
    }

    fn bounds(&self) -> Bounds {
        self.placement.window.bounds
    }

    fn value(&self, cell: Cell) -> Value {
        let Some(index) = self.placement.window.index(cell) else { return Value::Outside };
        match self.placement.holder(index) {
            Some(holder) if index < self.ends[holder] => Value::Number(holder as i64 + 1),
            _ => Value::Number(0),
        }
    }

    fn note(&self, cell: Cell) -> Option<i64> {
        let is_taken = self.value(cell) != Value::Number(0);
        if is_taken { self.placement.turn(cell).map(|turn| turn as i64) } else { None }
    }

    fn rim(&self) -> Vec<Cell> {
        self.placement.window.rim()
    }

    fn missing(&self) -> u64 {
        0
    }

    fn range(&self) -> RangeInclusive<i64> {
        0..=self.ends.len() as i64
    }

    fn add_blocks(&self, part: Bounds, block: i64, weight: Weight<'_>, totals: &mut [[f32; 4]]) {
        let Placement { window, armies, .. } = &*self.placement;
        // For each block, its cells and then each player's.
        let kinds = armies.len() + 1;
        let mut counts = vec![0_u32; kinds * totals.len()];
        for run in window.runs().iter().filter_map(|run| run.clipped(part)) {
            by_blocks(run, part, block, |position, index, end| {
                let counts = &mut counts[kinds * position..][..kinds];
                counts[0] += (end - index) as u32;
                for ((count, army), last) in counts[1..].iter_mut().zip(armies).zip(&self.ends) {
                    *count += army.bits.count(index..end.min(*last)) as u32;
                }
            });
        }
        let weights: Vec<_> = self.range().map(|player| weight(Value::Number(player))).collect();
        for (total, counts) in totals.iter_mut().zip(counts.chunks_mut(kinds)) {
            counts[0] -= counts[1..].iter().sum::<u32>();
            for (count, weight) in counts.iter().zip(&weights) {
                *total = std::array::from_fn(|at| total[at] + *count as f32 * weight[at]);
            }
        }
    }
}

/// A row for each square of the window, from the lowest up.
pub(crate) struct PlacementTable<'a> {
    pub(crate) placement: &'a Placement,
    /// Whether to stop before the first square outside the window, as a b-file must.
    pub(crate) unbroken: bool,
}

impl PlacementTable<'_> {
    pub(crate) const COLUMNS: &'static [&'static str] = &["n", "x", "y", "player", "turn"];
}

impl Table for PlacementTable<'_> {
    fn rule(&self) -> &Rule {
        &self.placement.rule
    }

    fn columns(&self) -> &'static [&'static str] {
        Self::COLUMNS
    }

    fn rows(&self, _: &[&str], monitor: &Monitor, take: Rows<'_>) -> Result<()> {
        let Placement { rule, window, armies, .. } = self.placement;
        for run in window.listed_runs(self.unbroken) {
            monitor.report("listing", run.index, window.end())?;
            let mut earlier: Vec<u64> = armies.iter().map(|army| army.rank(run.index)).collect();
            for index in run.indices() {
                let cell = run.cell_of(index);
                let mut row = [(index + rule.first) as i64, cell.x, cell.y, 0, 0];
                if let Some(holder) = self.placement.holder(index) {
                    row[3] = holder as i64 + 1;
                    row[4] = self.placement.turn_of(holder, earlier[holder]) as i64;
                    earlier[holder] += 1;
                }
                take(&row)?;
            }
        }
        Ok(())
    }
}
