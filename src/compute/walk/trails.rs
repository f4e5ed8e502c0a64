//! The trails of pieces that moved in turn, read in the order of play.
//!
//! A piece moves in every round until it drops out, so the trails' lengths give that order.

use std::ops::Range;
use std::sync::Arc;

use super::trail::{Step, Trail};
use crate::board::{Bounds, Cell};

/// One trail for each walker, all from one start. Steps are counted over all of them.
#[derive(Clone)]
pub(crate) struct Trails(Arc<[Trail]>);

impl Trails {
    pub(crate) fn new(trails: Vec<Trail>) -> Self {
        Self(trails.into())
    }

    pub(crate) fn each(&self) -> &[Trail] {
        &self.0
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps_in(u64::MAX)
    }

    /// The steps of the first `rounds` rounds.
    fn steps_in(&self, rounds: u64) -> u64 {
        self.0.iter().map(|trail| trail.steps().min(rounds)).sum()
    }

    pub(crate) fn start(&self) -> Cell {
        self.0[0].start()
    }

    pub(crate) fn end(&self) -> Cell {
        self.cell(self.steps())
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.0.iter().map(|trail| trail.bytes()).sum()
    }

    /// How many steps each walker has made once all have made `steps`.
    fn shares(&self, steps: u64) -> Vec<u64> {
        if let [trail] = &self.0[..] {
            return vec![steps.min(trail.steps())];
        }
        let mut rounds = 0;
        for bit in (0..=steps.max(1).ilog2()).rev() {
            if self.steps_in(rounds | 1 << bit) <= steps {
                rounds |= 1 << bit;
            }
        }
        let mut left = steps - self.steps_in(rounds);
        let share = |trail: &Trail| {
            let has_moved_again = left > 0 && trail.steps() > rounds;
            left -= u64::from(has_moved_again);
            trail.steps().min(rounds) + u64::from(has_moved_again)
        };
        self.0.iter().map(share).collect()
    }

    /// Each walker's trail, with its own steps that lie in `span`.
    pub(crate) fn spans(&self, span: Range<u64>) -> impl Iterator<Item = (&Trail, Range<u64>)> {
        let ends = self.shares(span.start).into_iter().zip(self.shares(span.end));
        self.0.iter().zip(ends.map(|(from, to)| from..to))
    }

    /// The number in the order of play of the step that is `walker`'s `own`th.
    fn turn(&self, walker: usize, own: u64) -> u64 {
        let Some(rounds) = own.checked_sub(1) else { return 0 };
        let movers = self.0[..=walker].iter().filter(|trail| trail.steps() >= own);
        self.steps_in(rounds) + movers.count() as u64
    }

    /// The cell that step `step` lands on; the start for 0.
    pub(crate) fn cell(&self, step: u64) -> Cell {
        self.step(step.min(self.steps())).map_or(self.start(), |step| step.to)
    }

    /// The step with `number`, from 1.
    pub(crate) fn step(&self, number: u64) -> Option<Step> {
        self.replay(number.checked_sub(1)?..number).next()
    }

    /// Every cell, from the start on.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        std::iter::once(self.start()).chain(self.replay(0..self.steps()).map(|step| step.to))
    }

    /// The steps after the first `span.start`, up to `span.end`.
    pub(crate) fn replay(&self, span: Range<u64>) -> impl Iterator<Item = Step> + '_ {
        let mut number = span.start;
        let each = self.spans(span).enumerate().filter(|(_, (_, own))| !own.is_empty());
        let each: Vec<_> = each.collect();
        // Those who have not yet moved in this round are one step behind.
        let behind = each.iter().map(|(_, (_, own))| own.start).min();
        let mut next = each.iter().position(|(_, (_, own))| Some(own.start) == behind).unwrap_or(0);
        let mut playing: Vec<_> =
            each.into_iter().map(|(walker, (trail, own))| (walker, trail.replay(own))).collect();
        std::iter::from_fn(move || {
            loop {
                if next >= playing.len() {
                    next = 0;
                }
                let (walker, replay) = playing.get_mut(next)?;
                if let Some(step) = replay.next() {
                    next += 1;
                    number += 1;
                    return Some(Step { number, walker: *walker, ..step });
                }
                playing.remove(next);
            }
        })
    }

    /// The smallest box around where the pieces stand, from `span.start` to `span.end`.
    pub(crate) fn bounds(&self, span: Range<u64>) -> Bounds {
        let first = Bounds::of(self.cell(span.start));
        let moving = self.spans(span).filter(|(_, own)| !own.is_empty());
        moving.fold(first, |all, (trail, own)| all.union(trail.bounds(own)))
    }

    /// Visits the steps of `span` whose boxes touch `window`, a walker at a time.
    pub(crate) fn for_each_near(
        &self,
        span: Range<u64>,
        window: Bounds,
        mut visit: impl FnMut(Step),
    ) {
        for (walker, (trail, own)) in self.spans(span).enumerate() {
            trail.for_each_near(own, window, |step| {
                if step.touches(window) {
                    visit(Step { number: self.turn(walker, step.number), walker, ..step });
                }
            });
        }
    }

    /// The first step that lands on `cell`.
    pub(crate) fn first_landing(&self, cell: Cell) -> Option<u64> {
        let each = self.0.iter().enumerate().filter_map(|(walker, trail)| {
            let runs = trail.runs_near(0..trail.steps(), Bounds::of(cell));
            let step = runs.flat_map(|run| trail.replay(run)).find(|step| step.to == cell)?;
            Some(self.turn(walker, step.number))
        });
        each.min()
    }

    /// The steps that land on `cell`, in order. The start is no landing.
    pub(crate) fn landings(&self, cell: Cell) -> Vec<u64> {
        let mut steps = Vec::new();
        self.for_each_near(0..self.steps(), Bounds::of(cell), |step| {
            if step.to == cell {
                steps.push(step.number);
            }
        });
        steps.sort_unstable();
        steps
    }
}
