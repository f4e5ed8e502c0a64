//! The terms of a subject's b-file.

use super::rows;
use super::writer::RowWriter;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::base::words::counted;
use crate::compute::{Ending, Kind, Listed, Outcome, Pipeline, PlacementTable, Query, Report};
use crate::compute::{Subject, Transform, ValueTable};
use crate::recipe::output::{Format, Receipt};
use crate::recipe::settings::Settings;

/// A sweep's term for a walk that has nothing to report.
const STILL_MOVING: i64 = -1;

pub(super) fn write(
    subject: &Subject,
    settings: &Settings,
    monitor: &Monitor,
    out: &mut dyn std::io::Write,
) -> Result<Receipt> {
    let mut lines = RowWriter::b_file(out);
    let mut terms = 0;
    each_term(subject, settings, monitor, |index, value| {
        terms += 1;
        Ok(lines.line([index.into(), value.into()])?)
    })?;
    lines.finish()?;
    let mut receipt = Receipt::default();
    receipt.details.push(counted(terms, "term"));
    if terms == 0 {
        receipt.warnings.push(format!("the b-file is empty, {}", why_empty(subject, settings)));
    }
    receipt.warnings.extend(doubt(subject, &settings.query));
    Ok(receipt)
}

fn why_empty(subject: &Subject, Settings { query, .. }: &Settings) -> &'static str {
    match &subject.kind {
        Kind::Distances(distances, None) if !distances.contains(Default::default()) => {
            "since the first square is outside the window; raise --radius, or write a CSV"
        }
        _ if query.transforms.contains(&Transform::Inverse) && query.offset.is_some() => {
            "since `inverse` starts at the value of --offset, and no term has that"
        }
        _ if !query.transforms.is_empty() => "since --transform has too few terms to work on",
        _ if query.filter.is_some() => "since --where keeps no row",
        Kind::Values(_) => "since every square of the window is blank",
        _ => "since the walk leaves out no square below its largest",
    }
}

/// A warning if the transformed terms may not be those of the whole sequence.
fn doubt(subject: &Subject, Query { transforms, .. }: &Query) -> Option<String> {
    let unreported = |count: usize| {
        let walks = counted(count as u64, "walk");
        (count > 0).then(|| format!("--transform takes the -1 of {walks} still moving as a term"))
    };
    let partial = |part: &str, more: &str| {
        transforms.contains(&Transform::Sort).then(|| {
            format!("--transform sort has only the terms of {part}; {more} may change any of them")
        })
    };
    match &subject.kind {
        _ if transforms.is_empty() => None,
        Kind::Sweep(sweep, report) => {
            unreported(sweep.endings().filter(|ending| report.of(*ending).is_none()).count())
        }
        Kind::Family(family, report) => {
            unreported(family.rows().filter(|(_, ending)| report.of(*ending).is_none()).count())
        }
        _ => match subject.walk().map(|walk| walk.outcome()) {
            Some(Outcome::StillMoving) => partial("a walk that is still moving", "more steps"),
            Some(_) => None,
            None => partial("a window", "a larger --radius"),
        },
    }
}

/// Passes on each term of the b-file, after its index.
pub(in crate::recipe) fn each_term(
    subject: &Subject,
    settings: &Settings,
    monitor: &Monitor,
    mut term: impl FnMut(i64, i64) -> Result<()>,
) -> Result<()> {
    let Query { transforms, offset, .. } = &settings.query;
    if transforms.is_empty() && offset.is_none() {
        return untransformed(subject, settings, monitor, &mut term);
    }
    let mut pipeline = Pipeline::new(transforms, *offset, subject.bytes(), monitor, &mut term);
    untransformed(subject, settings, monitor, &mut |index, term| pipeline.push(index, term))?;
    pipeline.finish()
}

/// Passes on the subject's own terms, each after its default index.
fn untransformed(
    subject: &Subject,
    settings: &Settings,
    monitor: &Monitor,
    term: &mut dyn FnMut(i64, i64) -> Result<()>,
) -> Result<()> {
    let query = &settings.query.untransformed();
    let reported =
        |report: &Report, ending: Ending| report.of(ending).map_or(STILL_MOVING, |it| it as i64);
    match &subject.kind {
        Kind::Distances(_, Some(route)) if !query.terms.are_counts() => {
            query.of_walk(route, monitor, term)
        }
        Kind::Walk(walk) => query.of_walk(walk, monitor, term),
        Kind::Distances(distances, _) => query.of_distances(distances, monitor, term),
        Kind::Placement(placement) => {
            let table = PlacementTable { placement, unbroken: true };
            query.by_square(&table, "player", monitor, term)
        }
        Kind::Values(values) => {
            let listed =
                if query.filter.is_some() { Listed::FilledWithin } else { Listed::Consecutive };
            query.by_square(&ValueTable { values, listed }, "value", monitor, term)
        }
        Kind::Sweep(sweep, report) => {
            sweep.endings().try_for_each(|it| term(it.start() as i64, reported(report, it)))
        }
        Kind::Family(family, report) => {
            let mut numbered = family.rows().zip(rows::first_index(family, settings)..);
            numbered.try_for_each(|((_, ending), index)| term(index, reported(report, ending)))
        }
        Kind::Comparison(_) => Settings::of(subject).check_output(Format::BFile),
    }
}
