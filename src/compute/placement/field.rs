//! A placement as a field and as a table. In both, a square's player is 0 if it is empty.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::blocks::BlockCounts;
use super::finished::Placement;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Bounds, Cell, Squares};
use crate::compute::field::{Field, Measure, Value, Weigh};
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

    /// The index below which every square is as it will stay.
    pub(crate) fn settled(&self) -> u64 {
        self.ends.iter().copied().min().unwrap_or(0)
    }
}

impl Field for PlacementField {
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
        let mut armies = self.placement.armies.iter().zip(&self.ends);
        let holder = armies.position(|(army, end)| index < *end && army.bits.contains(index));
        Value::Number(holder.map_or(0, |holder| holder as i64 + 1))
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

    fn count_in(&self, part: Bounds, take: &mut dyn FnMut(Value, u64)) {
        let Placement { window, armies, .. } = &*self.placement;
        for Range { start, end } in window.runs_in(part).map(|run| run.indices()) {
            let mut empty = end - start;
            for ((army, last), player) in armies.iter().zip(&self.ends).zip(1..) {
                let held = army.rank(end.min(*last)) - army.rank(start.min(*last));
                take(Value::Number(player), held);
                empty -= held;
            }
            take(Value::Number(0), empty);
        }
    }

    fn add_blocks(&self, part: Bounds, block: i64, weight: Weigh<'_>, totals: &mut [[f32; 4]]) {
        let Placement { window, armies, .. } = &*self.placement;
        let mut counts = BlockCounts::new(part, block, totals.len());
        // Every cell counts as empty, and each piece then makes up the difference.
        let empty = weight(Value::Number(0));
        counts.add_window(window);
        counts.drain_into(totals, empty);
        for ((army, end), player) in armies.iter().zip(&self.ends).zip(1..) {
            counts.add_runs(&army.bits, window.runs_in(part), *end);
            let own = weight(Value::Number(player));
            counts.drain_into(totals, std::array::from_fn(|at| own[at] - empty[at]));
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
        // Each player's pieces below the index `counted`.
        let (mut earlier, mut counted) = (vec![0; armies.len()], 0);
        for run in window.runs(self.unbroken) {
            if run.is_milestone() {
                monitor.report("listing", run.index, window.end())?;
            }
            if run.index != counted {
                earlier = armies.iter().map(|army| army.rank(run.index)).collect();
            }
            counted = run.indices().end;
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

    fn row_of(&self, cell: Cell, turns: u64, _: &Monitor) -> Result<Vec<i64>> {
        Ok(match self.placement.player(cell).zip(self.placement.turn(cell)) {
            Some((player, turn)) if turn <= turns => vec![player as i64, turn as i64],
            _ if self.placement.contains(cell) => vec![0, 0],
            _ => Vec::new(),
        })
    }
}
