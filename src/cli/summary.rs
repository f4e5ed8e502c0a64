//! The result in one line.

use crate::base::words::{counted, grouped};
use crate::recipe::{Plan, Subject};
use crate::walk::{Origin, Outcome, Walk};

fn walk(walk: &Walk) -> String {
    let length =
        format!("{} ({})", counted(walk.steps(), "step"), counted(walk.steps() + 1, "square"));
    let piece =
        if walk.origin == Origin::Jumps { "path".to_owned() } else { walk.rule.piece.words() };
    let (start, end) = (walk.start(), walk.end());
    match walk.outcome() {
        Outcome::Trapped => format!("{piece} from {start} trapped on {end} after {length}"),
        Outcome::Arrived => format!("{piece} from {start} arrived on {end} after {length}"),
        Outcome::StillMoving
            if walk.origin == Origin::Rule && walk.steps() < walk.rule.budget(start) =>
        {
            format!(
                "{piece} from {start} still moving on {end} after {length}, where the numbered cells end"
            )
        }
        Outcome::StillMoving if walk.origin == Origin::Rule => {
            format!(
                "{piece} from {start} still moving on {end} after {length}; --max-steps sets that budget"
            )
        }
        Outcome::StillMoving => {
            format!("{piece} from {start} still moving on {end} after {length}")
        }
    }
}

pub(super) fn of(subject: &Subject, plan: &Plan) -> String {
    let result = match subject {
        Subject::Walk(path) | Subject::Distance(_, Some(path)) => walk(path),
        Subject::Distance(distances, None) => {
            let (counts, cells) = (&distances.counts, distances.window.area());
            format!(
                "{} from {} reaches {} of {}, the farthest in {}",
                distances.rule.piece.words(),
                distances.rule.start_square(),
                grouped(counts.iter().sum()),
                counted(cells, "square"),
                counted(counts.len() as u64 - 1, "move")
            )
        }
        Subject::Sweep(sweep) => {
            let still_moving = sweep.still_moving();
            format!(
                "{}: {} trapped on {}, {} still moving; the budget was {}",
                counted(sweep.count(), "start"),
                grouped(sweep.count() - still_moving),
                counted(sweep.tally().len() as u64, "different square"),
                grouped(still_moving),
                sweep.rule.sweep_budget_words(*sweep.starts.start(), *sweep.starts.end())
            )
        }
    };
    plan.entry.map_or_else(|| result.clone(), |entry| format!("{}: {result}", entry.id))
}
