//! A sweep as a field: one number for each start.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::endings::{Ending, Sweep};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::base::names::choice;
use crate::board::{Bounds, Cell, Squares};
use crate::compute::field::{Field, Measure, Value, tally};

/// Along x, along y, and across the page on a hexagonal board.
const OUTWARD: [(i64, i64); 6] = [(1, 0), (-1, 0), (0, 1), (0, -1), (2, 1), (-2, -1)];

choice! {
    /// What a sweep's b-file and map show for each walk.
    pub enum Report as "report" {
        /// The square on which the piece is trapped.
        #[default]
        End = "end",
        /// The steps until then.
        Steps = "steps",
        /// The squares until then, the start included.
        Squares = "squares",
        /// The highest square until then.
        Largest = "largest",
        /// The period of a walk that [repeats](crate::Repeat), and 0 for one that is trapped.
        Period = "period",
    }
}

impl Report {
    /// The value for one start, unless its piece is still moving and that leaves it none.
    pub(crate) fn of(self, ending: Ending) -> Option<u64> {
        match self {
            Self::End => ending.end(),
            Self::Steps => ending.steps(),
            Self::Squares => ending.steps().map(|steps| steps + 1),
            Self::Largest => ending.largest(),
            Self::Period if ending.trap.is_some() => Some(0),
            Self::Period => ending.repeats().map(|repeat| repeat.period),
        }
    }
}

/// The walks that repeat are set apart from those that wander. Where their periods are the numbers,
/// the trapped ones are.
pub(crate) struct SweepField {
    sweep: Arc<Sweep>,
    report: Report,
    /// It is empty if finding them would take too long.
    repeating: FxHashSet<u64>,
    /// The farthest cell in each of the directions [`OUTWARD`].
    rim: [Cell; 6],
}

impl SweepField {
    pub(crate) fn new(sweep: Arc<Sweep>, report: Report, monitor: &Monitor) -> Result<Self> {
        let (low, high) = sweep.starts.clone().into_inner();
        let squares = sweep.rule.squares();
        let mut rim = [squares.cell(if low <= squares.first + 1 { squares.first } else { low }); 6];
        // The last few shells hold the outermost starts in every direction that the range reaches.
        let outer = if squares.numbering.winds { high } else { 16 * (high.isqrt() + 2) };
        let last = high.saturating_sub(outer).max(low)..=high;
        for cell in last.map(|square| squares.cell(square)) {
            for (farthest, (x, y)) in rim.iter_mut().zip(OUTWARD) {
                if x * cell.x + y * cell.y > x * farthest.x + y * farthest.y {
                    *farthest = cell;
                }
            }
        }
        let repeating = sweep.repeating_starts(monitor)?;
        Ok(Self { sweep, report, repeating, rim })
    }

    fn value_of(&self, ending: Ending) -> Value {
        match self.report.of(ending) {
            Some(0) if self.report == Report::Period => Value::Apart,
            Some(number) => Value::Number(number as i64),
            None if self.repeating.contains(&ending.start()) => Value::Apart,
            None => Value::Missing,
        }
    }
}

impl Field for SweepField {
    fn measure(&self) -> Measure {
        match self.report {
            Report::End | Report::Period => Measure::Category,
            _ => Measure::Magnitude,
        }
    }

    fn squares(&self) -> Squares {
        self.sweep.rule.squares()
    }

    fn bounds(&self) -> Bounds {
        self.rim.into_iter().fold(Bounds::of(self.rim[0]), Bounds::with)
    }

    fn value(&self, cell: Cell) -> Value {
        let ending = self.squares().at(cell).and_then(|start| self.sweep.ending(start));
        ending.map_or(Value::Outside, |ending| self.value_of(ending))
    }

    fn rim(&self) -> Vec<Cell> {
        self.rim.to_vec()
    }

    fn values(&self) -> Box<dyn Iterator<Item = Value> + '_> {
        Box::new(self.sweep.endings().map(|ending| self.value_of(ending)))
    }

    fn cell_at(&self, position: u64) -> Cell {
        self.squares().cell(self.sweep.starts.start() + position)
    }

    fn missing(&self) -> u64 {
        self.sweep.still_moving() - self.repeating.len() as u64
    }

    fn apart(&self) -> u64 {
        match self.report {
            Report::Period => self.sweep.count() - self.sweep.still_moving(),
            _ => self.repeating.len() as u64,
        }
    }

    fn tally(&self) -> Vec<(i64, u64)> {
        if self.report != Report::End {
            return tally(self.values());
        }
        self.sweep.tally().iter().map(|&(end, starts)| (end as i64, starts)).collect()
    }
}
