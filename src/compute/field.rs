//! A value for each cell: all that a subject need give to be drawn as a map.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::board::{Bounds, Cell, Squares};

/// What a field has for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// The cell is no part of the field.
    Outside,
    /// It is, but has no number: it cannot be reached, say.
    Missing,
    /// It has none for a second reason, which sets it apart: it is an obstacle, say.
    Apart,
    Number(i64),
}

impl Value {
    #[inline]
    pub(crate) fn number(self) -> Option<i64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// The same while the numbers above `level` are still to come.
    #[inline]
    pub(crate) fn up_to(self, level: i64) -> Self {
        if self.number().is_some_and(|number| number > level) { Self::Missing } else { self }
    }
}

/// What a field's numbers are, which decides how they can be coloured and shrunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// They change little from cell to cell, so their mean has a meaning.
    Amount,
    /// They count from 0, and jump across powers of ten.
    Magnitude,
    /// They only name things.
    Category,
    /// They may be anything, and what tells is the pattern that they make. Their colours are blended.
    Texture,
}

/// Four numbers that stand for a value, and can be summed.
pub(crate) type Weigh<'a> = &'a (dyn Fn(Value) -> [f32; 4] + Sync);

/// The storage is the subject's own. The methods that are provided read every cell, so a subject
/// overrides those that it can answer sooner.
pub(crate) trait Field: Send + Sync {
    fn measure(&self) -> Measure;

    fn squares(&self) -> Squares;

    /// A box that holds every cell.
    fn bounds(&self) -> Bounds;

    fn value(&self, cell: Cell) -> Value;

    /// The number that goes under a cell's square.
    fn note(&self, cell: Cell) -> Option<i64> {
        self.value(cell).number()
    }

    /// Cells that reach as far across and up the page as any.
    fn rim(&self) -> Vec<Cell> {
        self.bounds().corners().to_vec()
    }

    /// Every value, in an order of the subject's choice.
    fn values(&self) -> Box<dyn Iterator<Item = Value> + '_> {
        Box::new(self.bounds().cells().map(|cell| self.value(cell)))
    }

    /// The cell at `position` in that order.
    fn cell_at(&self, position: u64) -> Cell {
        self.bounds().cell_at(position)
    }

    /// How many values are [`Value::Missing`].
    fn missing(&self) -> u64 {
        self.values().filter(|value| *value == Value::Missing).count() as u64
    }

    /// How many are [`Value::Apart`]. Few fields have any.
    fn apart(&self) -> u64 {
        0
    }

    /// The numbers that need a colour. It is empty if there are none.
    fn range(&self) -> RangeInclusive<i64> {
        let numbers = self.values().filter_map(Value::number);
        let (low, high) =
            numbers.fold((i64::MAX, i64::MIN), |(low, high), n| (low.min(n), high.max(n)));
        low..=high
    }

    /// Each number with its count of cells, the commonest first and then the lowest.
    fn tally(&self) -> Vec<(i64, u64)> {
        tally(self.values())
    }

    /// Passes on the values of the cells of `part`, each with how many more cells have it.
    fn count_in(&self, part: Bounds, take: &mut dyn FnMut(Value, u64)) {
        part.cells().for_each(|cell| take(self.value(cell), 1));
    }

    /// Adds the sum and the count of the numbers in each run of `block` cells of row `y`.
    fn add_row(&self, y: i64, block: usize, totals: &mut [[f32; 2]]) {
        let Bounds { min, max } = self.bounds();
        for (column, x) in (min.x..=max.x).enumerate() {
            if let Value::Number(number) = self.value(Cell::new(x, y)) {
                let [sum, count] = totals[column / block];
                totals[column / block] = [sum + number as f32, count + 1.0];
            }
        }
    }

    /// Adds the weights of the values in each square of `block` cells a side, which tile `part`
    /// from its lower left corner. The `totals` are in rows, from the bottom.
    fn add_blocks(&self, part: Bounds, block: i64, weight: Weigh<'_>, totals: &mut [[f32; 4]]) {
        let across = (part.width() + block - 1) / block;
        for y in part.min.y..=part.max.y {
            let row = &mut totals[((y - part.min.y) / block * across) as usize..];
            for (total, left) in
                row.iter_mut().zip((part.min.x..=part.max.x).step_by(block as usize))
            {
                for x in left..=part.max.x.min(left + block - 1) {
                    let more = weight(self.value(Cell::new(x, y)));
                    *total = std::array::from_fn(|at| total[at] + more[at]);
                }
            }
        }
    }

    /// The cells over which an [`Measure::Amount`] goes up and down without any trend.
    fn ripple(&self) -> i64 {
        0
    }
}

/// As [`Field::tally`], of `values`.
pub(super) fn tally(values: impl Iterator<Item = Value>) -> Vec<(i64, u64)> {
    let mut counts = FxHashMap::default();
    for number in values.filter_map(Value::number) {
        *counts.entry(number).or_insert(0) += 1;
    }
    let mut tally: Vec<(i64, u64)> = counts.into_iter().collect();
    tally.sort_unstable_by_key(|&(number, count)| (Reverse(count), number));
    tally
}
