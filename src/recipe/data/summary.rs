//! The fields of each subject's summary.

use serde_json::{Value as Json, json};

use super::rows;

use crate::compute::{
    Blocker, BoardValues, Distances, Kind, Outcome, Placement, Repeat, Report, Subject, Sweep, Walk,
};
use crate::figure::words::letter;

use crate::recipe::settings::Settings;
use crate::recipe::{document, options};

pub(super) fn of(subject: &Subject, settings: &Settings) -> Json {
    let mut summary = match &subject.kind {
        Kind::Walk(walk) | Kind::Distances(_, Some(walk)) => walk_summary(walk),
        Kind::Distances(distances, None) => distance_summary(distances),
        Kind::Sweep(sweep, _) => sweep_summary(sweep),
        // No recipe spells the rules of a family that the library was handed one by one.
        Kind::Family(family, _) if settings.variation().varied.is_empty() => {
            return rows::family_summary(family);
        }
        Kind::Family(family, _) => rows::family_summary(family),
        Kind::Comparison(subjects) => comparison_summary(subjects, settings),
        Kind::Placement(placement) => placement_summary(placement),
        Kind::Values(values) => value_summary(values),
    };
    let repeating = match &subject.kind {
        Kind::Sweep(sweep, Report::Period) => sweep.repeating(),
        Kind::Family(family, Report::Period) => family.repeating(),
        _ => None,
    };
    if let Some(count) = repeating {
        summary["repeating"] = count.into();
    }
    summary["recipe"] = recipe(settings);
    summary
}

/// The options that decide the result, typed as in a recipe.
fn recipe(settings: &Settings) -> Json {
    let mut recipe = json!({});
    if !settings.panels().is_empty() {
        let panels = settings.panels().iter().map(|panel| self::recipe(&panel.settings));
        recipe[options::COMMAND.name()] = settings.command().name().into();
        recipe[document::SOURCE_KEY] = panels.collect();
        return recipe;
    }
    let (variation, command) = (settings.variation(), settings.command());
    for option in options::deciding(settings) {
        let values = match variation.template(option.id) {
            Some(template) => vec![template.clone()],
            None => (option.write)(settings),
        };
        recipe[option.name()] = match &values[..] {
            [] => continue,
            _ if options::is_varied(option, variation, command) => continue,
            _ if option.repeats() => values.into(),
            [text, ..] if document::is_bare(text) => text.parse().unwrap_or_default(),
            [text, ..] => text.as_str().into(),
        };
    }
    if settings.is_trace() {
        recipe[document::TRACE_KEY] = true.into();
    }
    recipe
}

fn comparison_summary(subjects: &[Subject], settings: &Settings) -> Json {
    let names = settings.variation().names();
    let panels =
        subjects.iter().zip(settings.panels()).enumerate().map(|(place, (subject, panel))| {
            json!({
                "panel": letter(place),
                "source": panel.source_name,
                "values": rows::named(&names, &panel.values),
                "summary": of(subject, &panel.settings),
            })
        });
    json!({"panels": panels.collect::<Json>()})
}

fn walk_summary(walk: &Walk) -> Json {
    let blocker = |blocker: &Blocker| json!({"square": blocker.square(), "step": blocker.step()});
    let repeat = |it: Repeat| json!({"period": it.period, "since": it.since, "drift": it.drift()});
    let end = walk.trail.end();
    let mut summary = json!({
        "outcome": walk.outcome().name(),
        "steps": walk.steps(),
        "squares": walk.steps() + 1,
        "start": walk.start(),
        "end": walk.end(),
        "largest": walk.largest(),
        "lowest_unvisited": walk.lowest_unvisited(),
        "blockers": walk.blockers().iter().map(blocker).collect::<Json>(),
        "largest_step": walk.largest_step(),
        "end_cell": [end.x, end.y],
        "lowest_unvisited_allowed": walk.lowest_unvisited_allowed(),
        "repeats": walk.repeats().map(repeat),
    });
    if walk.rule.searches() {
        summary["ended_at_reach"] = walk.ended_at_reach().into();
    }
    if walk.trail.each().len() > 1 {
        let each = walk.trail.each().iter().enumerate().map(|(walker, trail)| {
            let is_trapped = walk.traps.iter().any(|trap| trap.walker == walker);
            json!({
                "outcome": if is_trapped { Outcome::Trapped } else { Outcome::StillMoving }.name(),
                "steps": trail.steps(),
                "end": walk.rule.squares().square(trail.end()),
            })
        });
        summary["walkers"] = each.collect();
    }
    summary
}

fn distance_summary(distances: &Distances) -> Json {
    let mut summary = json!({
        "start": distances.rule.start_square(),
        "radius": distances.radius,
        "cells": distances.window.area(),
        "reachable": distances.reachable,
        "unreachable": distances.window.area() - distances.reachable,
        "farthest": distances.farthest,
    });
    if let Some((_, count)) = distances.obstacles {
        summary["obstacles"] = count.into();
    }
    summary
}

fn placement_summary(placement: &Placement) -> Json {
    let players = placement.pieces().iter().zip(placement.held());
    let players = players.map(|(piece, cells)| json!({"piece": piece.to_string(), "cells": cells}));
    json!({
        "radius": placement.window.radius,
        "cells": placement.cells(),
        "empty": placement.empty(),
        "players": players.collect::<Json>(),
    })
}

fn value_summary(values: &BoardValues) -> Json {
    json!({
        "radius": values.window.radius,
        "cells": values.cells(),
        "empty": values.blank(),
        "lowest": values.range().map(|range| *range.start()),
        "highest": values.range().map(|range| *range.end()),
    })
}

fn sweep_summary(sweep: &Sweep) -> Json {
    let first_starts = sweep.first_starts();
    let ends = sweep.tally().iter().map(|(square, count)| {
        let cell = sweep.rule.squares().cell(*square);
        json!({
            "square": square,
            "count": count,
            "cell": [cell.x, cell.y],
            "first_start": first_starts[square],
        })
    });
    json!({
        "starts": sweep.count(),
        "trapped": sweep.count() - sweep.still_moving(),
        "still_moving": sweep.still_moving(),
        "max_steps": sweep.budgets()[1],
        "ends": ends.collect::<Json>(),
    })
}
