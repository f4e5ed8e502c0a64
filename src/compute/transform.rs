//! Changes a sequence's terms as they pass, and numbers the result.

use rustc_hash::FxHashSet;

use crate::base::error::{Error, Result};
use crate::base::monitor::{Monitor, filled, make_room, out_of_memory};
use crate::base::names::{Choice, choice};
use crate::base::option_name::OptionName;

choice! {
    /// One item of `--transform`.
    pub(crate) enum Transform as "transform" {
        /// The partial sums.
        #[default]
        Sums = "sums",
        /// Each term less the one before.
        Differences = "differences",
        /// The first of each value.
        Distinct = "distinct",
        /// The terms that are greater than all before them.
        Records = "records",
        /// In rising order.
        Sort = "sort",
        /// For each value in turn, the index at which it first stands.
        Inverse = "inverse",
    }
}

/// Takes one term after another, each after its index.
pub(super) type Numbered<'a> = &'a mut dyn FnMut(i64, i64) -> Result<()>;

/// One transform, with what it keeps of the terms so far.
#[derive(Default)]
struct Transformer {
    transform: Transform,
    /// The sum, the latest term or the record.
    last: Option<i64>,
    seen: FxHashSet<i64>,
    /// All the terms, if it can give none before the last.
    terms: Vec<i64>,
}

impl Transformer {
    fn bytes(&self) -> u64 {
        // A hash set has a spare eighth, and a byte more for each number.
        (8 * self.terms.capacity() + 9 * self.seen.capacity() * 8 / 7) as u64
    }

    /// What it holds for a moment beside [`Self::bytes`], if it takes one more term.
    fn growth(&self) -> u64 {
        match self.transform {
            Transform::Distinct if self.seen.len() == self.seen.capacity() => 2 * self.bytes(),
            Transform::Sort | Transform::Inverse if self.terms.len() == self.terms.capacity() => {
                self.bytes() / 4
            }
            _ => 0,
        }
    }

    /// Takes `term`, and gives the term that follows from it at once, if one does.
    fn take(&mut self, term: i64) -> Result<Option<i64>> {
        let transform = self.transform;
        let overflow = || {
            Error::request("a term overflows 64 bits; ask for fewer terms, or for smaller ones")
                .at_value(OptionName::Transform, transform.name())
        };
        Ok(match transform {
            Transform::Sums => {
                self.last = Some(term.checked_add(self.last.unwrap_or(0)).ok_or_else(overflow)?);
                self.last
            }
            Transform::Differences => match self.last.replace(term) {
                Some(before) => Some(term.checked_sub(before).ok_or_else(overflow)?),
                None => None,
            },
            Transform::Distinct => {
                self.seen.try_reserve(1).map_err(out_of_memory)?;
                self.seen.insert(term).then_some(term)
            }
            Transform::Records => (Some(term) > self.last).then(|| *self.last.insert(term)),
            Transform::Sort | Transform::Inverse => {
                make_room(&mut self.terms, 1)?;
                self.terms.push(term);
                None
            }
        })
    }
}

/// Transforms in a row. The terms that go in have consecutive indices, and so have the results.
pub(crate) struct Pipeline<'a> {
    stages: Vec<Transformer>,
    offset: Option<i64>,
    /// The first index of the terms: of those that went in, or of the latest inverse.
    first: Option<i64>,
    given: i64,
    /// The bytes that are held beside the stages'.
    held: u64,
    monitor: &'a Monitor,
    take: Numbered<'a>,
}

impl<'a> Pipeline<'a> {
    /// It passes its results to `take`, numbered from `offset` if there is one.
    pub(crate) fn new(
        transforms: &[Transform],
        offset: Option<i64>,
        held: u64,
        monitor: &'a Monitor,
        take: Numbered<'a>,
    ) -> Self {
        let stages =
            transforms.iter().map(|&transform| Transformer { transform, ..Transformer::default() });
        Self { stages: stages.collect(), offset, first: None, given: 0, held, monitor, take }
    }

    pub(crate) fn push(&mut self, index: i64, term: i64) -> Result<()> {
        self.first.get_or_insert(index);
        self.pass(0, term)
    }

    /// Passes `term` through the stages from `first_stage` on.
    #[inline]
    fn pass(&mut self, first_stage: usize, mut term: i64) -> Result<()> {
        for stage in first_stage..self.stages.len() {
            if let growth @ 1.. = self.stages[stage].growth() {
                self.allow(growth)?;
            }
            match self.stages[stage].take(term)? {
                Some(result) => term = result,
                None => return Ok(()),
            }
        }
        let index = self.offset.or(self.first).unwrap_or(0).saturating_add(self.given);
        self.given += 1;
        (self.take)(index, term)
    }

    fn allow(&self, more: u64) -> Result<()> {
        let staged: u64 = self.stages.iter().map(Transformer::bytes).sum();
        self.monitor.allow("the transform", self.held + staged + more)
    }

    /// Passes on the terms that had to wait for the last.
    pub(crate) fn finish(mut self) -> Result<()> {
        for stage in 0..self.stages.len() {
            let Transformer { transform, mut terms, .. } = std::mem::take(&mut self.stages[stage]);
            if transform == Transform::Inverse {
                self.allow(8 * (terms.capacity() + terms.len()) as u64)?;
                terms = self.inverse(&terms)?;
            } else {
                terms.sort_unstable();
            }
            let bytes = 8 * terms.capacity() as u64;
            self.held += bytes;
            for (done, term) in (0_u64..).zip(&terms) {
                if done.is_multiple_of(1 << 16) {
                    self.monitor.report("listing", done, terms.len() as u64)?;
                }
                self.pass(stage + 1, *term)?;
            }
            self.held -= bytes;
        }
        Ok(())
    }

    /// The first index of each value in turn, up to the first value that `terms` lack.
    fn inverse(&mut self, terms: &[i64]) -> Result<Vec<i64>> {
        const MISSING: i64 = i64::MIN;
        let lowest = self.offset.or_else(|| terms.iter().copied().min());
        let (Some(lowest), Some(first)) = (lowest, self.first) else { return Ok(Vec::new()) };
        // So many terms cannot hold more consecutive values than that.
        let mut indices = filled(MISSING, terms.len())?;
        for (place, term) in terms.iter().enumerate().rev() {
            let above = term.checked_sub(lowest).and_then(|above| usize::try_from(above).ok());
            if let Some(index) = above.and_then(|above| indices.get_mut(above)) {
                *index = first + place as i64;
            }
        }
        indices.truncate(indices.iter().take_while(|index| **index != MISSING).count());
        self.first = Some(lowest);
        Ok(indices)
    }
}
