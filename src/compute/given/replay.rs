//! Plays a given path again under a rule: to see where it breaks the rule, and how it ends.

use super::fit::Fit;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Cell, Piece};
use crate::compute::walk::{Origin, Outcome, Trail, Trails, Walk, Walker, retrace};
use crate::rule::{Ranking, Rule};

/// Steps between two reports of progress.
const BATCH: u64 = 1 << 14;

/// A step that the rule would not have taken.
pub(crate) struct Breach {
    pub(crate) step: usize,
    /// The square that the rule takes there, if it has a move and a preference.
    pub(crate) expected: Option<u64>,
}

/// Whether `rule` has filters and says nothing of which legal move to take.
pub(crate) fn only_filters(rule: &Rule) -> bool {
    !rule.only.is_empty() && rule.prefer == [Ranking::lowest_number()]
}

/// The first step through `cells` that breaks `rule`. Progress counts up to `steps`.
pub(crate) fn first_breach(
    mut cells: impl Iterator<Item = Cell>,
    steps: u64,
    rule: &Rule,
    monitor: &Monitor,
) -> Result<Option<Breach>> {
    let mut walker = Walker::new(rule, monitor)?;
    walker.begin(cells.next().unwrap_or_default())?;
    let any_legal_move = only_filters(rule);
    if any_legal_move && !rule.backtrack && rule.piece.is_leaper() {
        walker.set_limit(u64::MAX);
    }
    for (step, cell) in (1..).zip(cells) {
        report(&walker, steps, monitor)?;
        let to = walker.state.consider(cell);
        let expected =
            if any_legal_move { walker.allows(cell)?.then_some(to) } else { walker.choose()? };
        match expected {
            Some(expected) if expected.cell == cell => walker.land(to)?,
            None if rule.backtrack && to.visits > 0 && !walker.can_move()? => {
                walker.state.pass_to(to);
            }
            _ => return Ok(Some(Breach { step, expected: expected.map(|to| to.square) })),
        }
    }
    Ok(None)
}

fn report(walker: &Walker, total: u64, monitor: &Monitor) -> Result<()> {
    let done = walker.state.steps;
    if done.is_multiple_of(BATCH) {
        monitor.report("checking", done, total.max(done))
    } else {
        Ok(())
    }
}

/// The fit of the simplest piece for `trail`. A compound with a rare leap is taken as it is, if it
/// follows `rule` all the way.
pub(crate) fn fit(trail: &Trail, rule: &Rule, monitor: &Monitor) -> Result<Fit> {
    let lattice = rule.squares().lattice();
    let fit = Fit::of(trail.cells(), lattice, None);
    if !matches!(fit, Fit::Exact(_))
        && !only_filters(rule)
        && let Some(compound) = Piece::making(trail.moves(), lattice)
        && first_breach(
            trail.cells(),
            trail.steps(),
            &rule.clone().piece(compound.clone()),
            monitor,
        )?
        .is_none()
    {
        return Ok(Fit::Exact(compound));
    }
    Ok(fit)
}

/// `trail` as a walk. Unless `outcome` says how it ended, it is trapped only if `rule` leaves the
/// piece of `fit` no move.
pub(crate) fn walk(
    trail: Trail,
    fit: &Fit,
    rule: &Rule,
    outcome: Option<Outcome>,
    monitor: &Monitor,
) -> Result<Walk> {
    let (piece, origin) = match fit {
        Fit::Exact(piece) => (Some(piece.clone()), Origin::Given),
        Fit::Nearly(piece) => (Some(piece.clone()), Origin::Jumps),
        Fit::Irregular if outcome.is_some() => (None, Origin::Jumps),
        Fit::Irregular => (Piece::making(trail.moves(), rule.squares().lattice()), Origin::Jumps),
    };
    let has_piece = piece.is_some();
    let rule = rule.clone().piece(piece.unwrap_or_else(Piece::king));
    let trails = Trails::new(vec![trail]);
    let mut walker = retrace(&rule, &trails, trails.steps(), monitor, |_, _| Ok(()))?;
    // A piece that has come back to a square before is not trapped by one visit to it.
    let visits =
        trails.cells().map(|cell| walker.state.visits.count(cell)).fold(rule.visits, u64::max);
    walker.set_limit(visits);
    let can_back_up = rule.backtrack && trails.end() != trails.start();
    let is_trapped = has_piece && !can_back_up && !walker.can_move()?;
    let outcome =
        outcome.unwrap_or(if is_trapped { Outcome::Trapped } else { Outcome::StillMoving });
    let mut walk = Walk::summarised(rule.visits(visits), trails, origin, outcome, walker)?;
    if !has_piece {
        walk.traps.iter_mut().for_each(|trap| trap.blockers.clear());
    }
    Ok(walk)
}
