//! The quick way for a leaper that takes the lowest square which passes filters that remember. It
//! tries its moves from the lowest square up, so the first that passes is known to win.

use super::checklist::Checklist;
use super::dense::{Dense, WALL};
use super::state::State;
use super::visits::DENSE_FULL;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Bounds, Cell, Move, Side, Squares};
use crate::rule::{Candidate, Expression, Formula, Position, Rule, UNLIMITED};

/// How many cells' own orders are kept.
const SLOTS: usize = 1 << 10;

/// A move, with all that trying it needs.
#[derive(Clone, Copy)]
struct Leap {
    index: u8,
    step: Move,
    /// How far apart its ends are in the block.
    offset: usize,
    first_checks: [usize; 2],
}

/// The moves of a piece, from the lowest square to the highest.
struct Orders {
    squares: Squares,
    leaps: Vec<Leap>,
    reach: i64,
    /// The cells from which no move leaves the board.
    inland: Bounds,
    /// Each side of the board has one order. Between the sides each cell has its own.
    of_sides: [Vec<Leap>; Side::MOST],
    /// Each with the cell's position in the block.
    of_cells: Box<[(usize, Vec<Leap>); SLOTS]>,
}

impl Orders {
    /// Works out the offsets for `dense`.
    fn aim(&mut self, dense: &Dense) {
        self.leaps.iter_mut().for_each(|leap| leap.offset = dense.offset(leap.step));
        self.of_sides = Default::default();
        self.of_cells.iter_mut().for_each(|(position, _)| *position = usize::MAX);
    }

    /// The order at `position` of the block, and for how many steps that holds.
    #[inline(always)]
    fn at(&mut self, dense: &Dense, position: usize) -> (&[Leap], usize) {
        match self.of_cells[position % SLOTS].0 == position {
            true => (&self.of_cells[position % SLOTS].1, 1),
            false => self.find(dense.cell_at(position), position),
        }
    }

    #[inline(never)]
    fn find(&mut self, from: Cell, position: usize) -> (&[Leap], usize) {
        let side = (self.squares.numbering.side)(from);
        let (order, steps) = if side.clearance >= self.reach && self.inland.contains(from) {
            (&mut self.of_sides[side.id], (side.clearance / self.reach) as usize)
        } else {
            let (known, order) = &mut self.of_cells[position % SLOTS];
            *known = position;
            order.clear();
            (order, 1)
        };
        if order.is_empty() {
            let extent = self.squares.extent();
            order.extend(self.leaps.iter().filter(|leap| extent.contains(from + leap.step)));
            order.sort_by_cached_key(|leap| self.squares.square(from + leap.step));
        }
        (order, steps)
    }
}

pub(super) struct Rising {
    /// The block that the offsets were worked out for.
    points: Option<Bounds>,
    orders: Orders,
    checklist: Checklist,
    /// How far from the piece's point the checklist reads.
    sight: i64,
    /// The filters that follow those of the checklist.
    filters: Vec<Formula>,
    limit: u64,
    /// Whether no step calculates, or needs the piece's cell or its square.
    is_simple: bool,
}

impl Rising {
    /// The quick way, if it serves `rule`, which moves one leaper.
    pub(super) fn for_rule(rule: &Rule) -> Result<Option<Self>> {
        if !rule.prefers_lowest() || !rule.only.iter().any(Expression::remembers) {
            return Ok(None);
        }
        let (squares, reach, checklist) = (rule.squares(), rule.reach(), Checklist::new(rule));
        let leaps = rule.moves().into_iter().zip(&checklist.firsts).zip(0..);
        let leaps = leaps.map(|((step, first), index)| Leap {
            index,
            step,
            offset: 0,
            first_checks: *first,
        });
        let orders = Orders {
            squares,
            leaps: leaps.collect(),
            reach,
            inland: squares.extent().grown(-reach),
            of_sides: Default::default(),
            of_cells: Box::new([const { (usize::MAX, Vec::new()) }; SLOTS]),
        };
        let filters = rule.only[checklist.filters..].iter().map(|test| rule.formula(test));
        let filters = filters.collect::<Result<_>>()?;
        let limit = rule.visits;
        let is_simple = checklist.filters == rule.only.len()
            && checklist.is_simple()
            && rule.lookback().terms == 0
            && (limit <= DENSE_FULL.into() || limit == UNLIMITED);
        Ok(Some(Self { points: None, orders, checklist, sight: 0, filters, limit, is_simple }))
    }

    /// Takes as many steps as are safe and fit in `taken`, notes their moves there, and gives their
    /// count. It stops at a trap, and where a calculation gives an error. `held` is what the walk
    /// keeps in memory beside its visits.
    pub(super) fn run(
        &mut self,
        state: &mut State,
        taken: &mut [u8],
        held: u64,
        monitor: &Monitor,
    ) -> Result<usize> {
        let dense = &state.visits.dense;
        if self.points.replace(dense.points) != Some(dense.points) {
            self.orders.aim(dense);
            self.sight = self.checklist.aim(dense);
        }
        let safe = taken.len().min(dense.safe_steps_seeing(state.position.cell, self.sight));
        let (Some(at), taken) = (dense.position(state.position.cell), &mut taken[..safe]) else {
            return Ok(0);
        };
        let before = state.steps;
        let (at, count) = match self.is_simple {
            true => self.take::<true>(state, at, taken, held, monitor)?,
            false => self.take::<false>(state, at, taken, held, monitor)?,
        };
        state.steps = before + count as u64;
        if let Some(index) = taken[..count].last() {
            let cell = state.visits.dense.cell_at(at);
            let last_move = Some(state.moves[usize::from(*index)]);
            state.position = Position { cell, square: state.squares.square(cell), last_move };
        }
        Ok(count)
    }

    /// Steps from position `at` of the block. Gives the last position and the number of steps.
    /// If it `IS_SIMPLE`, it leaves the piece's cell and the count of steps to the caller.
    #[inline(never)]
    fn take<const IS_SIMPLE: bool>(
        &mut self,
        state: &mut State,
        mut at: usize,
        taken: &mut [u8],
        held: u64,
        monitor: &Monitor,
    ) -> Result<(usize, usize)> {
        let Self { orders, checklist, filters, limit, .. } = self;
        let before = state.steps;
        let used_up = (*limit).min(WALL.into()) as u8;
        let (mut order, mut ordered_until): (&[Leap], usize) = (&[], 0);
        'steps: for (count, taken) in taken.iter_mut().enumerate() {
            let step = before + count as u64 + 1;
            if count == ordered_until {
                let (found, steps) = orders.at(&state.visits.dense, at);
                (order, ordered_until) = (found, count + steps);
            }
            'leaps: for leap in order {
                let to = at.wrapping_add(leap.offset);
                let byte = state.visits.dense.counts[to];
                let [if_new, if_visited] = &leap.first_checks;
                let verdict = match byte {
                    0 => checklist.passes::<IS_SIMPLE>(*if_new, step, state, at),
                    _ if byte < used_up => {
                        checklist.passes::<IS_SIMPLE>(*if_visited, step, state, at)
                    }
                    _ => continue,
                };
                match verdict {
                    Some(true) => {}
                    Some(false) => continue,
                    // The general path then says what is wrong.
                    None => return Ok((at, count)),
                }
                if !IS_SIMPLE {
                    let cell = state.position.cell + leap.step;
                    let (square, visits) = (state.squares.square(cell), state.visits.count_at(to));
                    if visits >= *limit {
                        continue;
                    }
                    let candidate = Candidate { leap: Some(leap.index), cell, square, visits };
                    for filter in filters.iter_mut() {
                        if state.evaluate(filter, &candidate)? == 0 {
                            continue 'leaps;
                        }
                    }
                    state.pass_to(candidate);
                }
                state.visited += u64::from(byte == 0);
                state.visits.land_at(to, step, held, monitor)?;
                (at, *taken) = (to, leap.index);
                continue 'steps;
            }
            return Ok((at, count));
        }
        Ok((at, taken.len()))
    }

    pub(super) fn bytes(&self) -> u64 {
        self.filters.iter().map(Formula::bytes).sum()
    }
}
