//! The quick way for a leaper that takes the lowest square which passes filters that remember. It
//! tries its moves from the lowest square up, so the first that passes is known to win.

use super::dense::WALL;
use super::state::State;
use super::visits::DENSE_FULL;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Bounds, Move, Side, Squares};
use crate::rule::{Candidate, Expression, Formula, Position, Rule};

/// Orders that are kept. Each side of the board has one, and elsewhere each cell has its own.
const SLOTS: usize = 1 << 9;

pub(super) struct Rising {
    squares: Squares,
    moves: Vec<Move>,
    reach: i64,
    /// The cells from which no move leaves the board.
    inland: Bounds,
    /// Each with the side or the square that it is for, and indices into `moves`.
    orders: Vec<(u64, Vec<u8>)>,
    filters: Vec<Formula>,
    limit: u64,
}

impl Rising {
    /// The quick way, if it serves `rule`, which moves one leaper.
    pub(super) fn for_rule(rule: &Rule) -> Result<Option<Self>> {
        if !rule.prefers_lowest() || !rule.only.iter().any(Expression::remembers) {
            return Ok(None);
        }
        let (squares, reach) = (rule.squares(), rule.reach());
        Ok(Some(Self {
            squares,
            moves: rule.moves(),
            reach,
            inland: squares.extent().grown(-reach),
            orders: vec![(u64::MAX, Vec::new()); SLOTS],
            filters: rule.only.iter().map(|test| rule.formula(test)).collect::<Result<_>>()?,
            limit: rule.visits,
        }))
    }

    /// The slot of the order of the moves from `from`, and for how many steps that holds.
    #[inline]
    fn order(&mut self, from: &Position) -> (usize, usize) {
        let side = (self.squares.numbering.side)(from.cell);
        let (key, steps) = match side.clearance >= self.reach && self.inland.contains(from.cell) {
            true => (side.id as u64, (side.clearance / self.reach) as usize),
            false => (Side::MOST as u64 + from.square, 1),
        };
        let slot = key as usize % SLOTS;
        let (known, order) = &mut self.orders[slot];
        if *known != key {
            let reached = |index: &u8| from.cell + self.moves[usize::from(*index)];
            let all = 0..self.moves.len() as u8;
            order.clear();
            order.extend(all.filter(|index| self.squares.extent().contains(reached(index))));
            order.sort_by_cached_key(|index| self.squares.square(reached(index)));
            *known = key;
        }
        (slot, steps)
    }

    /// Takes as many steps as are safe and fit in `taken`, notes their moves there, and gives their
    /// count. It stops at a trap. `held` is what the walk keeps in memory beside its visits.
    pub(super) fn run(
        &mut self,
        state: &mut State,
        taken: &mut [u8],
        held: u64,
        monitor: &Monitor,
    ) -> Result<usize> {
        let dense = &state.visits.dense;
        let safe = taken.len().min(dense.safe_steps(state.position.cell));
        if safe == 0 {
            return Ok(0);
        }
        let offsets: Vec<usize> = self.moves.iter().map(|step| dense.offset(*step)).collect();
        let mut at = dense.points.position(dense.point(state.position.cell));
        let (mut slot, mut ordered_until) = (0, 0);
        for (count, taken) in taken[..safe].iter_mut().enumerate() {
            if count == ordered_until {
                let (order, steps) = self.order(&state.position);
                (slot, ordered_until) = (order, count + steps);
            }
            let Some((index, to)) = self.first_legal(state, slot, at, &offsets)? else {
                return Ok(count);
            };
            (at, *taken) = (at.wrapping_add(offsets[usize::from(index)]), index);
            state.pass_to(to);
            state.note_visit(to.visits, held, monitor)?;
            match &mut state.visits.dense.counts[at] {
                &mut DENSE_FULL => state.visits.land_again(to.cell, held, monitor)?,
                count => *count += 1,
            }
        }
        Ok(safe)
    }

    /// The first legal move in the order at `slot`, from position `at` of the block.
    #[inline(always)]
    fn first_legal(
        &mut self,
        state: &State,
        slot: usize,
        at: usize,
        offsets: &[usize],
    ) -> Result<Option<(u8, Candidate)>> {
        'moves: for &index in &self.orders[slot].1 {
            let count = state.visits.dense.counts[at.wrapping_add(offsets[usize::from(index)])];
            if u64::from(count) >= self.limit || count == WALL {
                continue;
            }
            let cell = state.position.cell + self.moves[usize::from(index)];
            let visits = if count == DENSE_FULL { state.visits.count(cell) } else { count.into() };
            if visits >= self.limit {
                continue;
            }
            let to =
                Candidate { leap: Some(index), cell, square: self.squares.square(cell), visits };
            for filter in &mut self.filters {
                if state.evaluate(filter, &to)? == 0 {
                    continue 'moves;
                }
            }
            return Ok(Some((index, to)));
        }
        Ok(None)
    }

    pub(super) fn bytes(&self) -> u64 {
        self.filters.iter().map(Formula::bytes).sum()
    }
}
