//! Resolves every start of a sweep with as few real walks as is exact.
//!
//! Suppose that a choice depends on the squares alone, the first step from n goes to m, and the
//! walk from m never lands on n. Then having visited n changes no choice, and the walk from n is
//! n followed by the walk from m. So first steps make a forest of the starts, and one real walk
//! resolves every start below its own that it does not land on.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::forest::{Forest, first_steps};
use super::record::{Kept, Sought};
use crate::base::error::{Error, Result};
use crate::base::monitor::{Monitor, Parts, out_of_memory};
use crate::base::parallel::in_rounds;
use crate::base::sync::locked;
use crate::board::Bounds;
use crate::compute::Outcome;
use crate::compute::survey::sweep_budget;
use crate::compute::walk::{Recorder, Repeat, Walker};
use crate::rule::Rule;

const STILL_MOVING: u64 = u64::MAX;
/// A start's slot and its three links.
const BYTES_PER_START: u64 = 16 + 12;
/// An entry of a hash map, with room for the map to double.
const BYTES_PER_REPEAT: u64 = 3 * size_of::<(u64, Repeat)>() as u64;
/// Where no walk can be reused every start is a root, and their tasks must not fill the memory.
const ROOTS_AT_A_TIME: usize = 1 << 16;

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

/// The result of every start, in order.
pub(super) struct Results {
    pub(super) slots: Vec<Slot>,
    /// Each walk's highest square. It is empty unless that was asked for.
    pub(super) largest: Vec<AtomicU64>,
    /// The walks that repeat, by their starts, if those were looked for.
    pub(super) repeats: Option<FxHashMap<u64, Repeat>>,
}

impl Results {
    pub(super) fn bytes(&self) -> u64 {
        let repeats = self.repeats.as_ref().map_or(0, FxHashMap::len) as u64 * BYTES_PER_REPEAT;
        (size_of_val(&self.slots[..]) + size_of_val(&self.largest[..])) as u64 + repeats
    }
}

/// The first moves of a real walk, and the part of the dense block that it kept to.
struct Opening {
    moves: Vec<u8>,
    covered: Bounds,
}

/// A start that needs a real walk.
struct Task {
    index: u32,
    /// The opening of the walk above it, and the steps from here to that walk's start. The two
    /// walks are the same until the other lands on this start.
    lead: Option<(Arc<Opening>, u64)>,
}

/// What the threads of one sweep share.
struct Work<'a> {
    rule: &'a Rule,
    budget: &'a (dyn Fn(u64) -> u64 + Sync),
    low: u64,
    forest: Forest,
    sought: Sought,
    results: Results,
    repeats: Mutex<FxHashMap<u64, Repeat>>,
    idle_walkers: Mutex<Vec<Walker>>,
    share: Monitor,
    monitor: &'a Monitor,
    resolved: &'a Parts,
    /// After the first error, every task is put off.
    error: OnceLock<Error>,
    put_off: Mutex<Vec<Task>>,
}

impl Work<'_> {
    fn start_of(&self, index: u32) -> u64 {
        self.low + u64::from(index)
    }

    /// Does `tasks`, and those that they lead to, on the current pool.
    fn run(&self, tasks: Vec<Task>) {
        rayon::scope_fifo(|scope| {
            tasks.into_par_iter().with_max_len(1).for_each(|task| self.attempt(task, scope))
        });
    }

    fn attempt<'scope>(&'scope self, task: Task, scope: &rayon::ScopeFifo<'scope>) {
        if self.error.get().is_none() {
            match self.resolve(&task) {
                Ok(next) => {
                    for task in next {
                        scope.spawn_fifo(move |scope| self.attempt(task, scope));
                    }
                    return;
                }
                Err(error) => _ = self.error.set(error),
            }
        }
        locked(&self.put_off).push(task);
    }

    /// Walks from the task's start. Gives whether the piece was trapped, and what is kept.
    fn walk(&self, walker: &mut Walker, task: &Task) -> Result<(bool, Kept)> {
        let start = self.start_of(task.index);
        let budget = (self.budget)(start);
        let mut record = Kept::new(self.rule, start, self.sought);
        walker.begin(self.rule.squares().cell(start))?;
        if let Some((opening, depth)) = &task.lead
            && *depth < budget
        {
            walker.run(*depth, &mut record)?;
            let allowed = (opening.moves.len() as u64).min(budget - depth) as usize;
            walker.repeat(&opening.moves[..allowed], opening.covered);
            record.leaps(&opening.moves[..(walker.state.steps - depth) as usize])?;
        }
        let trapped = walker.run(budget, &mut record)? == Outcome::Trapped;
        Ok((trapped, record))
    }

    /// Resolves the task's start and all below it that its walk does not land on. Gives the rest.
    fn resolve(&self, task: &Task) -> Result<Vec<Task>> {
        let spare = locked(&self.idle_walkers).pop();
        let mut walker = spare.map_or_else(|| Walker::new(self.rule, &self.share), Ok)?;
        let (trapped, kept) = self.walk(&mut walker, task)?;
        if !trapped && let Some(repeat) = kept.repeat() {
            let mut repeats = locked(&self.repeats);
            let held = self.results.bytes() + repeats.len() as u64 * BYTES_PER_REPEAT;
            self.monitor.allow("the sweep", held)?;
            repeats.insert(self.start_of(task.index), repeat);
        }
        let squares = self.rule.squares();
        let largest = if self.sought.largest && trapped { kept.largest(squares) } else { 0 };
        let moves = kept.opening;
        let opening = match walker.state.visits.covered() {
            Some(covered) if !moves.is_empty() => Some(Arc::new(Opening { moves, covered })),
            _ => None,
        };
        let state = &walker.state;
        let mut pending = vec![(task.index, 0, largest)];
        let mut unresolved = Vec::new();
        let mut resolved = 0;
        while let Some((index, depth, largest)) = pending.pop() {
            let steps = state.steps + depth;
            let in_time = trapped && steps <= (self.budget)(self.start_of(index));
            let slot = &self.results.slots[index as usize];
            slot.end.store(if in_time { state.position.square } else { STILL_MOVING }, Relaxed);
            slot.steps.store(steps, Relaxed);
            if let Some(slot) = self.results.largest.get(index as usize) {
                slot.store(largest, Relaxed);
            }
            resolved += 1;
            for child in self.forest.children(index) {
                let start = self.start_of(child);
                let known = match self.sought.periods {
                    // A period is that of one walk's own second half.
                    true => trapped && steps < (self.budget)(start),
                    // A walk that was cut short vouches only for budgets that end before it does.
                    false => trapped || (self.budget)(start) <= steps,
                };
                if known && state.visits.count(squares.cell(start)) == 0 {
                    pending.push((child, depth + 1, largest.max(start)));
                } else {
                    unresolved.push(Task {
                        index: child,
                        lead: opening.clone().map(|opening| (opening, depth + 1)),
                    });
                }
            }
        }
        locked(&self.idle_walkers).push(walker);
        self.resolved.finish(resolved)?;
        Ok(unresolved)
    }
}

fn defaults<T: Default>(count: u64) -> Result<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(count as usize).map_err(out_of_memory)?;
    values.resize_with(count as usize, T::default);
    Ok(values)
}

pub(super) fn all(
    rule: &Rule,
    starts: &RangeInclusive<u64>,
    sought: Sought,
    monitor: &Monitor,
) -> Result<Results> {
    let count = starts.end() - starts.start() + 1;
    let peaks = if sought.largest { count } else { 0 };
    let held = count * BYTES_PER_START + peaks * size_of::<u64>() as u64;
    let threads = rayon::current_num_threads().min(count as usize);
    monitor.allow("the sweep", held)?;
    let resolved = &Parts::new("sweeping", count, monitor);
    let forest = Forest::new(first_steps(rule, starts, &resolved.share(held, 1))?)?;
    let mut work = Work {
        rule,
        budget: &sweep_budget(rule),
        low: *starts.start(),
        forest,
        sought,
        results: Results { slots: defaults(count)?, largest: defaults(peaks)?, repeats: None },
        repeats: Mutex::default(),
        idle_walkers: Mutex::default(),
        share: resolved.share(held, threads),
        monitor,
        resolved,
        error: OnceLock::new(),
        put_off: Mutex::default(),
    };
    in_rounds(threads, |&mut fewer| {
        if fewer == threads {
            for roots in work.forest.roots.chunks(ROOTS_AT_A_TIME) {
                work.run(roots.iter().map(|index| Task { index: *index, lead: None }).collect());
            }
        } else {
            work.share = resolved.share(held, fewer);
            work.idle_walkers = Mutex::default();
            let tasks = std::mem::take(&mut *locked(&work.put_off));
            let pool = rayon::ThreadPoolBuilder::new().num_threads(fewer).build();
            pool.map_err(out_of_memory)?.install(|| work.run(tasks));
        }
        work.error.take().map_or(Ok(()), Err)
    })?;
    let repeats = sought.periods.then(|| std::mem::take(&mut *locked(&work.repeats)));
    Ok(Results { repeats, ..work.results })
}
