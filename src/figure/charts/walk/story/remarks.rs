//! What a story has to say of its walk.

use crate::compute::{Decision, Outcome, Walk};
use crate::figure::words::{Exits, Mover, Remark};

/// Where the piece stands after `step`, which is where the story begins.
pub(super) fn starting(walk: &Walk, step: u64) -> Remark {
    Remark::Starting { step, square: walk.rule.squares().square(walk.trail.cell(step)) }
}

/// Who makes step `number`.
fn walker(walk: &Walk, number: u64) -> usize {
    walk.trail.step(number).map_or(0, |step| step.walker)
}

/// What the piece has to choose from for step `number`.
pub(super) fn choices(walk: &Walk, number: u64, decision: &Decision) -> Remark {
    let (mover, walker) = (Mover::of(walk), walker(walk, number));
    match decision.route.last() {
        Some(goal) => {
            let (moves, goal) = (decision.route.len() as u64, walk.rule.squares().square(*goal));
            Remark::Needs { mover, walker, moves, goal }
        }
        None if decision.unlisted > 0 => {
            Remark::ManyChoices(mover, walker, decision.legal().count() as u64 + decision.unlisted)
        }
        None => Remark::Choices(mover, walker, decision.legal().map(|to| to.square).collect()),
    }
}

/// The move that step `number` makes.
pub(super) fn taken(walk: &Walk, number: u64) -> Remark {
    let square = walk.rule.squares().square(walk.trail.cell(number));
    Remark::GoesTo(Mover::of(walk), walker(walk, number), square)
}

/// What is said once `shown` of the blockers are.
pub(super) fn closed_exits(walk: &Walk, shown: usize) -> Remark {
    let any_barred = walk.blockers().iter().any(|blocker| blocker.step().is_none());
    let exits = if walk.rule.seek {
        Exits::Ways { any_barred }
    } else if walk.rule.can_be_blocked() && !any_barred {
        Exits::Lines
    } else {
        Exits::Leaps { any_barred }
    };
    Remark::Closed { exits, shown: shown as u64, all: walk.blockers().len() as u64 }
}

/// What is said at the story's end, which is at `step`.
pub(super) fn verdict(walk: &Walk, step: u64, is_trap: bool) -> Remark {
    if is_trap {
        Remark::Trapped { mover: Mover::of(walk), square: walk.end(), steps: step }
    } else if step < walk.steps() && walk.outcome() == Outcome::Trapped {
        Remark::GoesOn(step)
    } else {
        Remark::StillMoving(step)
    }
}
