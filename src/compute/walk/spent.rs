//! Remembers where a rider's lines hold no move, so that it need not look there on every step.
//!
//! A square is spent if it can never be landed on again. A rider that slides over such squares
//! would cross all the ground that it has covered, which grows with the walk.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::base::error::Result;
use crate::base::monitor::out_of_memory;
use crate::board::{Cell, Move};

/// Looking along a shorter stretch is as quick as remembering it.
const LEAST_KEPT: i64 = 8;

/// A direction, and which of its parallel lines.
type Ray = (Move, i64);

/// The longest stretch of spent squares that is known on each line, counted in leaps.
#[derive(Default)]
pub(super) struct Spent(FxHashMap<Ray, Range<i64>>);

impl Spent {
    /// How many spent squares in a row follow `from`, which is spent, along `ride`; at most `most`.
    #[inline]
    pub(super) fn after(
        &mut self,
        from: Cell,
        ride: Move,
        most: i64,
        mut is_spent: impl FnMut(Cell) -> Result<bool>,
    ) -> Result<i64> {
        let line = (ride, ride.x * from.y - ride.y * from.x);
        let first = (ride.x * from.x + ride.y * from.y).div_euclid(ride.x.pow(2) + ride.y.pow(2));
        let known = self.0.get(&line).cloned().unwrap_or_default();
        let mut found = first..first + 1;
        while found.end - first <= most {
            if known.contains(&found.end) {
                found = found.start.min(known.start)..known.end;
            } else if is_spent(from + ride * (found.end - first))? {
                found.end += 1;
            } else {
                break;
            }
        }
        let count = most.min(found.end - first - 1);
        if found.end - found.start > LEAST_KEPT.max(known.end - known.start) {
            self.0.try_reserve(1).map_err(out_of_memory)?;
            self.0.insert(line, found);
        }
        Ok(count)
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn bytes(&self) -> u64 {
        (self.0.capacity() * size_of::<(Ray, Range<i64>)>()) as u64
    }
}
