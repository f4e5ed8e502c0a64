//! The values on a board as a field and as a table.

use std::ops::RangeInclusive;

use super::finished::BoardValues;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Bounds, Cell, Squares};
use crate::compute::field::{Field, Measure, Value};
use crate::compute::table::{Rows, Table};
use crate::rule::Rule;

impl Field for BoardValues {
    fn measure(&self) -> Measure {
        Measure::Texture
    }

    fn squares(&self) -> Squares {
        self.window.squares
    }

    fn bounds(&self) -> Bounds {
        self.window.bounds
    }

    #[inline]
    fn value(&self, cell: Cell) -> Value {
        let Some(index) = self.window.index(cell) else { return Value::Outside };
        self.at(index).map_or(Value::Missing, Value::Number)
    }

    fn rim(&self) -> Vec<Cell> {
        self.window.rim()
    }

    fn missing(&self) -> u64 {
        self.blank()
    }

    fn range(&self) -> RangeInclusive<i64> {
        self.range().unwrap_or(RangeInclusive::new(1, 0))
    }
}

/// A row for each square of the window, from the lowest up.
pub(crate) struct ValueTable<'a> {
    pub(crate) values: &'a BoardValues,
    pub(crate) listed: Listed,
}

/// Which squares have a row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Listed {
    All,
    /// Those that have a value, as expressions need.
    Filled,
    /// Those of them that come before the first square outside the window.
    FilledWithin,
    /// Those of them that also follow one another without a blank, as in a b-file by square.
    Consecutive,
}

impl ValueTable<'_> {
    pub(crate) const COLUMNS: &'static [&'static str] = &["n", "x", "y", "value"];
    /// The value of a blank square. No other has it.
    pub(crate) const BLANK: i64 = i64::MIN;
}

impl Table for ValueTable<'_> {
    fn rule(&self) -> &Rule {
        &self.values.rule
    }

    fn columns(&self) -> &'static [&'static str] {
        Self::COLUMNS
    }

    fn rows(&self, _: &[&str], monitor: &Monitor, take: Rows<'_>) -> Result<()> {
        let BoardValues { rule, window, .. } = self.values;
        let unbroken = matches!(self.listed, Listed::FilledWithin | Listed::Consecutive);
        let mut has_begun = false;
        for run in window.runs(unbroken) {
            if run.is_milestone() {
                monitor.report("listing", run.index, window.end())?;
            }
            for index in run.indices() {
                let value = match (self.values.at(index), self.listed) {
                    (Some(value), _) => value,
                    (None, Listed::All) => Self::BLANK,
                    (None, Listed::Consecutive) if has_begun => return Ok(()),
                    (None, _) => continue,
                };
                has_begun = true;
                let cell = run.cell_of(index);
                take(&[(index + rule.first) as i64, cell.x, cell.y, value])?;
            }
        }
        Ok(())
    }

    fn row_of(&self, cell: Cell, squares: u64, _: &Monitor) -> Result<Vec<i64>> {
        let index = self.values.window.index(cell).filter(|index| *index < squares);
        Ok(index.and_then(|index| self.values.at(index)).into_iter().collect())
    }
}
