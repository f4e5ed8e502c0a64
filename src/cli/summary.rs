//! The result in one line, or in one for each panel.

use crate::base::words::{counted, grouped};
use crate::compute::{Kind, Origin, Outcome, Repeat, Subject, Walk};
use crate::figure::words::{Mover, Phrase, letter};
use crate::recipe::Plan;

fn repeat(Repeat { period, since, drift }: Repeat) -> String {
    let (period, since) = (counted(period, "step"), grouped(since));
    format!(
        ", and seen to repeat with a period of {period} since step {since}, drifting by ({}, {})",
        drift.x, drift.y
    )
}

/// So many walks that are still moving, with those of them that are known to repeat.
fn moving(count: u64, repeating: Option<u64>) -> String {
    match repeating {
        Some(repeating @ 1..) => {
            format!("{} still moving ({} seen to repeat)", grouped(count), grouped(repeating))
        }
        _ => format!("{} still moving", grouped(count)),
    }
}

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
    let repeat = walk.repeats().map(repeat).unwrap_or_default();
    format!(
        "{} from {} {verb} on {} after {length}{repeat}{reason}",
        Mover::of(walk).english(),
        walk.start(),
        walk.end()
    )
}

fn budget(budgets: [u64; 2], by: &str) -> String {
    match budgets {
        [least, most] if least == most => format!("{} steps", grouped(most)),
        [least, most] => format!("{} to {} steps, by {by}", grouped(least), grouped(most)),
    }
}

fn result(subject: &Subject) -> String {
    match &subject.kind {
        Kind::Walk(path) | Kind::Distances(_, Some(path)) => walk(path),
        Kind::Distances(distances, None) => {
            let obstacles = distances
                .obstacles
                .as_ref()
                .map(|(_, count)| format!(", around {}", counted(*count, "obstacle")));
            format!(
                "{} from {} reaches {} of {}{}, the farthest in {}",
                distances.rule.piece.english(),
                distances.rule.start_square(),
                grouped(distances.reachable),
                counted(distances.window.area(), "square"),
                obstacles.unwrap_or_default(),
                counted(distances.farthest.into(), "move")
            )
        }
        Kind::Placement(placement) => {
            let players = placement.pieces().iter().zip(placement.held());
            let held = (1..).zip(players).map(|(player, (piece, cells))| {
                format!("player {player} ({}) holds {}", piece.english(), grouped(*cells))
            });
            let (all, empty) = (counted(placement.cells(), "square"), grouped(placement.empty()));
            format!("of {all}, {}; {empty} empty", held.collect::<Vec<_>>().join(", "))
        }
        Kind::Values(values) => {
            let range = values
                .range()
                .map(|range| format!(", valued {} to {}", range.start(), range.end()));
            let blank =
                (values.blank() > 0).then(|| format!("; {} blank", grouped(values.blank())));
            counted(values.cells(), "square")
                + &range.unwrap_or_default()
                + &blank.unwrap_or_default()
        }
        Kind::Sweep(sweep, _) => {
            let still_moving = sweep.still_moving();
            format!(
                "{}: {} trapped on {}, {}; the budget was {}",
                counted(sweep.count(), "start"),
                grouped(sweep.count() - still_moving),
                counted(sweep.tally().len() as u64, "different square"),
                moving(still_moving, sweep.repeating()),
                budget(sweep.budgets(), "start")
            )
        }
        Kind::Family(family, _) => format!(
            "{}: {} trapped, {}; the budget was {}",
            counted(family.count(), "walk"),
            grouped(family.count() - family.still_moving()),
            moving(family.still_moving(), family.repeating()),
            budget(family.budgets(), "walk")
        ),
        Kind::Comparison(subjects) => {
            let each = subjects.iter().enumerate();
            let lines =
                each.map(|(place, subject)| format!("{}: {}", letter(place), result(subject)));
            lines.collect::<Vec<_>>().join("\n")
        }
    }
}

pub(super) fn of(subject: &Subject, plan: &Plan) -> String {
    let result = result(subject);
    if let Some(entry) = plan.entry {
        return format!("{}: {result}", entry.id);
    }
    let known = plan.namesake().map(|entry| format!("; this is the rule of {}", entry.id));
    result + &known.unwrap_or_default()
}
