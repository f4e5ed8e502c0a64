//! The forest that the first steps of a sweep's starts make.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use crate::base::error::{Error, Result};
use crate::base::monitor::{Monitor, filled};
use crate::compute::walk::Walker;
use crate::rule::Rule;

/// Marks a missing parent, child or sibling.
const NONE: u32 = u32::MAX;
/// Starts in one task, where each needs only its first step.
const FIRST_STEPS_PER_TASK: usize = 1 << 14;

/// The starts, by their index in the range, each below the start that its first step reaches.
pub(super) struct Forest {
    first_child: Vec<u32>,
    next_sibling: Vec<u32>,
    pub(super) roots: Vec<u32>,
}

impl Forest {
    pub(super) fn new(mut parents: Vec<u32>) -> Result<Self> {
        // First steps can run in a circle. Any start on it may serve as the root.
        let mut reached_from = filled(NONE, parents.len())?;
        for origin in 0..parents.len() as u32 {
            let mut index = origin;
            while index != NONE && reached_from[index as usize] == NONE {
                reached_from[index as usize] = origin;
                index = parents[index as usize];
            }
            if index != NONE && reached_from[index as usize] == origin {
                parents[index as usize] = NONE;
            }
        }
        let mut first_child = reached_from;
        let mut roots = Vec::new();
        first_child.fill(NONE);
        // Each start's parent is read once, so its entry is free for the sibling.
        for (index, link) in parents.iter_mut().enumerate() {
            match *link {
                NONE => roots.push(index as u32),
                parent => {
                    *link = std::mem::replace(&mut first_child[parent as usize], index as u32)
                }
            }
        }
        Ok(Self { first_child, next_sibling: parents, roots })
    }

    pub(super) fn children(&self, index: u32) -> impl Iterator<Item = u32> + '_ {
        let linked = |link: u32| (link != NONE).then_some(link);
        let first = linked(self.first_child[index as usize]);
        std::iter::successors(first, move |child| linked(self.next_sibling[*child as usize]))
    }
}

/// For each start, the index of the start that its first step reaches.
pub(super) fn first_steps(
    rule: &Rule,
    starts: &RangeInclusive<u64>,
    monitor: &Monitor,
) -> Result<Vec<u32>> {
    let low = *starts.start();
    let mut parents = filled(NONE, (starts.end() - low + 1) as usize)?;
    if rule.is_memoryless() {
        parents.par_chunks_mut(FIRST_STEPS_PER_TASK).enumerate().try_for_each(
            |(task, parents)| {
                let mut walker = Walker::new(rule, monitor)?;
                for (start, parent) in (low + (task * FIRST_STEPS_PER_TASK) as u64..).zip(parents) {
                    walker.stand_on(rule.squares().cell(start));
                    let reached = walker.choose()?.filter(|to| starts.contains(&to.square));
                    *parent = reached.map_or(NONE, |to| (to.square - low) as u32);
                }
                Ok::<(), Error>(())
            },
        )?;
    }
    Ok(parents)
}
