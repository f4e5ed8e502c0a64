//! The data outputs: which of a subject's columns each has.

mod json;
mod rows;
mod summary;
mod terms;
mod writer;

use std::io::Write;

pub(super) use self::terms::each_term;
use self::writer::{Datum, RowWriter};
use super::output::{Format, Receipt};
use super::settings::Settings;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::compute::{
    DistanceTable, Kind, MovesListed, Place, Query, Subject, Sweep, Table, Walk, WalkTable,
};
use crate::compute::{Listed, Report, ValueTable};
use crate::rule::Expression;

/// Writes `subject` in `format`, which is no picture. With a route, the data are the route's.
pub(crate) fn write(
    subject: &Subject,
    settings: &Settings,
    format: Format,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<Receipt> {
    subject.check()?;
    let mut receipt = Receipt::default();
    match format {
        Format::BFile => receipt = terms::write(subject, settings, monitor, out)?,
        Format::Csv => csv(subject, settings, monitor, out)?,
        _ => json::write(&summary::of(subject, settings), out)?,
    }
    out.flush()?;
    Ok(receipt)
}

fn csv(
    subject: &Subject,
    settings: &Settings,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    let query = &settings.query;
    match &subject.kind {
        Kind::Walk(walk) | Kind::Distances(_, Some(walk)) => {
            if let Some(place) = settings.explain {
                return explanation(walk, place, query, monitor, out);
            }
            let columns = ["step", "square", "x", "y", "walker"];
            let shown = if walk.rule.walkers > 1 { &columns } else { &columns[..4] };
            queried(&WalkTable(walk), shown, query, monitor, out)
        }
        Kind::Distances(distances, None) => {
            let table = DistanceTable { distances, unbroken: false };
            queried(&table, &["square", "x", "y", "distance"], query, monitor, out)
        }
        Kind::Sweep(sweep, report) => endings(sweep, *report, out),
        Kind::Family(family, report) => rows::family_csv(family, *report, out),
        Kind::Comparison(subjects) => rows::comparison_csv(subjects, settings, out),
        Kind::Placement(_) => {
            queried(&*subject.table(), &["square", "x", "y", "player", "turn"], query, monitor, out)
        }
        Kind::Values(values) => {
            let is_whole = query.filter.is_none() && query.more_columns.is_empty();
            let table =
                ValueTable { values, listed: if is_whole { Listed::All } else { Listed::Filled } };
            queried(&table, &["square", "x", "y", "value"], query, monitor, out)
        }
    }
}

/// Writes `columns` of the rows that `query` keeps, and then its own columns.
fn queried(
    table: &dyn Table,
    columns: &[&str],
    query: &Query,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    let own = columns.iter().map(|name| Expression::variable(name, None));
    let all: Vec<Expression> = own.chain(query.more_columns.iter().cloned()).collect();
    let header: Vec<String> = all.iter().map(Expression::to_string).collect();
    let mut lines = RowWriter::csv(out, &header.iter().map(String::as_str).collect::<Vec<_>>())?;
    table.select(&all, query.filter.as_ref(), monitor, &mut |row| {
        Ok(lines.line(row.iter().enumerate().map(|(column, value)| match *value {
            DistanceTable::UNREACHABLE if columns.get(column) == Some(&"distance") => {
                Datum::Word("")
            }
            ValueTable::BLANK if columns.get(column) == Some(&"value") => Datum::Word(""),
            value => value.into(),
        }))?)
    })?;
    Ok(lines.finish()?)
}

fn endings(sweep: &Sweep, report: Report, out: &mut dyn Write) -> Result<()> {
    let results = if sweep.has_largest() { &rows::RESULTS[..] } else { &rows::RESULTS[..3] };
    let repeats = rows::repeat_columns(report);
    let mut lines = RowWriter::csv(out, &[&["start"], results, repeats].concat())?;
    for ending in sweep.endings() {
        let own = rows::results(ending).into_iter().take(results.len());
        let repeat = rows::repeat(ending).into_iter().take(repeats.len());
        lines.line([ending.start().into()].into_iter().chain(own).chain(repeat))?;
    }
    Ok(lines.finish()?)
}

/// Writes the moves that were weighed for the step to `place`.
fn explanation(
    walk: &Walk,
    place: Place,
    query: &Query,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    let step =
        place.landing(walk, query, monitor).map_err(|e| e.at_value(OptionName::Explain, place))?;
    let keys: Vec<String> = walk.rule.prefer.iter().map(|by| by.key.to_string()).collect();
    let header = ["square", "x", "y", "state"].into_iter().chain(keys.iter().map(String::as_str));
    let mut lines = RowWriter::csv(out, &header.collect::<Vec<_>>())?;
    for decision in walk.decisions(step - 1..step, MovesListed::All, monitor)? {
        for to in decision.moves {
            let state = Datum::Word(to.standing.name());
            let own = [to.square.into(), to.cell.x.into(), to.cell.y.into(), state];
            let keys = to.keys.iter().map(|key| key.map_or(Datum::Word(""), Datum::from));
            lines.line(own.into_iter().chain(keys))?;
        }
    }
    Ok(lines.finish()?)
}
