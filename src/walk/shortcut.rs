//! The quick way to take the lowest free square.
//!
//! Within one side of a board the moves sort by square in a fixed order, so "lowest" is "first
//! free", and no square number need be worked out.

use super::state::State;
use super::visits::PATCH_FULL;
use super::{Preference, Rule};
use crate::board::Side;

/// Takes runs of steps straight on the patch's bytes.
pub(super) struct Shortcut {
    /// For each side met so far, the moves' indices from the lowest square to the highest.
    orders: [Vec<u8>; Side::MOST],
    /// How far apart in the patch the ends of each move are, in the current order.
    offsets: Vec<usize>,
    limit: u8,
    reach: i64,
}

impl Shortcut {
    /// The shortcut, if `rule` is one that it gives the right steps for.
    pub(super) fn for_rule(rule: &Rule) -> Option<Self> {
        let limit = u8::try_from(rule.visits).ok().filter(|limit| *limit <= PATCH_FULL)?;
        let plain = rule.deciding() == [Preference::LOWEST_NUMBER] && rule.only.is_empty();
        (plain && !rule.backtrack).then(|| Self {
            orders: Default::default(),
            offsets: Vec::new(),
            limit,
            reach: rule.reach(),
        })
    }

    /// Takes as many steps as are safe and fit in `taken`, notes their moves there, and gives
    /// their count. That is 0 between two sides, outside the patch, and in a trap.
    pub(super) fn run(&mut self, state: &mut State, taken: &mut [u8]) -> usize {
        let State { squares, moves, visits, cell, .. } = state;
        let patch = &mut visits.patch;
        let side = (squares.numbering.side)(*cell);
        let clearance = side.clearance.min(patch.clearance(*cell));
        if clearance < self.reach {
            return 0;
        }
        let order = &mut self.orders[side.id];
        if order.is_empty() {
            if !moves.iter().all(|step| squares.extent().contains(*cell + *step)) {
                return 0;
            }
            order.extend(0..moves.len() as u8);
            order.sort_by_key(|index| squares.square(*cell + moves[usize::from(*index)]));
        }
        let width = patch.frame.width();
        let sorted = order.iter().map(|index| moves[usize::from(*index)]);
        self.offsets.clear();
        self.offsets.extend(sorted.map(|step| (step.y * width + step.x) as usize));

        let safe = taken.len().min((clearance / self.reach) as usize);
        let (counts, at) = (patch.counts.as_mut_slice(), patch.frame.position(*cell));
        let taken = &mut taken[..safe];
        // With the length known, the search unrolls and each move gets a branch of its own.
        let (at, count) =
            match (<[usize; 8]>::try_from(&*self.offsets), <[u8; 8]>::try_from(&**order)) {
                (Ok(offsets), Ok(order)) => {
                    first_free(counts, at, &offsets, &order, self.limit, taken)
                }
                _ => first_free(counts, at, &self.offsets, order, self.limit, taken),
            };
        *cell = patch.frame.cell_at(at);
        state.square = squares.square(*cell);
        state.steps += count as u64;
        count
    }
}

/// Steps from position `at` until `taken` is full or no move is free. Gives the last position and
/// the number of steps.
#[inline(always)]
fn first_free(
    counts: &mut [u8],
    mut at: usize,
    offsets: &[usize],
    order: &[u8],
    limit: u8,
    taken: &mut [u8],
) -> (usize, usize) {
    'steps: for (count, slot) in taken.iter_mut().enumerate() {
        for (offset, index) in offsets.iter().zip(order) {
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
