//! The quick ways to take the lowest free square, straight on the block's bytes.
//!
//! Within one side of a board the moves sort by square in a fixed order, so "lowest" is "first
//! free". Near (0, 0), where sides are too narrow for that to pay, squares come from a table.

use std::hint::select_unpredictable;

use super::dense::{Dense, span_of};
use super::state::State;
use super::visits::DENSE_FULL;
use crate::board::{Bounds, Cell, Side, Squares};
use crate::rule::Rule;

/// A run in one side must be at least this many steps long to be worth setting up.
pub(super) const WORTHWHILE_RUN: usize = 12;
/// The table of squares is kept only for a block of up to this many cells.
const MOST_TABLED: u64 = 1 << 20;
/// Steps taken by the table before looking for a side again.
const TABLED_RUN: usize = 96;
const STEPS_BETWEEN_STRIDES: usize = 32;

/// Moves as a block sees them: how far apart their ends are, and their indices in the piece's list.
#[derive(Clone, Default)]
struct Order {
    offsets: Vec<usize>,
    indices: Vec<u8>,
}

/// Takes runs of steps for a rule that only wants the lowest free square.
pub(super) struct Shortcut {
    /// The block that `sides`, `listed` and `table` were made for.
    points: Option<Bounds>,
    /// For each side met so far, the moves from the lowest square to the highest.
    sides: [Order; Side::MOST],
    listed: Order,
    /// The square of each point, once it has been needed.
    table: Vec<u32>,
    limit: u8,
    reach: i64,
}

impl Shortcut {
    /// The shortcut, if it gives the right steps for `rule`, which moves one leaper.
    pub(super) fn for_rule(rule: &Rule) -> Option<Self> {
        let limit = u8::try_from(rule.visits).ok().filter(|limit| *limit <= DENSE_FULL)?;
        rule.takes_lowest().then(|| Self {
            points: None,
            sides: Default::default(),
            listed: Order::default(),
            table: Vec::new(),
            limit,
            reach: rule.reach(),
        })
    }

    /// Takes as many steps as are safe and fit in `taken`, notes their moves there, and gives
    /// their count. That is 0 in a trap, and wherever neither way applies.
    pub(super) fn run(&mut self, state: &mut State, taken: &mut [u8]) -> usize {
        let State { squares, moves, visits, position, .. } = state;
        let cell = &mut position.cell;
        let dense = &mut visits.dense;
        let point = dense.point(*cell);
        let safe = taken.len().min(dense.safe_steps(*cell));
        if safe == 0 {
            return 0;
        }
        let order_of = |indices: Vec<u8>| Order {
            offsets: indices.iter().map(|index| dense.offset(moves[usize::from(*index)])).collect(),
            indices,
        };
        if self.points.replace(dense.points) != Some(dense.points) {
            self.sides = Default::default();
            self.listed = order_of((0..moves.len() as u8).collect());
            self.table.clear();
        }
        let side = (squares.numbering.side)(*cell);
        let in_side = (side.clearance.max(0) / self.reach) as usize;
        let order = &mut self.sides[side.id];
        if in_side > 0
            && order.indices.is_empty()
            && moves.iter().all(|step| squares.extent().contains(*cell + *step))
        {
            let mut indices = self.listed.indices.clone();
            indices.sort_by_key(|index| squares.square(*cell + moves[usize::from(*index)]));
            *order = order_of(indices);
        }
        let from = dense.points.position(point);
        let is_tabled = dense.points.area() <= MOST_TABLED;
        let (to, count) = if is_tabled && in_side < WORTHWHILE_RUN {
            if self.table.is_empty() {
                self.table = table_of(dense, *squares);
            }
            lowest_free(
                &mut dense.counts,
                &self.table,
                from,
                &self.listed.offsets,
                self.limit,
                &mut taken[..safe.min(TABLED_RUN)],
            )
        } else {
            first_free(&mut dense.counts, from, order, self.limit, &mut taken[..safe.min(in_side)])
        };
        *cell = dense.cell_at(to);
        position.square = squares.square(*cell);
        state.steps += count as u64;
        count
    }
}

/// No side of a tabled block is over 2^15 long, so its squares fit.
fn table_of(dense: &Dense, squares: Squares) -> Vec<u32> {
    let square =
        |point: Cell| squares.at(dense.cell(point)).map_or(u32::MAX, |square| square as u32);
    dense.points.cells().map(square).collect()
}

/// Steps from position `at` until `taken` is full or no move is free. Gives the last position and
/// the number of steps.
fn first_free(
    counts: &mut [u8],
    mut at: usize,
    order: &Order,
    limit: u8,
    taken: &mut [u8],
) -> (usize, usize) {
    #[inline(always)]
    fn run(
        counts: &mut [u8],
        mut at: usize,
        (offsets, indices): (&[usize], &[u8]),
        limit: u8,
        taken: &mut [u8],
    ) -> (usize, usize) {
        'steps: for (count, slot) in taken.iter_mut().enumerate() {
            for (offset, index) in offsets.iter().zip(indices) {
                let to = at.wrapping_add(*offset);
                if counts[to] < limit {
                    counts[to] += 1;
                    (at, *slot) = (to, *index);
                    continue 'steps;
                }
            }
            return (at, count);
        }
        (at, taken.len())
    }
    // With the length known, the search unrolls and each move gets a branch of its own.
    let (Ok(offsets), Ok(indices)) =
        (<[usize; 8]>::try_from(&*order.offsets), <[u8; 8]>::try_from(&*order.indices))
    else {
        return run(counts, at, (&order.offsets, &order.indices), limit, taken);
    };
    if limit > 1 || !offsets.contains(&1) {
        return run(counts, at, (&offsets, &indices), limit, taken);
    }
    let mut count = 0;
    loop {
        let end = taken.len().min(count + STEPS_BETWEEN_STRIDES);
        let (to, steps) = run(counts, at, (&offsets, &indices), 1, &mut taken[count..end]);
        (at, count) = (to, count + steps);
        if steps < STEPS_BETWEEN_STRIDES {
            return (at, count);
        }
        // A stride is tried only on a piece that is running straight already.
        let last = taken[count - 1];
        if taken[..count].last_chunk() == Some(&[last; 16]) {
            let rank = indices.iter().position(|index| *index == last).unwrap_or(0);
            let steps = stride(counts, at, &offsets[..=rank], taken.len() - count);
            taken[count..count + steps].fill(last);
            (at, count) = (at.wrapping_add(offsets[rank].wrapping_mul(steps)), count + steps);
        }
    }
}

/// If the last of `offsets` was just taken and leads along a row, goes straight on eight cells at a
/// time, while those are free and each better move is not. Gives the steps, at most `most`.
///
/// With one visit a square a count is 0, 1 or a wall, so its low bit tells whether it is free.
#[inline(always)]
fn stride(counts: &mut [u8], at: usize, offsets: &[usize], most: usize) -> usize {
    const CELLS: usize = 8;
    const ALL_BARRED: u64 = u64::from_ne_bytes([1; CELLS]);
    let Some((onward, better)) =
        offsets.split_last().filter(|(onward, _)| onward.wrapping_add(1) <= 2)
    else {
        return 0;
    };
    let mut steps = 0;
    while steps + CELLS <= most {
        // The leftmost of the eight cells that the piece would step from.
        let from = if *onward == 1 { at + steps } else { at - steps - (CELLS - 1) };
        let barred = |offset: usize| {
            let cells = counts[from.wrapping_add(offset)..].first_chunk::<CELLS>();
            cells.map_or(ALL_BARRED, |cells| u64::from_ne_bytes(*cells) & ALL_BARRED)
        };
        // The way back is barred by the run itself.
        let mut rivals = better.iter().filter(|offset| **offset != onward.wrapping_neg());
        if barred(*onward) != 0 || rivals.any(|offset| barred(*offset) != ALL_BARRED) {
            break;
        }
        counts[from.wrapping_add(*onward)..][..CELLS].fill(1);
        steps += CELLS;
    }
    steps
}

/// The same by comparing squares. It has no branch that depends on them, since near (0, 0) no
/// pattern lasts long enough to be predicted.
fn lowest_free(
    counts: &mut [u8],
    table: &[u32],
    at: usize,
    offsets: &[usize],
    limit: u8,
    taken: &mut [u8],
) -> (usize, usize) {
    #[inline(always)]
    fn run(
        counts: &mut [u8],
        table: &[u32],
        mut at: usize,
        offsets: &[usize],
        limit: u8,
        taken: &mut [u8],
    ) -> (usize, usize) {
        let span = span_of(offsets);
        for (count, slot) in taken.iter_mut().enumerate() {
            let (near, squares) =
                (&counts[at - span..][..=2 * span], &table[at - span..][..=2 * span]);
            // A rank holds the square, the position in the window and the move, so no look-up follows.
            let ranks = offsets.iter().zip(0..).map(|(offset, index)| {
                let to = span.wrapping_add(*offset).min(2 * span);
                let square = select_unpredictable(near[to] < limit, squares[to], u32::MAX);
                u64::from(square) << 32 | (to as u64) << 8 | index
            });
            let best = ranks.fold(u64::MAX, u64::min);
            if best >> 32 == u64::from(u32::MAX) {
                return (at, count);
            }
            *slot = best as u8;
            at = at - span + (best as u32 >> 8) as usize;
            counts[at] += 1;
        }
        (at, taken.len())
    }
    match <[usize; 8]>::try_from(offsets) {
        Ok(offsets) => run(counts, table, at, &offsets, limit, taken),
        Err(_) => run(counts, table, at, offsets, limit, taken),
    }
}
