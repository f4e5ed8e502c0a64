//! What a story slows down for: the first thing that is particular to the rule, and each mark.

use rustc_hash::FxHashMap;

use crate::board::Cell;
use crate::compute::Origin;
use crate::figure::scene::walk::excerpt::Excerpt;
use crate::figure::words::{Mover, Remark};

/// No first return to a square is looked for after this step, since that takes a table of them all.
const LAST_SEARCHED: u64 = 300_000;

/// Something that is worth a close look.
pub(super) struct Event {
    /// The story stops once this many steps are made.
    pub(super) step: u64,
    /// Where the piece stands that it happens to.
    pub(super) cell: Cell,
    /// The squares to point out.
    pub(super) cells: Vec<Cell>,
    pub(super) remark: Remark,
}

/// The first second visit and the first backing up.
fn returns(excerpt: &Excerpt) -> Vec<Event> {
    let Excerpt { walk, span, .. } = excerpt;
    let rule = &walk.rule;
    let mut seeks_visit = rule.visits > 1 || walk.origin != Origin::Rule;
    let mut seeks_retreat = rule.backtrack && walk.origin == Origin::Rule;
    let mut visits = FxHashMap::from_iter([(walk.trail.start(), 1_u64)]);
    let mut events = Vec::new();
    for step in walk.trail.replay(0..span.end.min(LAST_SEARCHED)) {
        if !seeks_visit && !seeks_retreat {
            break;
        }
        let count = visits.entry(step.to).or_default();
        *count += 1;
        let event = |cells, remark| Event { step: step.number - 1, cell: step.from, cells, remark };
        if seeks_retreat && *count > rule.visits {
            seeks_retreat = false;
            let exits = rule.moves().into_iter().map(|exit| step.from + exit);
            let exits = exits.filter(|exit| rule.squares().extent().contains(*exit));
            let exits = if rule.piece.is_leaper() { exits.collect() } else { vec![step.to] };
            events.push(event(exits, Remark::BacksUp(rule.squares().square(step.to))));
        } else if seeks_visit && *count > 1 {
            seeks_visit = false;
            events.push(event(vec![step.to], Remark::Returns(rule.squares().square(step.to))));
        }
    }
    events
}

/// The events of `excerpt`, in order.
pub(super) fn events(excerpt: &Excerpt) -> Vec<Event> {
    let Excerpt { walk, span, .. } = excerpt;
    let mut events = returns(excerpt);
    events.extend(walk.traps.first().map(|trap| Event {
        step: trap.steps,
        cell: trap.cell,
        cells: trap.blockers.iter().map(|blocker| blocker.cell).collect(),
        remark: Remark::FirstTrapped(
            Mover::of(walk),
            trap.walker,
            walk.rule.squares().square(trap.cell),
        ),
    }));
    events.retain(|event| span.contains(&event.step));
    events.sort_by_key(|event| event.step);
    events
}
