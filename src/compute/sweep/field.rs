//! A sweep as a field: one number for each start.

use std::sync::Arc;

use super::endings::{Ending, Sweep};
use crate::base::names::choice;
use crate::board::{Bounds, Cell, Squares};
use crate::compute::field::{Field, Measure, Value};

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
    }
}

impl Report {
    /// The value for one start, unless its piece is still moving.
    pub(crate) fn of(self, ending: Ending) -> Option<u64> {
        match self {
            Self::End => ending.end(),
            Self::Steps => ending.steps(),
            Self::Squares => ending.steps().map(|steps| steps + 1),
            Self::Largest => ending.largest(),
        }
    }
}

pub(crate) struct SweepField {
    sweep: Arc<Sweep>,
    report: Report,
    /// The farthest cell in each of the directions [`OUTWARD`].
    rim: [Cell; 6],
}

impl SweepField {
    pub(crate) fn new(sweep: Arc<Sweep>, report: Report) -> Self {
        let (low, high) = sweep.starts.clone().into_inner();
        let squares = sweep.rule.squares();
        let mut rim = [squares.cell(if low <= squares.first + 1 { squares.first } else { low }); 6];
        // The last few shells hold the outermost starts in every direction that the range reaches.
        let last = high.saturating_sub(16 * (high.isqrt() + 2)).max(low)..=high;
        for cell in last.map(|square| squares.cell(square)) {
            for (farthest, (x, y)) in rim.iter_mut().zip(OUTWARD) {
                if x * cell.x + y * cell.y > x * farthest.x + y * farthest.y {
                    *farthest = cell;
                }
            }
        }
        Self { sweep, report, rim }
    }

    fn value_of(&self, ending: Ending) -> Value {
        self.report.of(ending).map_or(Value::Missing, |number| Value::Number(number as i64))
    }
}

impl Field for SweepField {
    fn measure(&self) -> Measure {
        if self.report == Report::End { Measure::Category } else { Measure::Magnitude }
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
        self.sweep.still_moving()
    }

    fn tally(&self) -> Vec<(i64, u64)> {
        self.sweep.tally().iter().map(|&(end, starts)| (end as i64, starts)).collect()
    }
}
