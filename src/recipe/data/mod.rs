//! The columns and fields of the data outputs.

pub(super) mod json;
mod table;

use std::io::Write;

use serde_json::{Value as Json, json};

use self::table::{Table, Value};
use crate::base::error::Result;
use crate::base::monitor::{Monitor, make_room};
use crate::compute::Distances;
use crate::compute::{Sweep, Walk};
use crate::recipe::{Plan, Subject, Terms};

/// In a b-file: unreachable, or still moving.
const NO_VALUE: i64 = -1;

/// What the data outputs are about. With `--to`, that is the route.
enum Data<'a> {
    Walk(&'a Walk),
    Distances(&'a Distances),
    Sweep(&'a Sweep),
}

fn data(subject: &Subject) -> Data<'_> {
    match subject {
        Subject::Walk(walk) | Subject::Distance(_, Some(walk)) => Data::Walk(walk),
        Subject::Distance(distances, None) => Data::Distances(distances),
        Subject::Sweep(sweep) => Data::Sweep(sweep),
    }
}

/// Writes the b-file, and gives its number of terms.
pub(super) fn b_file(
    subject: &Subject,
    plan: &Plan,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<u64> {
    let (mut table, mut terms, settings) = (Table::b_file(out), 0, &plan.settings);
    let offset = match data(subject) {
        Data::Walk(walk) => settings.offset.unwrap_or(walk.rule.first as i64),
        Data::Distances(distances) => distances.rule.first as i64,
        Data::Sweep(sweep) => *sweep.starts.start() as i64,
    };
    let mut term = |value: i64| -> Result<()> {
        terms += 1;
        Ok(table.line([(offset + terms - 1).into(), value.into()])?)
    };
    match data(subject) {
        Data::Walk(walk) if settings.terms == Terms::Key => walk.for_each_value(monitor, term)?,
        Data::Walk(walk) => walk.squares().try_for_each(|square| term(square as i64))?,
        Data::Distances(distances) => {
            let mut inside = distances
                .rule
                .squares()
                .rising()
                .take_while(|(_, cell)| distances.window.contains(*cell));
            inside
                .try_for_each(|(_, cell)| term(distances.get(cell).map_or(NO_VALUE, i64::from)))?;
        }
        Data::Sweep(sweep) => sweep.endings().try_for_each(|ending| {
            term(settings.report.of(ending).map_or(NO_VALUE, |value| value as i64))
        })?,
    }
    table.finish()?;
    Ok(terms as u64)
}

pub(super) fn csv(subject: &Subject, monitor: &Monitor, out: &mut dyn Write) -> Result<()> {
    let mut table;
    match data(subject) {
        Data::Walk(walk) => {
            table = Table::csv(out, &["step", "square", "x", "y"])?;
            let squares = walk.rule.squares();
            for (step, cell) in (0_u64..).zip(walk.cells()) {
                table.line([
                    step.into(),
                    squares.square(cell).into(),
                    cell.x.into(),
                    cell.y.into(),
                ])?;
            }
        }
        Data::Distances(distances) => {
            table = Table::csv(out, &["square", "x", "y", "distance"])?;
            let (squares, mut in_order) = (distances.rule.squares(), Vec::new());
            monitor.allow("the CSV", 10 * distances.window.area())?;
            make_room(&mut in_order, distances.window.area() as usize)?;
            in_order.extend(distances.window.cells().map(|cell| squares.square(cell)));
            in_order.sort_unstable();
            for (square, cell) in in_order.into_iter().map(|square| (square, squares.cell(square)))
            {
                table.line([
                    square.into(),
                    cell.x.into(),
                    cell.y.into(),
                    distances.get(cell).map(u64::from).into(),
                ])?;
            }
        }
        Data::Sweep(sweep) => {
            table = Table::csv(out, &["start", "outcome", "end", "steps"])?;
            for ending in sweep.endings() {
                let outcome = Value::Word(ending.outcome().name());
                table.line([
                    ending.start().into(),
                    outcome,
                    ending.end().into(),
                    ending.steps().into(),
                ])?;
            }
        }
    }
    Ok(table.finish()?)
}

pub(super) fn summary(subject: &Subject) -> Json {
    match data(subject) {
        Data::Walk(walk) => {
            let blockers = walk
                .blockers()
                .iter()
                .map(|blocker| json!({"square": blocker.square(), "step": blocker.step()}));
            json!({
                "outcome": walk.outcome().name(),
                "steps": walk.steps(),
                "squares": walk.steps() + 1,
                "start": walk.start(),
                "end": walk.end(),
                "largest": walk.largest(),
                "lowest_unvisited": walk.lowest_unvisited(),
                "blockers": blockers.collect::<Vec<_>>(),
            })
        }
        Data::Distances(distances) => {
            let (cells, reachable) = (distances.window.area(), distances.reachable);
            json!({
                "start": distances.rule.start_square(),
                "radius": distances.radius,
                "cells": cells,
                "reachable": reachable,
                "unreachable": cells - reachable,
                "farthest": distances.farthest,
            })
        }
        Data::Sweep(sweep) => {
            let ends = sweep
                .tally()
                .iter()
                .map(|(square, count)| json!({"square": square, "count": count}));
            let (starts, still_moving) = (sweep.count(), sweep.still_moving());
            json!({
                "starts": starts,
                "trapped": starts - still_moving,
                "still_moving": still_moving,
                "max_steps": sweep.budgets()[1],
                "ends": ends.collect::<Vec<_>>(),
            })
        }
    }
}
