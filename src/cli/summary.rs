//! The result in one line.

use crate::base::words::{counted, grouped};
use crate::compute::{Kind, Origin, Outcome, Subject, Walk};
use crate::recipe::Plan;

fn walk(walk: &Walk) -> String {
    let length =
        format!("{} ({})", counted(walk.steps(), "step"), counted(walk.steps() + 1, "square"));
    let (verb, reason) = match walk.outcome() {
        Outcome::Trapped if walk.ended_at_reach() => {
            ("trapped", "; it looked only as far as --reach, and a longer one may free it")
        }
        Outcome::Trapped => ("trapped", ""),
        Outcome::Arrived => ("arrived", ""),
        Outcome::StillMoving if walk.origin != Origin::Rule => ("still moving", ""),
        Outcome::StillMoving if walk.steps() < walk.rule.budget(walk.start()) => {
            ("still moving", ", where the numbered cells end")
        }
        Outcome::StillMoving => ("still moving", "; --max-steps sets that budget"),
    };
    format!(
        "{} from {} {verb} on {} after {length}{reason}",
        walk.mover(),
        walk.start(),
        walk.end()
    )
}

pub(super) fn of(subject: &Subject, plan: &Plan) -> String {
    let result = match &subject.kind {
        Kind::Walk(path) | Kind::Distances(_, Some(path)) => walk(path),
        Kind::Distances(distances, None) => {
            format!(
                "{} from {} reaches {} of {}, the farthest in {}",
                distances.rule.piece.words(),
                distances.rule.start_square(),
                grouped(distances.reachable),
                counted(distances.window.area(), "square"),
                counted(distances.farthest.into(), "move")
            )
        }
        Kind::Sweep(sweep, _) => {
            let still_moving = sweep.still_moving();
            let budget = match sweep.budgets() {
                [least, most] if least == most => format!("{} steps", grouped(most)),
                [least, most] => format!("{} to {} steps, by start", grouped(least), grouped(most)),
            };
            format!(
                "{}: {} trapped on {}, {} still moving; the budget was {}",
                counted(sweep.count(), "start"),
                grouped(sweep.count() - still_moving),
                counted(sweep.tally().len() as u64, "different square"),
                grouped(still_moving),
                budget
            )
        }
    };
    plan.entry.map_or_else(|| result.clone(), |entry| format!("{}: {result}", entry.id))
}
