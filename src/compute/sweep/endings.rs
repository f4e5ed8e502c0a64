//! The walks from a whole range of starts, and their tally.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::{FxHashMap, FxHashSet};

use super::record::Sought;
use super::reuse::{self, Results};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::base::parallel::side_by_side;
use crate::base::words::grouped;
use crate::board::Location;
use crate::compute::survey::sweep_budget;
use crate::compute::{Outcome, Repeat};
use crate::rule::Rule;

/// The most steps that are walked again, only so that a map can tell which walks repeat.
const MOST_REWALKED: u64 = 100_000_000;

/// How the walk from one start ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    start: u64,
    /// The end square and the steps to it.
    pub(crate) trap: Option<(u64, u64)>,
    largest: Option<u64>,
    repeat: Option<Repeat>,
}

impl Ending {
    /// The start square.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// Whether the piece was trapped within the budget.
    pub fn outcome(&self) -> Outcome {
        if self.trap.is_some() { Outcome::Trapped } else { Outcome::StillMoving }
    }

    /// The square on which the piece was trapped.
    pub fn end(&self) -> Option<u64> {
        self.trap.map(|(end, _)| end)
    }

    /// The steps after which the piece was trapped.
    pub fn steps(&self) -> Option<u64> {
        self.trap.map(|(_, steps)| steps)
    }

    /// The highest square that the piece stood on until it was trapped. A [`Sweep`] has it only if
    /// it was made by [`Sweep::with_largest`].
    pub fn largest(&self) -> Option<u64> {
        self.trap.and(self.largest)
    }

    /// As [`Walk::repeats`](crate::Walk::repeats). A [`Sweep`] has it only if it was made by
    /// [`Sweep::with_periods`], and a [`Family`](crate::Family) for a budget of up to 100 million steps.
    pub fn repeats(&self) -> Option<Repeat> {
        self.repeat
    }
}

/// Where a piece ends from every start in a range.
///
/// ```
/// use hoofprint::{Board, Rule, Sweep};
///
/// let sweep = Sweep::new(&Rule::new().board(Board::Diagonal), 4..=6)?;
/// let ends: Vec<_> = sweep.endings().map(|ending| ending.end()).collect();
/// assert_eq!(ends, [Some(406), Some(2701), None]);
/// # Ok::<(), hoofprint::Error>(())
/// ```
pub struct Sweep {
    pub(crate) rule: Rule,
    pub(crate) starts: RangeInclusive<u64>,
    results: Results,
    /// The summary, the map and the JSON all ask for it.
    tally: OnceLock<Vec<(u64, u64)>>,
}

impl Sweep {
    /// Follows `rule` from each of `starts`, on all cores. The rule's own start is not used.
    ///
    /// # Errors
    /// If the rule or the range is past a limit, the range is empty, or the work passes the memory budget.
    pub fn new(rule: &Rule, starts: RangeInclusive<u64>) -> Result<Self> {
        Self::with_monitor(rule, starts, &Monitor::new().max_memory(rule.memory))
    }

    /// The same as [`Self::new`], under `monitor`.
    ///
    /// # Errors
    /// As for [`Self::new`], or if `monitor` is cancelled.
    pub fn with_monitor(
        rule: &Rule,
        starts: RangeInclusive<u64>,
        monitor: &Monitor,
    ) -> Result<Self> {
        Self::check(rule, &starts)?;
        Self::walked(rule, starts, Sought::default(), monitor)
    }

    /// The same as [`Self::with_monitor`], with each walk's [`Ending::largest`]. That takes longer.
    ///
    /// # Errors
    /// As for [`Self::with_monitor`].
    pub fn with_largest(
        rule: &Rule,
        starts: RangeInclusive<u64>,
        monitor: &Monitor,
    ) -> Result<Self> {
        Self::check(rule, &starts)?;
        Self::walked(rule, starts, Sought { largest: true, periods: false }, monitor)
    }

    /// The same as [`Self::with_monitor`], with each walk's [`Ending::repeats`]. Every start that is
    /// still moving then needs a walk of its own.
    ///
    /// # Errors
    /// As for [`Self::with_monitor`].
    pub fn with_periods(
        rule: &Rule,
        starts: RangeInclusive<u64>,
        monitor: &Monitor,
    ) -> Result<Self> {
        Self::check(rule, &starts)?;
        Self::walked(rule, starts, Sought { largest: false, periods: true }, monitor)
    }

    pub(super) fn walked(
        rule: &Rule,
        starts: RangeInclusive<u64>,
        sought: Sought,
        monitor: &Monitor,
    ) -> Result<Self> {
        let results = reuse::all(rule, &starts, sought, monitor)?;
        Ok(Self { rule: rule.clone(), starts, results, tally: OnceLock::new() })
    }

    pub(crate) fn check(rule: &Rule, starts: &RangeInclusive<u64>) -> Result<()> {
        Rule { start: None, ..rule.clone() }.check()?;
        let (low, high) = (*starts.start(), *starts.end());
        rule.locate(OptionName::Starts, Location::Square(low))?;
        rule.locate(OptionName::Starts, Location::Square(high))?;
        let problem = match high.checked_sub(low) {
            None => "put the lower start first".to_owned(),
            Some(span) if span < limits::STARTS => return Ok(()),
            Some(_) => format!(
                "the limit is {} starts; split the range, and join the parts",
                grouped(limits::STARTS)
            ),
        };
        Err(Error::request(problem).at_value(OptionName::Starts, format!("{low}..{high}")))
    }

    /// How the walk from `start` ended. `None` outside the range.
    pub fn ending(&self, start: u64) -> Option<Ending> {
        self.starts.contains(&start).then(|| self.ending_in_range(start))
    }

    #[inline]
    fn ending_in_range(&self, start: u64) -> Ending {
        let index = (start - self.starts.start()) as usize;
        let largest = self.results.largest.get(index).map(|largest| largest.load(Relaxed));
        let repeat = self.results.repeats.as_ref().and_then(|all| all.get(&start).copied());
        Ending { start, trap: self.results.slots[index].trap(), largest, repeat }
    }

    /// How each walk ended, from the lowest start up.
    pub fn endings(&self) -> impl Iterator<Item = Ending> + '_ {
        self.starts.clone().map(|start| self.ending_in_range(start))
    }

    pub(crate) fn has_largest(&self) -> bool {
        !self.results.largest.is_empty()
    }

    /// How many of its walks repeat, if that was looked for.
    pub(crate) fn repeating(&self) -> Option<u64> {
        self.results.repeats.as_ref().map(|repeats| repeats.len() as u64)
    }

    /// The starts whose walks repeat, as far as that is known or soon found out.
    pub(super) fn repeating_starts(&self, monitor: &Monitor) -> Result<FxHashSet<u64>> {
        if let Some(repeats) = &self.results.repeats {
            return Ok(repeats.keys().copied().collect());
        }
        // A walk takes as long to set up as to make some thousands of steps.
        if self.still_moving().saturating_mul(self.budgets()[1] + 5_000) > MOST_REWALKED {
            return Ok(FxHashSet::default());
        }
        let moving = self.endings().filter(|ending| ending.trap.is_none());
        let starts: Vec<u64> = moving.map(|ending| ending.start).collect();
        let repeats = |&start: &u64, monitor: &Monitor| {
            let alone = Self::with_periods(&self.rule, start..=start, monitor)?;
            Ok((alone.repeating() == Some(1)).then_some(start))
        };
        let found = side_by_side(&starts, "sweeping", monitor, |_| 0, repeats)?;
        Ok(found.into_iter().flatten().collect())
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.results.bytes()
    }

    /// The step budgets of the first and of the last start.
    pub(crate) fn budgets(&self) -> [u64; 2] {
        [*self.starts.start(), *self.starts.end()].map(sweep_budget(&self.rule))
    }

    pub(crate) fn count(&self) -> u64 {
        self.results.slots.len() as u64
    }

    /// Each end square with its count of starts, the commonest first and then the lowest.
    pub(crate) fn tally(&self) -> &[(u64, u64)] {
        self.tally.get_or_init(|| {
            let mut counts = FxHashMap::default();
            for end in self.endings().filter_map(|ending| ending.end()) {
                *counts.entry(end).or_insert(0) += 1;
            }
            let mut tally: Vec<(u64, u64)> = counts.into_iter().collect();
            tally.sort_unstable_by_key(|&(end, count)| (std::cmp::Reverse(count), end));
            tally
        })
    }

    /// For each end square, the lowest start that leads to it.
    pub(crate) fn first_starts(&self) -> FxHashMap<u64, u64> {
        let mut first_starts = FxHashMap::default();
        for ending in self.endings() {
            if let Some(end) = ending.end() {
                first_starts.entry(end).or_insert(ending.start);
            }
        }
        first_starts
    }

    pub(crate) fn still_moving(&self) -> u64 {
        self.count() - self.tally().iter().map(|(_, count)| count).sum::<u64>()
    }
}

impl fmt::Debug for Sweep {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Sweep").field("starts", &self.starts).finish_non_exhaustive()
    }
}
