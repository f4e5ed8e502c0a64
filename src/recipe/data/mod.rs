//! The columns and fields of the data outputs.

mod json;
mod table;

use std::io::Write;

use serde_json::{Value as Json, json};

use self::table::{Table, Value};
use super::output::{Format, Receipt};
use super::settings::{Settings, Terms};
use crate::base::error::Result;
use crate::base::monitor::{Monitor, make_room};
use crate::base::words::counted;
use crate::compute::Distances;
use crate::compute::{Kind, Subject};
use crate::compute::{Sweep, Walk};

/// In a b-file: unreachable, or still moving.
const NO_VALUE: i64 = -1;

/// What the data outputs are about. With `--to`, that is the route.
enum Data<'a> {
    Walk(&'a Walk),
    Distances(&'a Distances),
    Sweep(&'a Sweep),
}

fn data(subject: &Subject) -> Data<'_> {
    match &subject.kind {
        Kind::Walk(walk) | Kind::Distances(_, Some(walk)) => Data::Walk(walk),
        Kind::Distances(distances, None) => Data::Distances(distances),
        Kind::Sweep(sweep, _) => Data::Sweep(sweep),
    }
}

/// Writes `subject` in `format`, which is no picture.
pub(crate) fn write(
    subject: &Subject,
    settings: &Settings,
    format: Format,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<Receipt> {
    let mut receipt = Receipt::default();
    match format {
        Format::BFile => {
            let terms = b_file(subject, settings, monitor, out)?;
            receipt.details.push(counted(terms, "term"));
            if terms == 0 {
                let empty = "the b-file is empty, since the first square is outside the window; \
                             raise --radius, or write a CSV";
                receipt.warnings.push(empty.to_owned());
            }
        }
        Format::Csv => csv(subject, monitor, out)?,
        _ => json::write(&summary(subject), out)?,
    }
    out.flush()?;
    Ok(receipt)
}

/// Writes the b-file, and gives its number of terms.
fn b_file(
    subject: &Subject,
    settings: &Settings,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<u64> {
    let mut table = Table::b_file(out);
    let mut terms = 0;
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

fn csv(subject: &Subject, monitor: &Monitor, out: &mut dyn Write) -> Result<()> {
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

fn summary(subject: &Subject) -> Json {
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
