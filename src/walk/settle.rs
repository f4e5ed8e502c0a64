//! Settles every start of a sweep with as few real walks as is exact.
//!
//! Suppose that a choice depends on the squares alone, the first step from n goes to m, and the
//! walk from m never lands on n. Then having visited n changes no choice, and the walk from n is
//! n followed by the walk from m. So first steps make a forest of the starts, and one real walk
//! settles every start below its own that it does not land on.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};

use rayon::prelude::*;

use super::walker::Walker;
use super::{Outcome, Rule};
use crate::base::error::{Error, Result};
use crate::base::monitor::{Monitor, filled, out_of_memory};

/// Marks a missing parent, child or sibling, and a start that is still moving.
const NONE: u32 = u32::MAX;
const STILL_MOVING: u64 = u64::MAX;
/// A start's slot and its three links.
const BYTES_PER_START: u64 = 16 + 12;
/// Starts in one task, where each needs only its first step.
const FIRST_STEPS_PER_TASK: usize = 1 << 14;

/// One start's result, which any thread may write.
#[derive(Default)]
pub(super) struct Slot {
    end: AtomicU64,
    steps: AtomicU64,
}

impl Slot {
    /// The end square and the steps to it, if the piece was trapped.
    pub(super) fn trap(&self) -> Option<(u64, u64)> {
        let end = self.end.load(Relaxed);
        (end != STILL_MOVING).then(|| (end, self.steps.load(Relaxed)))
    }
}

/// The starts, by their place in the range, each below the start that its first step reaches.
struct Forest {
    first_child: Vec<u32>,
    next_sibling: Vec<u32>,
    roots: Vec<u32>,
}

impl Forest {
    fn new(mut parents: Vec<u32>) -> Result<Self> {
        // First steps can run in a circle. Any start on it may serve as the root.
        let mut reached_from = filled(NONE, parents.len())?;
        for origin in 0..parents.len() as u32 {
            let mut place = origin;
            while place != NONE && reached_from[place as usize] == NONE {
                reached_from[place as usize] = origin;
                place = parents[place as usize];
            }
            if place != NONE && reached_from[place as usize] == origin {
                parents[place as usize] = NONE;
            }
        }
        let (mut first_child, mut roots) = (reached_from, Vec::new());
        first_child.fill(NONE);
        // Each start's parent is read once, so its place is free for the sibling.
        for (place, link) in parents.iter_mut().enumerate() {
            match *link {
                NONE => roots.push(place as u32),
                parent => {
                    *link = std::mem::replace(&mut first_child[parent as usize], place as u32)
                }
            }
        }
        Ok(Self { first_child, next_sibling: parents, roots })
    }

    fn children(&self, place: u32) -> impl Iterator<Item = u32> + '_ {
        let linked = |link: u32| (link != NONE).then_some(link);
        let first = linked(self.first_child[place as usize]);
        std::iter::successors(first, move |child| linked(self.next_sibling[*child as usize]))
    }
}

/// For each start, the place of the start that its first step reaches.
fn first_steps(rule: &Rule, starts: &RangeInclusive<u64>, monitor: Monitor) -> Result<Vec<u32>> {
    let (low, squares) = (*starts.start(), rule.squares());
    let mut parents = filled(NONE, (starts.end() - low + 1) as usize)?;
    if rule.is_memoryless() {
        parents.par_chunks_mut(FIRST_STEPS_PER_TASK).enumerate().try_for_each(
            |(task, parents)| {
                let mut walker = Walker::new(rule, monitor)?;
                for (start, parent) in (low + (task * FIRST_STEPS_PER_TASK) as u64..).zip(parents) {
                    walker.hover(squares.cell(start));
                    let reached = walker.choose()?.filter(|to| starts.contains(&to.square));
                    *parent = reached.map_or(NONE, |to| (to.square - low) as u32);
                }
                Ok::<(), Error>(())
            },
        )?;
    }
    Ok(parents)
}

/// What the threads of one sweep share.
struct Work<'a> {
    rule: &'a Rule,
    budget: &'a (dyn Fn(u64) -> u64 + Sync),
    low: u64,
    forest: Forest,
    slots: Vec<Slot>,
    idle_walkers: Mutex<Vec<Walker<'static>>>,
    share: Monitor<'static>,
    monitor: Monitor<'a>,
    settled: AtomicU64,
    error: OnceLock<Error>,
}

impl Work<'_> {
    /// Walks from `root`, and hands the starts below it that need a walk of their own to `scope`.
    fn walk_below<'scope>(&'scope self, root: u32, scope: &rayon::ScopeFifo<'scope>) {
        if self.error.get().is_some() {
            return;
        }
        match self.settle_below(root) {
            Ok(unsettled) => {
                for place in unsettled {
                    scope.spawn_fifo(move |scope| self.walk_below(place, scope));
                }
            }
            Err(error) => {
                self.error.get_or_init(|| error);
            }
        }
    }

    fn settle_below(&self, root: u32) -> Result<Vec<u32>> {
        let idle = || self.idle_walkers.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut walker = spare.map_or_else(|| Walker::new(self.rule, self.share), Ok)?;
        let (squares, start_of) = (self.rule.squares(), |place: u32| self.low + u64::from(place));
        walker.begin(squares.cell(start_of(root)))?;
        let trapped = walker.run((self.budget)(start_of(root)), None)? == Outcome::Trapped;

        let (mut pending, mut unsettled) = (vec![(root, walker.state.steps)], Vec::new());
        let mut settled = 0;
        while let Some((place, steps)) = pending.pop() {
            let in_time = trapped && steps <= (self.budget)(start_of(place));
            let slot = &self.slots[place as usize];
            slot.end.store(if in_time { walker.state.square } else { STILL_MOVING }, Relaxed);
            slot.steps.store(steps, Relaxed);
            settled += 1;
            for child in self.forest.children(place) {
                let start = start_of(child);
                // A walk that was cut short vouches only for budgets that end before it does.
                let known = trapped || (self.budget)(start) <= steps;
                if known && walker.state.visits.count(squares.cell(start)) == 0 {
                    pending.push((child, steps + 1));
                } else {
                    unsettled.push(child);
                }
            }
        }
        idle().push(walker);
        let done = self.settled.fetch_add(settled, Relaxed) + settled;
        self.monitor.report("sweeping", done, self.slots.len() as u64);
        Ok(unsettled)
    }
}

/// The result of every start, in order.
pub(super) fn all(
    rule: &Rule,
    starts: &RangeInclusive<u64>,
    monitor: Monitor,
) -> Result<Vec<Slot>> {
    let count = starts.end() - starts.start() + 1;
    monitor.allow("the sweep", count * BYTES_PER_START)?;
    let share = monitor.share(count * BYTES_PER_START, rayon::current_num_threads());
    let forest = Forest::new(first_steps(rule, starts, share)?)?;
    let mut slots = Vec::new();
    slots.try_reserve_exact(count as usize).map_err(out_of_memory)?;
    slots.resize_with(count as usize, Slot::default);
    let work = Work {
        rule,
        budget: &rule.sweep_budget(),
        low: *starts.start(),
        forest,
        slots,
        idle_walkers: Mutex::default(),
        share,
        monitor,
        settled: AtomicU64::new(0),
        error: OnceLock::new(),
    };
    rayon::scope_fifo(|scope| {
        work.forest.roots.par_iter().with_max_len(1).for_each(|root| work.walk_below(*root, scope));
    });
    work.error.into_inner().map_or(Ok(work.slots), Err)
}
