//! What a field has within a crop, so that a picture's words are about what it shows.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::board::Bounds;
use crate::compute::{Field, Measure, Value};

/// More values than these never have a line of the legend each, unless they are categories.
const MOST_LISTED: usize = 64;

pub(crate) struct Crop {
    pub(crate) corners: Bounds,
    /// The part of it that the field's box covers. It may have no cell.
    pub(crate) covered: Bounds,
    /// How many of its cells are in the field, and how many more are on the board.
    pub(crate) cells: u64,
    pub(crate) blank: u64,
    pub(super) missing: u64,
    pub(super) apart: u64,
    /// It is empty if there are no numbers.
    pub(super) range: RangeInclusive<i64>,
    tally: FxHashMap<i64, u64>,
}

impl Crop {
    pub(super) fn new(field: &dyn Field, corners: Bounds) -> Self {
        let covered = corners.clipped(field.bounds());
        let (mut numbered, mut missing, mut apart) = (0, 0, 0);
        let (mut low, mut high) = (i64::MAX, i64::MIN);
        let mut tally = FxHashMap::default();
        let most = if field.measure() == Measure::Category { usize::MAX } else { MOST_LISTED };
        field.count_in(covered, &mut |value, count| match value {
            Value::Outside => {}
            Value::Missing => missing += count,
            Value::Apart => apart += count,
            Value::Number(number) => {
                (numbered, low, high) = (numbered + count, low.min(number), high.max(number));
                if tally.len() < most {
                    *tally.entry(number).or_insert(0) += count;
                }
            }
        });
        let cells = numbered + missing + apart;
        let blank = corners.clipped(field.squares().extent()).area() - cells;
        Self { corners, covered, cells, blank, missing, apart, range: low..=high, tally }
    }

    pub(super) fn cells_with(&self, number: i64) -> u64 {
        self.tally.get(&number).copied().unwrap_or(0)
    }
}
