//! Goes over a known path again: to sum it up, or to see what the piece saw.

use super::finished::Origin;
use super::walker::Walker;
use super::{Outcome, Trail, Walk};
use crate::base::error::Result;
use crate::base::monitor::{Monitor, make_room};
use crate::board::Cell;
use crate::rule::Rule;

/// A square that the piece could have taken.
#[derive(Clone, Debug)]
pub(crate) struct LegalMove {
    pub(crate) cell: Cell,
    /// The value of the rule's first key.
    pub(crate) value: i64,
}

/// Steps along `trail`, calling `before` ahead of each of its first `steps` steps.
pub(crate) fn retrace(
    rule: &Rule,
    trail: &Trail,
    steps: u64,
    monitor: &Monitor,
    mut before: impl FnMut(&mut Walker, Cell) -> Result<()>,
) -> Result<Walker> {
    let mut walker = Walker::new(rule, monitor)?;
    walker.begin(trail.start())?;
    for step in trail.replay(0..steps) {
        before(&mut walker, step.to)?;
        if rule.backtrack && walker.state.visits.count(step.to) > 0 && !walker.can_move()? {
            walker.pass_to(step.to);
        } else {
            walker.land(walker.consider(step.to))?;
        }
    }
    Ok(walker)
}

impl Walk {
    /// The shortest route through `cells`, as a walk.
    pub(crate) fn arriving(cells: &[Cell], rule: &Rule, monitor: &Monitor) -> Result<Self> {
        let trail = Trail::through(cells)?;
        let walker = retrace(rule, &trail, trail.steps(), monitor, |_, _| Ok(()))?;
        Ok(Self::summarised(rule.clone(), trail, Origin::Given, Outcome::Arrived, &walker))
    }

    /// Passes on the first key's value for each square, as it was when the piece chose it.
    pub(crate) fn for_each_value(
        &self,
        monitor: &Monitor,
        mut take: impl FnMut(i64) -> Result<()>,
    ) -> Result<()> {
        let mut value = |walker: &mut Walker, cell| {
            take(walker.value(self.rule.first_key(), walker.consider(cell))?)
        };
        let mut unmoved = Walker::new(&self.rule, monitor)?;
        unmoved.stand_on(self.trail.start());
        value(&mut unmoved, self.trail.start())?;
        retrace(&self.rule, &self.trail, self.steps(), monitor, value).map(drop)
    }

    /// For each cell up to step `steps`, its visits before that one, as far as a byte can count.
    pub(crate) fn earlier_visits(&self, steps: u64, monitor: &Monitor) -> Result<Vec<u8>> {
        monitor.allow("colouring by visits", steps + self.trail.bytes())?;
        let mut counts = vec![0];
        make_room(&mut counts, steps as usize)?;
        retrace(&self.rule, &self.trail, steps, monitor, |walker, cell| {
            counts.push(u8::try_from(walker.state.visits.count(cell)).unwrap_or(u8::MAX));
            Ok(())
        })?;
        Ok(counts)
    }

    /// The legal moves before each of the first `steps` steps.
    pub(crate) fn legal_moves(&self, steps: u64) -> Result<Vec<Vec<LegalMove>>> {
        let mut all = Vec::new();
        retrace(&self.rule, &self.trail, steps, &Monitor::new(), |walker, _| {
            walker.can_move()?;
            let legal = walker.candidates.clone().into_iter().map(|to| {
                Ok(LegalMove { cell: to.cell, value: walker.value(self.rule.first_key(), to)? })
            });
            all.push(legal.collect::<Result<_>>()?);
            Ok(())
        })?;
        Ok(all)
    }
}

impl Rule {
    /// Gives the first key's value on any on-board cell, if the cell alone decides it.
    pub(crate) fn valuer(&self) -> Option<impl FnMut(Cell) -> Option<i64> + use<>> {
        let key = self.cell_key()?;
        let mut walker = Walker::new(self, &Monitor::new()).ok()?;
        Some(move |cell| walker.value(key, walker.consider(cell)).ok())
    }
}
