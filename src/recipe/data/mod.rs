//! The data outputs: which of a subject's columns each has.

mod json;
mod rows;
mod summary;
mod writer;

use std::io::Write;

use self::writer::{Datum, RowWriter};
use super::output::{Format, Receipt};
use super::settings::Settings;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::base::words::counted;
use crate::compute::{
    DistanceTable, Kind, Listing, Place, Query, Subject, Sweep, Table, Walk, WalkTable,
};
use crate::compute::{Listed, PlacementTable, ValueTable};
use crate::rule::Expression;

/// In a sweep's b-file.
const STILL_MOVING: i64 = -1;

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
        Format::BFile => {
            let terms = b_file(subject, settings, monitor, out)?;
            receipt.details.push(counted(terms, "term"));
            if terms == 0 {
                receipt
                    .warnings
                    .push(format!("the b-file is empty, {}", why_empty(subject, settings)));
            }
        }
        Format::Csv => csv(subject, settings, monitor, out)?,
        _ => json::write(&summary::of(subject, settings), out)?,
    }
    out.flush()?;
    Ok(receipt)
}

fn why_empty(subject: &Subject, settings: &Settings) -> &'static str {
    match &subject.kind {
        Kind::Distances(distances, None) if !distances.contains(Default::default()) => {
            "since the first square is outside the window; raise --radius, or write a CSV"
        }
        _ if settings.query.filter.is_some() => "since --where keeps no row",
        Kind::Values(_) => "since every square of the window is blank",
        _ => "since the walk leaves out no square below its largest",
    }
}

/// Writes the b-file, and gives its number of terms.
fn b_file(
    subject: &Subject,
    settings: &Settings,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<u64> {
    let mut lines = RowWriter::b_file(out);
    let mut terms = 0;
    each_term(subject, settings, monitor, |index, value| {
        terms += 1;
        Ok(lines.line([index.into(), value.into()])?)
    })?;
    lines.finish()?;
    Ok(terms)
}

/// Passes on each term of the b-file, after its index.
pub(super) fn each_term(
    subject: &Subject,
    settings: &Settings,
    monitor: &Monitor,
    mut term: impl FnMut(i64, i64) -> Result<()>,
) -> Result<()> {
    let query = &settings.query;
    match &subject.kind {
        Kind::Distances(_, Some(route)) if !query.terms.are_counts() => {
            query.of_walk(route, monitor, &mut term)?;
        }
        Kind::Walk(walk) => query.of_walk(walk, monitor, &mut term)?,
        Kind::Distances(distances, _) => query.of_distances(distances, monitor, &mut term)?,
        Kind::Placement(placement) => {
            let table = PlacementTable { placement, unbroken: true };
            query.by_square(&table, "player", monitor, &mut term)?;
        }
        Kind::Values(values) => {
            let listed =
                if query.filter.is_some() { Listed::FilledWithin } else { Listed::Consecutive };
            query.by_square(&ValueTable { values, listed }, "value", monitor, &mut term)?;
        }
        Kind::Sweep(sweep, report) => sweep.endings().try_for_each(|ending| {
            let value = report.of(ending).map_or(STILL_MOVING, |value| value as i64);
            term(ending.start() as i64, value)
        })?,
        Kind::Family(family, report) => {
            let first = rows::first_index(family, settings);
            for (place, (_, ending)) in family.rows().enumerate() {
                let value = report.of(ending).map_or(STILL_MOVING, |value| value as i64);
                term(first + place as i64, value)?;
            }
        }
        Kind::Comparison(_) => Settings::of(subject).check_output(Format::BFile)?,
    }
    Ok(())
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
        Kind::Sweep(sweep, _) => endings(sweep, out),
        Kind::Family(family, _) => rows::family_csv(family, out),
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

fn endings(sweep: &Sweep, out: &mut dyn Write) -> Result<()> {
    let header = ["start", "outcome", "end", "steps", "largest"];
    let columns = if sweep.has_largest() { header.len() } else { header.len() - 1 };
    let mut lines = RowWriter::csv(out, &header[..columns])?;
    for ending in sweep.endings() {
        lines
            .line([ending.start().into()].into_iter().chain(rows::results(ending)).take(columns))?;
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
    for decision in walk.decisions(step - 1..step, Listing::All, monitor)? {
        for to in decision.moves {
            let state = Datum::Word(to.standing.name());
            let own = [to.square.into(), to.cell.x.into(), to.cell.y.into(), state];
            let keys = to.keys.iter().map(|key| key.map_or(Datum::Word(""), Datum::from));
            lines.line(own.into_iter().chain(keys))?;
        }
    }
    Ok(lines.finish()?)
}
