//! The quick way for a leaper whose first key and filters depend on the cell alone. Each cell's
//! cost is worked out once, when a move to it is first weighed, and kept beside its count.

use super::dense::{Dense, span_of};
use super::state::State;
use super::visits::DENSE_FULL;
use crate::base::error::Result;
use crate::board::{Bounds, Cell};
use crate::rule::{Formula, Lookback, Position, Rule};

/// The cost of a cell that has not been weighed. It wins, and so cannot be overlooked.
const UNKNOWN: u32 = 0;
/// The costs of all values that are too low or too high to be told apart in 31 bits.
const LOWEST: u32 = 1;
const HIGHEST: u32 = BARRED - 1;
const BARRED: u32 = USED_UP - 1;
/// Added to the cost of a cell that is known to be used up, so that a search reads no counts.
const USED_UP: u32 = 1 << 31;
/// A block of more cells than this gets a table only if it has few for each step.
const FREE_CELLS: u64 = 1 << 22;
const CELLS_PER_STEP: u64 = 4;

/// Says what a cell costs.
struct Pricer {
    key: Formula,
    prefers_highest: bool,
    filters: Vec<Formula>,
    /// Whether the highest number wins a tie, if the number is the next key.
    ties_go_high: Option<bool>,
}

impl Pricer {
    /// `None` where a formula fails. The general path then decides whether that matters.
    #[inline(never)]
    fn cost(&mut self, cell: Cell) -> Option<u32> {
        for filter in &mut self.filters {
            if filter.of_cell(cell).ok()? == 0 {
                return Some(BARRED);
            }
        }
        let value = self.key.of_cell(cell).ok()?;
        let value = if self.prefers_highest { !value } else { value };
        Some(value.saturating_add(1 << 30).clamp(LOWEST.into(), HIGHEST.into()) as u32)
    }
}

/// Takes runs of steps by a table of costs.
pub(super) struct Ranked {
    pricer: Pricer,
    /// The block that `costs` and `offsets` were made for.
    points: Option<Bounds>,
    costs: Vec<u32>,
    offsets: Vec<usize>,
    limit: u8,
}

impl Ranked {
    /// The table, if it gives the right steps for `rule`, which moves one leaper.
    pub(super) fn for_rule(rule: &Rule) -> Result<Option<Self>> {
        let deciding = rule.deciding();
        let is_of_cells =
            rule.cell_key().is_some() && rule.cell_filters().count() == rule.only.len();
        // Its runs of steps keep the visits up to date, and nothing else.
        if !is_of_cells || rule.lookback() != Lookback::default() || rule.visits > DENSE_FULL.into()
        {
            return Ok(None);
        }
        let pricer = Pricer {
            key: rule.formula(&deciding[0].key)?,
            prefers_highest: deciding[0].highest,
            filters: rule.only.iter().map(|test| rule.formula(test)).collect::<Result<_>>()?,
            ties_go_high: (deciding.len() == 2).then(|| deciding[1].highest),
        };
        let limit = rule.visits as u8;
        Ok(Some(Self { pricer, points: None, costs: Vec::new(), offsets: Vec::new(), limit }))
    }

    /// What it needs for the block of `state`.
    pub(super) fn bytes(&self, state: &State) -> u64 {
        let Pricer { key, filters, .. } = &self.pricer;
        let formulas: u64 = filters.iter().chain([key]).map(Formula::bytes).sum();
        formulas + size_of::<u32>() as u64 * state.visits.dense.points.area()
    }

    /// Frees every cell and keeps its cost. `dense` is about to be cleared.
    pub(super) fn forget(&mut self, dense: &Dense) {
        if self.points == Some(dense.points) {
            for row in dense.used_rows() {
                self.costs[row].iter_mut().for_each(|cost| *cost &= !USED_UP);
            }
        }
    }

    /// Takes as many steps as are safe and fit in `taken`, notes their moves there, and gives their
    /// count. It stops at a trap, and at a tie that the number does not break.
    pub(super) fn run(&mut self, state: &mut State, taken: &mut [u8]) -> usize {
        let dense = &state.visits.dense;
        let safe = taken.len().min(dense.safe_steps(state.position.cell));
        if safe == 0 {
            return 0;
        }
        if self.points != Some(dense.points) {
            // Few of the old costs would be asked for again.
            self.costs.clear();
            let is_earned = dense.points.area() <= FREE_CELLS.max(CELLS_PER_STEP * state.steps);
            if !is_earned || self.costs.try_reserve_exact(dense.counts.len()).is_err() {
                return 0;
            }
            self.costs.resize(dense.counts.len(), UNKNOWN);
            self.offsets = state.moves.iter().map(|step| dense.offset(*step)).collect();
            self.points = Some(dense.points);
        }
        let mut run = Stint { costs: &mut self.costs, pricer: &mut self.pricer, limit: self.limit };
        // With the length known, the search unrolls.
        match <[usize; 8]>::try_from(&*self.offsets) {
            Ok(offsets) => run.take(state, &offsets, &mut taken[..safe]),
            Err(_) => run.take(state, &self.offsets, &mut taken[..safe]),
        }
    }
}

/// The least cost at `offsets` from the middle of `window`, its move, and whether that is a tie.
/// Branches beat arithmetic here, since a walk repeats its patterns; a call would stop the unrolling.
#[inline(always)]
fn cheapest(window: &[u32], span: usize, offsets: &[usize]) -> (u32, usize, bool) {
    let mut least = BARRED;
    let mut index = 0;
    let mut is_tie = false;
    for (leap, offset) in offsets.iter().enumerate() {
        let cost = window[span.wrapping_add(*offset).min(2 * span)];
        if cost <= least {
            // This keeps the branch, which the compiler would turn into arithmetic.
            std::hint::cold_path();
            is_tie = cost == least;
            least = cost;
            index = leap;
        }
    }
    (least, index, is_tie)
}

struct Stint<'a> {
    costs: &'a mut [u32],
    pricer: &'a mut Pricer,
    limit: u8,
}

impl Stint<'_> {
    #[inline(always)]
    fn take(&mut self, state: &mut State, offsets: &[usize], taken: &mut [u8]) -> usize {
        let State { squares, moves, visits, position, .. } = state;
        let mut cell = position.cell;
        let mut at = visits.dense.points.position(visits.dense.point(cell));
        let counts = visits.dense.counts.as_mut_slice();
        let costs = &mut self.costs[..counts.len()];
        let limit = self.limit;
        let span = span_of(offsets);
        let mut first_visits = 0;
        let mut count = 0;
        while count < taken.len() {
            let window = &costs[at - span..][..=2 * span];
            let (least, mut index, is_tie) = cheapest(window, span, offsets);
            if least == BARRED {
                break;
            }
            let to = at.wrapping_add(offsets[index]);
            // A wall, or a cell that steps taken in another way have used up.
            if counts[to] >= limit {
                costs[to] |= USED_UP;
                continue;
            }
            if least == UNKNOWN {
                let Some(cost) = self.pricer.cost(cell + moves[index]) else { break };
                costs[to] = cost;
                continue;
            }
            if is_tie {
                let is_exact = least != LOWEST && least != HIGHEST;
                let (Some(go_high), true) = (self.pricer.ties_go_high, is_exact) else { break };
                let mut best = u64::MAX;
                for (leap, offset) in offsets.iter().enumerate() {
                    let to = at.wrapping_add(*offset);
                    if costs[to] == least && counts[to] < limit {
                        let square = squares.square(cell + moves[leap]);
                        let rank = if go_high { !square } else { square };
                        if rank <= best {
                            best = rank;
                            index = leap;
                        }
                    }
                }
            }
            at = at.wrapping_add(offsets[index]);
            cell = cell + moves[index];
            first_visits += u64::from(counts[at] == 0);
            counts[at] += 1;
            costs[at] |= u32::from(counts[at] == limit) * USED_UP;
            taken[count] = index as u8;
            count += 1;
        }
        if let Some(index) = taken[..count].last() {
            let last_move = Some(moves[usize::from(*index)]);
            *position = Position { cell, square: squares.square(cell), last_move };
        }
        state.steps += count as u64;
        state.visited += first_visits;
        count
    }
}
