//! What holds a trapped piece.

use super::candidates::{Ruling, Scanner, Wanted};
use super::seek::{Finding, Seeker};
use super::state::State;
use crate::base::error::Result;
use crate::board::{Cell, Move};

/// A square that keeps a trapped piece from moving: an on-board cell one leap from it, or one that
/// blocks a rider's line or a seeker's route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocker {
    pub(crate) cell: Cell,
    pub(super) square: u64,
    pub(super) step: Option<u64>,
}

impl Blocker {
    /// The blocker's square.
    pub fn square(&self) -> u64 {
        self.square
    }

    /// The step of its last visit, or `None` where it is a filter that bars the square.
    pub fn step(&self) -> Option<u64> {
        self.step
    }
}

/// Where and why one piece could not go on.
#[derive(Clone, Debug)]
pub(crate) struct Trap {
    /// Which piece, from 0.
    pub(crate) walker: usize,
    pub(crate) cell: Cell,
    /// The steps that all pieces had made by then.
    pub(crate) steps: u64,
    /// From the lowest square up.
    pub(crate) blockers: Vec<Blocker>,
    /// Where a seeker was heading.
    pub(crate) goal: Option<Cell>,
    /// Whether a longer reach might have found a move.
    pub(crate) at_reach: bool,
}

impl Trap {
    /// The trap of piece `walker`, whose turn it is in `state`. A visited blocker has step 0 until
    /// the finished walk looks it up.
    pub(super) fn find(
        walker: usize,
        state: &State,
        scanner: &mut Scanner,
        seeker: Option<&mut Seeker>,
    ) -> Result<Self> {
        let here = state.position.cell;
        let mut seen = Vec::new();
        let mut goal = None;
        let at_reach = if let Some(seeker) = seeker {
            goal = Some(seeker.goal(state));
            let finding = seeker.search(state)?;
            if let Finding::Wall(cells) = &finding {
                seen.extend(cells.iter().map(|cell| (*cell, Ruling::UsedUp)));
            }
            matches!(finding, Finding::OutOfReach)
        } else {
            let blocks = scanner.blocks();
            scanner.scan(state, Wanted::All, |cell, ruling| {
                if blocks(Move::between(here, cell), ruling) {
                    seen.push((cell, ruling));
                }
            })?
        };
        let blockers = seen.into_iter().map(|(cell, ruling)| Blocker {
            cell,
            square: state.squares.square(cell),
            step: matches!(ruling, Ruling::UsedUp).then_some(0),
        });
        let mut blockers: Vec<Blocker> = blockers.collect();
        blockers.sort_by_key(Blocker::square);
        blockers.dedup();
        Ok(Self { walker, cell: here, steps: state.steps, blockers, goal, at_reach })
    }
}
